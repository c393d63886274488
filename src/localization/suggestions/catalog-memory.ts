import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { Passage } from '../../catalog/rulings.js';
import { derived } from '../../runtime/remember.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { SHARED } from '../../store/translations.js';
import { carriersOf, passagesById } from '../texts/passages.js';
import type { NamedCard } from './card-names.js';
import { type Memory, type Suggestion, suggest } from './suggest.js';
import { WordIndex } from './word-index.js';

// A passage's id is a hash of its text, so one index stays true through every import, for every locale.
const index = new WordIndex();
const indexed = new WeakSet<object>();
/** A passage that names its card is on a few cards at most. */
const MAX_NAMED_CARDS = 10;

export function facesOf(catalog: Catalog, card: Card, locale: string): NamedCard[] {
  const local = catalog
    .namesOf(card)
    .filter((name) => name.locale === locale)
    .map(({ text }) => text.split(' // '));
  return card.faces.map(({ name }, face) => ({ english: name, local: local.flatMap((faces) => faces[face] ?? []) }));
}

export const namedCards = (catalog: Catalog, passage: Passage, locale: string): NamedCard[] =>
  carriersOf(passage)
    .slice(0, MAX_NAMED_CARDS)
    .flatMap((card) => facesOf(catalog, card, locale));

const translatedBy = derived((_: Catalog) => new Map<string, Map<string, Passage>>());

/** The English passages that have a published translation, by id. */
export async function translatedPassages(catalog: Catalog, locale: string): Promise<ReadonlyMap<string, Passage>> {
  const known = translatedBy(catalog).get(locale);
  if (known) return known;
  const passages = await passagesById(catalog, catalog.translations.inLocale(locale).keys());
  for (const { id, language } of passages.values()) if (language !== 'en') passages.delete(id);
  translatedBy(catalog).set(locale, passages);
  return passages;
}

/** From the locale's approved translations. `locale` is a stored tag. */
export async function suggestionsFor(
  catalog: Catalog,
  passage: Passage,
  locale: string,
  limit: number,
): Promise<Suggestion[]> {
  if (passage.language !== 'en') return [];
  const published = catalog.translations.inLocale(locale);
  const passages = await translatedPassages(catalog, locale);
  if (!indexed.has(passages)) await forEachInSlices(passages.values(), ({ id, text }) => index.add(id, text));
  indexed.add(passages);
  const memory: Memory = {
    locale,
    index,
    has: (id) => passages.has(id),
    entry(id) {
      const other = passages.get(id) ?? passage;
      const wordings = published.get(id);
      const text = wordings?.[SHARED] ?? Object.values(wordings ?? {})[0] ?? '';
      return { english: other.text, text, cards: namedCards(catalog, other, locale) };
    },
  };
  return suggest({ id: passage.id, english: passage.text, cards: namedCards(catalog, passage, locale) }, memory, limit);
}
