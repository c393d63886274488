import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { cardsOf, type Passage } from '../../catalog/rulings.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { SHARED } from '../../store/translations.js';
import type { NamedCard } from './card-names.js';
import { type Memory, type Suggestion, suggest } from './suggest.js';
import { WordIndex } from './word-index.js';

// A passage's id is a hash of its text, so one index stays true through every import, for every locale.
const index = new WordIndex();
/** A passage that names its card is on a few cards at most. */
const MAX_NAMED_CARDS = 10;

function facesOf(catalog: Catalog, card: Card, locale: string): NamedCard[] {
  const local = catalog
    .namesOf(card)
    .filter((name) => name.locale === locale)
    .map(({ text }) => text.split(' // '));
  return card.faces.map(({ name }, face) => ({ english: name, local: local.flatMap((faces) => faces[face] ?? []) }));
}

const namedCards = (catalog: Catalog, passage: Passage, locale: string): NamedCard[] =>
  cardsOf(passage)
    .slice(0, MAX_NAMED_CARDS)
    .flatMap((card) => facesOf(catalog, card, locale));

/** From the locale's approved translations. `locale` is a stored tag. */
export async function suggestionsFor(
  catalog: Catalog,
  passage: Passage,
  locale: string,
  limit: number,
): Promise<Suggestion[]> {
  if (passage.language !== 'en') return [];
  const published = catalog.translations.inLocale(locale);
  const englishPassage = (id: string): Passage | undefined => {
    const found = catalog.passage(id);
    return found?.id === id && found.language === 'en' ? found : undefined;
  };
  const missing = [...published.keys()].filter((id) => !index.has(id));
  await forEachInSlices(missing, (id) => {
    const found = englishPassage(id);
    if (found) index.add(id, found.text);
  });
  const memory: Memory = {
    locale,
    index,
    has: (id) => published.has(id) && englishPassage(id) !== undefined,
    entry(id) {
      const other = englishPassage(id) ?? passage;
      const wordings = published.get(id);
      const [text = ''] = wordings?.has(SHARED) ? [wordings.get(SHARED)] : (wordings?.values() ?? []);
      return { english: other.text, text, cards: namedCards(catalog, other, locale) };
    },
  };
  return suggest({ id: passage.id, english: passage.text, cards: namedCards(catalog, passage, locale) }, memory, limit);
}
