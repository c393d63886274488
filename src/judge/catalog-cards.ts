import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import type { CardSource } from '../rules/index.js';
import { derived } from '../runtime/remember.js';

/** Tables repeat their names, and reading a name costs more than judging the card. */
const foundByName = derived((_: Catalog['names']) => new Map<string, Card>());
const MOST_NAMES = 50_000;

function named({ names }: Catalog, name: string): Card | undefined {
  const found = foundByName(names);
  const card = names.exact(name).card ?? undefined;
  if (found.size >= MOST_NAMES) found.clear();
  if (card) found.set(name, card);
  return card;
}

/** The catalog's cards, by id or whole name. */
export function catalogCards(catalog: Catalog, locale: string): CardSource<Card> {
  const found = foundByName(catalog.names);
  return {
    find: (reference) =>
      found.get(reference) ??
      catalog.card(reference) ??
      named(catalog, reference) ??
      catalog.names.exact(reference, locale).card ??
      undefined,
    suggest(reference) {
      const exact = catalog.names.exact(reference);
      const ambiguous = exact.status === 'AMBIGUOUS';
      const { card, candidates } = ambiguous ? exact : catalog.names.find(reference, locale);
      const cards = card ? [card] : candidates;
      const isShared = (name: string): boolean => cards.filter((other) => other.name === name).length > 1;
      return { ambiguous, candidates: cards.map(({ name, id }) => (isShared(name) ? `${name} (${id})` : name)) };
    },
    nameOf: (card, locale) => catalog.nameIn(card, locale),
  };
}
