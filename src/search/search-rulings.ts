import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { isServedTo, type Ruling } from '../catalog/rulings.js';
import { UnmorphError } from '../errors.js';
import { append } from '../runtime/collections.js';
import { derived, RecentResults } from '../runtime/remember.js';
import { forEachInSlices, sortInSlices } from '../runtime/slices.js';
import { fallbackChain } from '../text/locale.js';
import { isWrittenAs } from '../text/script.js';
import { indexFor, inheritIndexes, type Shelf, servedTo, sheetLocalesOf, shelfFor } from './ruling-shelves.js';
import { checkSearchLength } from './syntax.js';

export interface RulingSearch {
  readonly text?: string | null;
  readonly locale: string;
  /** YYYY-MM-DD, inclusive. */
  readonly since?: string | null;
  /** An id, or a name as someone typed it. */
  readonly card?: string | null;
  /** Each text once. */
  readonly distinct?: boolean;
}

/** Past any relevance: a card that is named whole goes first, and one that only shares a word with the query last. */
const TIER = 1000;
/** Each costs a search. A query with more is a list of words, and names no one card. */
const MAX_REMAINDERS = 16;

const recentOf = derived((_: Catalog) => new RecentResults<Ruling[]>(16));

/** By place on the shelf. */
type Scores = Map<number, number>;

async function scoreTexts(catalog: Catalog, shelf: Shelf, query: string): Promise<Scores> {
  const scores: Scores = new Map();
  for (const [language, byText] of shelf.byText) {
    const found = await indexFor(catalog.rulingSet, language).search(query, byText);
    await forEachInSlices(found, ([text, score]) => {
      for (const place of byText.get(text) ?? []) scores.set(place, Math.max(score, scores.get(place) ?? 0));
    });
  }
  return scores;
}

/** Adds the rulings whose card's name has some of the query's words, and whose text has the rest. */
async function scoreTitles(catalog: Catalog, shelf: Shelf, query: string, scores: Scores): Promise<void> {
  const byRemainder = new Map<string, { places: readonly number[]; isWhole: boolean }[]>();
  for (const [language, byTitle] of shelf.byTitle)
    for (const [title, { rest, isWhole }] of indexFor(catalog.rulingSet, language).titlesIn(query, byTitle))
      append(byRemainder, rest, { places: byTitle.get(title) ?? [], isWhole: isWhole && title.includes(' ') });
  for (const [rest, cards] of [...byRemainder].sort(([a], [b]) => a.length - b.length).slice(0, MAX_REMAINDERS)) {
    const found = rest === '' ? undefined : await scoreTexts(catalog, shelf, rest);
    for (const { places, isWhole } of cards)
      for (const place of places) {
        const score = found ? found.get(place) : 0;
        if (score !== undefined && (isWhole || !scores.has(place))) scores.set(place, score + (isWhole ? TIER : -TIER));
      }
  }
}

async function searchShelf(catalog: Catalog, query: string, locale: string): Promise<Ruling[]> {
  const shelf = await shelfFor(catalog, locale);
  const scores = await scoreTexts(catalog, shelf, query);
  await scoreTitles(catalog, shelf, query, scores);
  const ranked = await sortInSlices([...scores], ([aPlace, a], [bPlace, b]) => b - a || aPlace - bPlace);
  return ranked.flatMap(([place]) => shelf.rulings[place] ?? []);
}

async function search(catalog: Catalog, query: string, locale: string): Promise<Ruling[]> {
  if (query === '') return servedTo(catalog, locale);
  const found = await searchShelf(catalog, query, locale);
  if (found.length > 0) return found;
  // Russian words in an English browser are looked for in the Russian translations.
  const chain = fallbackChain(locale);
  for (const other of new Set([...catalog.translations.locales, ...sheetLocalesOf(catalog.rulingSet)])) {
    if (chain.includes(other) || !isWrittenAs(query, other)) continue;
    const served = (await searchShelf(catalog, query, other)).filter((ruling) => isServedTo(ruling, chain));
    if (served.length > 0) return served;
  }
  return [];
}

function cardCalled(catalog: Catalog, name: string, locale: string): Card {
  const byId = catalog.card(name);
  if (byId) return byId;
  const { status, card, candidates } = catalog.names.find(name, locale);
  if (card) return card;
  const names = candidates.map((each) => each.name);
  const problem = `card: ${status === 'AMBIGUOUS' ? 'several cards match' : 'no card matches'} “${name.slice(0, 60)}”.`;
  throw new UnmorphError('NOT_FOUND', names.length > 0 ? `${problem} The nearest: ${names.join('; ')}.` : problem);
}

/** Indexes the English rulings ahead of the first search. Texts that `old` has indexed are not read again. */
export async function prepareRulingSearch(catalog: Catalog, old?: Catalog): Promise<void> {
  if (old) inheritIndexes(catalog.rulingSet, old.rulingSet);
  await shelfFor(catalog, 'en');
}

/** The most relevant first, then the newest. Without text: every ruling that a reader of the locale gets. */
export async function searchRulings(
  catalog: Catalog,
  { text, locale, since, card: name, distinct }: RulingSearch,
): Promise<readonly Ruling[]> {
  checkSearchLength(text ?? '');
  const query = text?.trim() ?? '';
  const card = name == null ? undefined : cardCalled(catalog, name, locale);
  const found = await recentOf(catalog).get(`${locale}/${query}`, () => search(catalog, query, locale));
  if (!since && !card && !distinct) return found;
  const seen = new Set<unknown>();
  return found.filter(
    (ruling) =>
      (!since || ruling.date >= since) &&
      (!card || ruling.card === card) &&
      (!distinct || seen.size < seen.add(ruling.passage).size),
  );
}
