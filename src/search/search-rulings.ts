import type { Catalog } from '../catalog/catalog.js';
import type { RulingSet } from '../catalog/ruling-set.js';
import { englishOf, isServedTo, type LocalizedRuling, type Ruling } from '../catalog/rulings.js';
import { compareText } from '../collections.js';
import { derived, RecentResults } from '../remember.js';
import { fallbackChain } from '../text/locale.js';
import { forEachInSlices, sortInSlices } from '../text/slices.js';
import { checkSearchLength } from './syntax.js';
import { TextIndex } from './text-index.js';

export interface RulingSearch {
  readonly text?: string | null;
  readonly locale: string;
  /** YYYY-MM-DD, inclusive. */
  readonly since?: string | null;
}

const newestFirst = derived(async (set: RulingSet): Promise<Ruling[]> => {
  const rulings: Ruling[] = [];
  await forEachInSlices(set.passages, (passage) => rulings.push(...passage.rulings));
  return sortInSlices(
    rulings,
    (a, b) =>
      compareText(b.date, a.date) ||
      compareText(a.card.name, b.card.name) ||
      compareText(a.card.id, b.card.id) ||
      set.ofCard(a.card).indexOf(a) - set.ofCard(b.card).indexOf(b),
  );
});

/** By language. They outlive a saved translation: its new text is added, and its old one is no ruling's any more. */
const indexesOf = derived((_: RulingSet) => new Map<string, TextIndex>());
const recentOf = derived((_: Catalog) => new RecentResults<Ruling[]>(16));

async function scoresByLanguage(
  set: RulingSet,
  rulings: readonly LocalizedRuling[],
  query: string,
): Promise<Map<string, Map<string, number>>> {
  const indexes = indexesOf(set);
  const used = new Map<string, TextIndex>();
  const add = (language: string, text: string): void => {
    let index = used.get(language);
    if (!index) {
      index = indexes.get(language) ?? new TextIndex(language);
      indexes.set(language, index);
      used.set(language, index);
    }
    index.add(text);
  };
  await forEachInSlices(rulings, ({ ruling, locale, text }) => {
    add(locale, text);
    if (locale !== ruling.passage.language) add(ruling.passage.language, ruling.text);
  });
  const scores = new Map<string, Map<string, number>>();
  for (const [language, index] of used) scores.set(language, await index.search(query));
  return scores;
}

async function search(catalog: Catalog, text: string, locale: string): Promise<Ruling[]> {
  const chain = fallbackChain(locale);
  const served = (await newestFirst(catalog.rulingSet)).filter((ruling) => isServedTo(ruling, chain));
  if (text === '') return served;
  const localized: LocalizedRuling[] = [];
  await forEachInSlices(served, (ruling) => localized.push(catalog.localize(ruling, locale)));
  const scores = await scoresByLanguage(catalog.rulingSet, localized, text);
  const hits: { ruling: Ruling; score: number }[] = [];
  await forEachInSlices(localized, ({ ruling, locale: language, text: shown }) => {
    // Players mix English terms into any language, so a translated ruling is also found by its English.
    const score = scores.get(language)?.get(shown) ?? scores.get('en')?.get(englishOf(ruling) ?? '');
    if (score !== undefined) hits.push({ ruling, score });
  });
  return (await sortInSlices(hits, (a, b) => b.score - a.score)).map(({ ruling }) => ruling);
}

/** The most relevant first, then the newest. Without text: every ruling that a reader of the locale gets. */
export async function searchRulings(
  catalog: Catalog,
  { text, locale, since }: RulingSearch,
): Promise<readonly Ruling[]> {
  checkSearchLength(text ?? '');
  const query = text?.trim() ?? '';
  const found = await recentOf(catalog).get(`${locale}/${query}`, () => search(catalog, query, locale));
  return since ? found.filter(({ date }) => date >= since) : found;
}
