import { compareCards } from '../names/named-card.js';
import { sharing } from '../runtime/sharing.js';
import { forEachInSlices, sortInSlices } from '../runtime/slices.js';
import type { Queries } from '../store/database.js';
import { cardPages } from '../store/snapshot.js';
import { type Card, makeCard } from './cards.js';

export interface CardSet {
  /** By English name, then layout and id. Without the retired ones. */
  readonly all: readonly Card[];
  /** Retired cards too. */
  readonly byId: ReadonlyMap<string, Card>;
}

export async function readCardSet(tx: Queries): Promise<CardSet> {
  const cards: Card[] = [];
  // A few thousand distinct lists and type lines serve all the cards.
  const share = sharing();
  for await (const page of cardPages(tx))
    for (const stored of page) {
      stored.colors = share(stored.colors);
      stored.colorIdentity = share(stored.colorIdentity);
      stored.keywords = share(stored.keywords);
      stored.producedMana = share(stored.producedMana);
      for (const face of stored.faces) {
        face.colors = share(face.colors);
        face.typeLine = share(face.typeLine);
        // One copy of the text, in place of two.
        if (face.name === stored.name) face.name = stored.name;
      }
      cards.push(makeCard(stored));
    }
  const all = await sortInSlices(
    cards.filter(({ retiredAt }) => !retiredAt),
    compareCards,
  );
  const byId = new Map<string, Card>();
  await forEachInSlices([...all, ...cards.filter(({ retiredAt }) => retiredAt)], (card) => byId.set(card.id, card));
  return { all, byId };
}

/** An oracle id that Scryfall changed leads to the card under its new one. */
export function cardById({ byId }: CardSet, id: string): Card | undefined {
  const card = byId.get(id.toLowerCase());
  return (card?.replacedBy && byId.get(card.replacedBy)) || card;
}
