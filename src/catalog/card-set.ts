import { compareCards } from '../names/named-card.js';
import { forEachInSlices, sortInSlices } from '../runtime/slices.js';
import type { Queries } from '../store/database.js';
import { cardPages } from '../store/snapshot.js';
import { type Card, makeCard } from './cards.js';
import { sharing } from './sharing.js';

export interface CardSet {
  /** By English name, then layout and id. */
  readonly all: readonly Card[];
  readonly byId: ReadonlyMap<string, Card>;
}

export async function readCardSet(tx: Queries): Promise<CardSet> {
  const cards: Card[] = [];
  // A few thousand distinct lists serve all the cards.
  const share = sharing();
  for await (const page of cardPages(tx))
    for (const stored of page) {
      stored.colors = share(stored.colors);
      stored.colorIdentity = share(stored.colorIdentity);
      stored.keywords = share(stored.keywords);
      for (const face of stored.faces) face.colors = share(face.colors);
      cards.push(makeCard(stored));
    }
  const all = await sortInSlices(cards, compareCards);
  const byId = new Map<string, Card>();
  await forEachInSlices(all, (card) => byId.set(card.id, card));
  return { all, byId };
}
