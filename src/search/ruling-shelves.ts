// The rulings that the readers of one locale get, indexed by their words and by their cards' names.

import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import type { RulingSet } from '../catalog/ruling-set.js';
import { isServedTo, type Ruling } from '../catalog/rulings.js';
import { append, compareText } from '../runtime/collections.js';
import { derived, RecentResults } from '../runtime/remember.js';
import { forEachInSlices, sortInSlices } from '../runtime/slices.js';
import { fallbackChain } from '../text/locale.js';
import { TextIndex } from '../text/text-index.js';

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

/** By language, then text: places in a shelf's `rulings`. */
type Places = Map<string, Map<string, number[]>>;

export interface Shelf {
  /** Newest first. */
  readonly rulings: readonly Ruling[];
  readonly byText: Places;
  /** By their card's name. */
  readonly byTitle: Places;
}

/** A shelf with no translation on it outlives a save. */
const shelvesOf = derived((_: Catalog | RulingSet) => new RecentResults<Shelf>(12));

export async function servedTo(catalog: Catalog, locale: string): Promise<Ruling[]> {
  const chain = fallbackChain(locale);
  return (await newestFirst(catalog.rulingSet)).filter((ruling) => isServedTo(ruling, chain));
}

export function indexFor(set: RulingSet, language: string): TextIndex {
  const indexes = indexesOf(set);
  const index = indexes.get(language) ?? new TextIndex(language);
  indexes.set(language, index);
  return index;
}

async function shelve(catalog: Catalog, locale: string, tags: readonly string[]): Promise<Shelf> {
  const shelf: Shelf = { rulings: await servedTo(catalog, locale), byText: new Map(), byTitle: new Map() };
  const add = (places: Places, language: string, text: string, place: number): void => {
    const byText = places.get(language) ?? new Map();
    places.set(language, byText);
    append(byText, text, place);
    indexFor(catalog.rulingSet, language).add(text);
  };
  const localNames = (card: Card): { locale: string; text: string }[] =>
    tags.length === 0 ? [] : catalog.namesOf(card).filter((name) => tags.includes(name.locale));
  await forEachInSlices(shelf.rulings, (ruling, place) => {
    const shown = catalog.localize(ruling, locale);
    add(shelf.byText, shown.locale, shown.text, place);
    // Players mix English terms into any language, so a translated ruling is also found by its English.
    if (shown.locale !== ruling.passage.language) add(shelf.byText, ruling.passage.language, ruling.text, place);
    add(shelf.byTitle, 'en', ruling.card.name, place);
    for (const name of localNames(ruling.card)) add(shelf.byTitle, name.locale, name.text, place);
  });
  // A grown list keeps room to grow.
  for (const byText of [...shelf.byText.values(), ...shelf.byTitle.values()])
    await forEachInSlices(byText, ([text, places]) => places.length > 1 && byText.set(text, places.slice()));
  return shelf;
}

export const sheetLocalesOf = derived(({ passages }: RulingSet): ReadonlySet<string> => {
  const locales = new Set<string>();
  for (const { language, rulings } of passages) {
    if (language !== 'en') locales.add(language);
    for (const { audience } of rulings) for (const locale of audience ?? []) locales.add(locale);
  }
  return locales;
});

/** Locales that get the same texts share one, so all those that nobody translates into have the English shelf. */
export function shelfFor(catalog: Catalog, locale: string): Promise<Shelf> {
  const isTranslated = (tag: string): boolean => catalog.translations.inLocale(tag).size > 0;
  const tags = fallbackChain(locale).filter((tag) => isTranslated(tag) || sheetLocalesOf(catalog.rulingSet).has(tag));
  const shelves = shelvesOf(tags.some(isTranslated) ? catalog : catalog.rulingSet);
  return shelves.get(tags.join(), () => shelve(catalog, locale, tags));
}

/** Texts that `old` has indexed are not read again. */
export function inheritIndexes(set: RulingSet, old: RulingSet): void {
  for (const [language, index] of indexesOf(old)) indexesOf(set).set(language, index);
}
