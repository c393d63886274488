import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import type { CardSource } from '../rules/index.js';

/** The catalog's cards, by id or whole name. */
export function catalogCards(catalog: Catalog, locale: string): CardSource<Card> {
  return {
    find: (reference) =>
      catalog.names.plainly(reference) ??
      catalog.card(reference) ??
      catalog.names.exact(reference).card ??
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
