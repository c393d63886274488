// Fewer rulings to read: Wizards repeats a mechanic's paragraphs on every card that has it.
import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { cardsOf, type LocalizedRuling, type Passage } from '../catalog/rulings.js';
import { derived } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';

export interface CardRulings {
  readonly card: Card;
  readonly rulings: readonly LocalizedRuling[];
  /** How many of its rulings were left out. */
  readonly omitted: number;
}

export interface SharedPassage {
  /** As the first of `cards` has it. */
  readonly ruling: LocalizedRuling;
  readonly cards: Card[];
}

export const cardCountOf = derived((passage: Passage): number => cardsOf(passage).length);

/** Each passage once. The fewer cards carry it, the more it says about this one. */
function rarestFirst(rulings: readonly LocalizedRuling[]): LocalizedRuling[] {
  const seen = new Set<Passage>();
  return rulings
    .filter(({ ruling }) => seen.size < seen.add(ruling.passage).size)
    .sort((a, b) => cardCountOf(a.ruling.passage) - cardCountOf(b.ruling.passage));
}

/** Newest first; or with `first`, only so many, the rarest first. */
export function rulingsToShow(catalog: Catalog, card: Card, locale: string, first?: number): CardRulings {
  const all = catalog.rulingsOf(card, locale);
  const rulings = first === undefined ? all : rarestFirst(all).slice(0, first);
  return { card, rulings, omitted: all.length - rulings.length };
}

/** In the order in which they first appear. */
export async function byPassage(cards: readonly CardRulings[]): Promise<SharedPassage[]> {
  const passages = new Map<Passage, SharedPassage>();
  await forEachInSlices(cards, ({ card, rulings }) => {
    for (const ruling of rulings) {
      const shared = passages.get(ruling.ruling.passage);
      if (!shared) passages.set(ruling.ruling.passage, { ruling, cards: [card] });
      else if (shared.cards.at(-1) !== card) shared.cards.push(card);
    }
  });
  return [...passages.values()];
}
