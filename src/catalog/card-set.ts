import { NameIndex } from '../names/name-index.js';
import { packNamesAside } from '../names/name-thread.js';
import { compareCards } from '../names/named-card.js';
import { forEachInSlices, sortInSlices } from '../runtime/slices.js';
import type { Queries } from '../store/database.js';
import { cardPages, readNames } from '../store/snapshot.js';
import { type Card, type CardName, makeCard, namesOf } from './cards.js';
import { sharing } from './sharing.js';

export interface CardSet {
  /** By English name, then layout and id. */
  readonly all: readonly Card[];
  readonly byId: ReadonlyMap<string, Card>;
  /** Replaced by `rename`. */
  names: NameIndex<Card>;
}

async function readCardList(tx: Queries): Promise<Card[]> {
  const names = await readNames(tx);
  const cards: Card[] = [];
  // A few thousand distinct lists serve all the cards.
  const share = sharing();
  for await (const page of cardPages(tx))
    for (const stored of page) {
      stored.colors = share(stored.colors);
      stored.colorIdentity = share(stored.colorIdentity);
      stored.keywords = share(stored.keywords);
      for (const face of stored.faces) face.colors = share(face.colors);
      cards.push(makeCard(stored, names.get(stored.id) ?? []));
    }
  return cards;
}

/** The cards, while their names are still being indexed. */
export interface UnindexedCards {
  readonly byId: CardSet['byId'];
  readonly indexed: Promise<CardSet>;
}

export async function readCardSet(tx: Queries): Promise<UnindexedCards> {
  const cards = await readCardList(tx);
  const all = await sortInSlices(cards, compareCards);
  const byId = new Map<string, Card>();
  await forEachInSlices(all, (card) => byId.set(card.id, card));
  const indexed = NameIndex.build(all, { pack: packNamesAside }).then((names) => ({ all, byId, names }));
  // Its failure is met when it is awaited, unless something else has failed by then.
  indexed.catch(() => undefined);
  return { byId, indexed };
}

/** By card id, with an entry for a card that has none. */
export async function readNamesOf(tx: Queries, cardIds: readonly string[]): Promise<Map<string, CardName[]>> {
  const names = await readNames(tx, cardIds);
  return new Map(cardIds.map((id) => [id, names.get(id) ?? []]));
}

/** In place and all at once, so that one new name doesn't cost everything that is derived from the cards. */
export async function rename(cardSet: CardSet, namesById: ReadonlyMap<string, CardName[]>): Promise<void> {
  const renamed = new Map<Card, CardName[]>();
  for (const [id, names] of namesById) {
    const card = cardSet.byId.get(id);
    if (card) renamed.set(card, namesOf(card, names));
  }
  cardSet.names = await NameIndex.build(cardSet.all, {
    pack: packNamesAside,
    namesOf: (card) => renamed.get(card) ?? card.names,
  });
  for (const [card, names] of renamed) card.names = names;
}
