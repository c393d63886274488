import type { Catalog } from '../catalog/catalog.js';
import type { RulingSet } from '../catalog/ruling-set.js';
import { isServedTo, type Ruling } from '../catalog/rulings.js';
import { append, compareText } from '../runtime/collections.js';
import { derived, RecentResults } from '../runtime/remember.js';
import { forEachInSlices, sortInSlices } from '../runtime/slices.js';
import { fallbackChain } from '../text/locale.js';
import { TextIndex } from '../text/text-index.js';
import { checkSearchLength } from './syntax.js';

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

/** What the readers of one locale get. */
interface Shelf {
  /** Newest first. */
  readonly rulings: readonly Ruling[];
  /** By language, then text: places in `rulings`. */
  readonly places: ReadonlyMap<string, ReadonlyMap<string, readonly number[]>>;
}

/** A shelf with no translation on it outlives a save. */
const shelvesOf = derived((_: Catalog | RulingSet) => new RecentResults<Shelf>(12));

async function servedTo(catalog: Catalog, locale: string): Promise<Ruling[]> {
  const chain = fallbackChain(locale);
  return (await newestFirst(catalog.rulingSet)).filter((ruling) => isServedTo(ruling, chain));
}

function indexFor(set: RulingSet, language: string): TextIndex {
  const indexes = indexesOf(set);
  const index = indexes.get(language) ?? new TextIndex(language);
  indexes.set(language, index);
  return index;
}

async function shelve(catalog: Catalog, locale: string): Promise<Shelf> {
  const rulings = await servedTo(catalog, locale);
  const places = new Map<string, Map<string, number[]>>();
  const add = (language: string, text: string, place: number): void => {
    const byText = places.get(language) ?? new Map();
    places.set(language, byText);
    append(byText, text, place);
    indexFor(catalog.rulingSet, language).add(text);
  };
  await forEachInSlices(rulings, (ruling, place) => {
    const shown = catalog.localize(ruling, locale);
    add(shown.locale, shown.text, place);
    // Players mix English terms into any language, so a translated ruling is also found by its English.
    if (shown.locale !== ruling.passage.language) add(ruling.passage.language, ruling.text, place);
  });
  return { rulings, places };
}

const sheetLocalesOf = derived(({ passages }: RulingSet): ReadonlySet<string> => {
  const locales = new Set<string>();
  for (const { language, rulings } of passages) {
    if (language !== 'en') locales.add(language);
    for (const { audience } of rulings) for (const locale of audience ?? []) locales.add(locale);
  }
  return locales;
});

/** Locales that get the same texts share one, so all those that nobody translates into have the English shelf. */
function shelfFor(catalog: Catalog, locale: string): Promise<Shelf> {
  const isTranslated = (tag: string): boolean => catalog.translations.inLocale(tag).size > 0;
  const tags = fallbackChain(locale).filter((tag) => isTranslated(tag) || sheetLocalesOf(catalog.rulingSet).has(tag));
  const shelves = shelvesOf(tags.some(isTranslated) ? catalog : catalog.rulingSet);
  return shelves.get(tags.join(), () => shelve(catalog, locale));
}

async function search(catalog: Catalog, query: string, locale: string): Promise<Ruling[]> {
  if (query === '') return servedTo(catalog, locale);
  const { rulings, places } = await shelfFor(catalog, locale);
  const scores = new Map<number, number>();
  for (const [language, byText] of places) {
    const found = await indexFor(catalog.rulingSet, language).search(query, byText);
    await forEachInSlices(found, ([text, score]) => {
      for (const place of byText.get(text) ?? []) scores.set(place, Math.max(score, scores.get(place) ?? 0));
    });
  }
  const ranked = await sortInSlices([...scores], ([aPlace, a], [bPlace, b]) => b - a || aPlace - bPlace);
  return ranked.flatMap(([place]) => rulings[place] ?? []);
}

/** Indexes the English rulings ahead of the first search. Texts that `old` has indexed are not read again. */
export async function prepareRulingSearch(catalog: Catalog, old?: Catalog): Promise<void> {
  for (const [language, index] of old ? indexesOf(old.rulingSet) : [])
    indexesOf(catalog.rulingSet).set(language, index);
  await shelfFor(catalog, 'en');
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
