// The library's texts as they are in another language, so that a question's own words count too.

import type { Catalog } from '../catalog/catalog.js';
import { localizeRule, translatedLocales } from '../rulebook/localize.js';
import { derived, RecentResults } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';
import { indexFor, sheetLocalesOf } from '../search/ruling-shelves.js';
import { fallbackChain, primaryLanguage } from '../text/locale.js';
import type { Words } from '../text/text-index.js';
import { DENSE_SCRIPT } from '../text/words.js';
import { isRule, type Library, type Source } from './library.js';
import type { Question } from './question.js';
import { type Hits, WordLists } from './word-lists.js';

const KEPT_LOCALES = 6;

export interface Translated {
  /** In step with the library's entries. */
  readonly lengths: Uint16Array;
  /** How many have a translation. */
  readonly count: number;
  /** For each of the question's words. */
  readonly hits: readonly Hits[];
}

const listsOf = derived((_: Catalog) => new RecentResults<WordLists>(KEPT_LOCALES));

function textIn(catalog: Catalog, source: Source, locale: string): string | undefined {
  const shown = isRule(source)
    ? localizeRule(catalog, source, locale)
    : source.rulings[0] && catalog.localize(source.rulings[0], locale);
  return shown && !shown.isFallback ? shown.text : undefined;
}

/** Undefined where nothing is in the question's language. */
export async function translatedHits(
  catalog: Catalog,
  { entries }: Library,
  { language, localStems }: Question,
  readers: string,
): Promise<Translated | undefined> {
  const loaded = [...translatedLocales(catalog), ...sheetLocalesOf(catalog.rulingSet)];
  const locale = [...fallbackChain(readers), ...loaded].find(
    (tag) => primaryLanguage(tag) === language && loaded.includes(tag),
  );
  if (!locale) return undefined;
  const index = indexFor(catalog.rulingSet, locale);
  const lists = await listsOf(catalog).get(locale, async () => {
    const texts: Words[] = [];
    await forEachInSlices(entries, ({ source }) => {
      const text = textIn(catalog, source, locale);
      texts.push(text === undefined ? '' : index.add(text));
    });
    return WordLists.build(texts);
  });
  // Without spaces, a pair of characters stands for a word.
  const phrases = localStems.flatMap((stem, at) => {
    const next = localStems[at + 1] ?? '';
    if (DENSE_SCRIPT.test(stem)) return DENSE_SCRIPT.test(next) ? index.encode([stem, next]) : [];
    return stem.length > 2 ? index.encode([stem]) : [];
  });
  const hits: Hits[] = [];
  await forEachInSlices(new Set(phrases), (phrase) => hits.push(lists.hits(phrase)));
  return { lengths: lists.lengths, count: lists.size, hits };
}
