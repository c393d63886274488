import { compareText } from '../collections.js';
import type { Queries } from '../store/database.js';
import { cardPages, readNames } from '../store/snapshot.js';
import { NameIndex } from '../text/name-index.js';
import { sortInSlices } from '../text/slices.js';
import { type Card, makeCard } from './cards.js';
import { sharing } from './sharing.js';

export interface CardSet {
  /** By English name, then id. */
  readonly all: readonly Card[];
  readonly byId: ReadonlyMap<string, Card>;
  readonly names: NameIndex<Card>;
}

export async function readCardList(tx: Queries): Promise<Card[]> {
  const names = await readNames(tx);
  const cards: Card[] = [];
  // A few thousand distinct lists and sets of legalities serve all the cards.
  const share = sharing();
  for await (const page of cardPages(tx))
    for (const stored of page) {
      stored.legalities = share(stored.legalities);
      for (const list of ['colors', 'colorIdentity', 'keywords'] as const) stored[list] = share(stored[list]);
      for (const face of stored.faces) face.colors = share(face.colors);
      cards.push(makeCard(stored, names.get(stored.id) ?? []));
    }
  return cards;
}

export async function indexCards(cards: readonly Card[]): Promise<CardSet> {
  const all = await sortInSlices(cards, (a, b) => compareText(a.name, b.name) || compareText(a.id, b.id));
  return { all, byId: new Map(all.map((card) => [card.id, card])), names: await NameIndex.build(all) };
}
