import { compareText } from '../collections.js';
import type { Queries } from '../store/database.js';
import { cardPages, readNames } from '../store/snapshot.js';
import { NameIndex } from '../text/name-index.js';
import { type Card, makeCard } from './cards.js';

export interface CardSet {
  /** By English name, then id. */
  readonly all: readonly Card[];
  readonly byId: ReadonlyMap<string, Card>;
  readonly names: NameIndex<Card>;
}

export async function readCardList(tx: Queries): Promise<Card[]> {
  const names = await readNames(tx);
  const cards: Card[] = [];
  // A few hundred distinct sets of legalities serve all the cards.
  const legalities = new Map<string, Card['legalities']>();
  for await (const page of cardPages(tx))
    for (const stored of page) {
      const key = JSON.stringify(stored.legalities);
      stored.legalities = legalities.get(key) ?? stored.legalities;
      legalities.set(key, stored.legalities);
      cards.push(makeCard(stored, names.get(stored.id) ?? []));
    }
  return cards.sort((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id));
}

export async function indexCards(all: readonly Card[]): Promise<CardSet> {
  return { all, byId: new Map(all.map((card) => [card.id, card])), names: await NameIndex.build(all) };
}
