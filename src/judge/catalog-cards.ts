import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import type { CardSource } from '../rules/index.js';

/** The catalog's cards, by id or whole name, for one request. */
export function catalogCards(catalog: Catalog, locale: string): CardSource<Card> {
  // A table repeats its names, and is read more than once.
  const found = new Map<string, Card | undefined>();
  return {
    find(reference) {
      if (!found.has(reference))
        found.set(
          reference,
          catalog.card(reference) ??
            catalog.names.exact(reference).card ??
            catalog.names.exact(reference, locale).card ??
            undefined,
        );
      return found.get(reference);
    },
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
