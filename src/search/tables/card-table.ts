import type { CardSet } from '../../catalog/card-set.js';
import type { Card } from '../../catalog/cards.js';
import { foldName } from '../../names/fold.js';
import { compareText } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
import { sharing } from '../../runtime/sharing.js';
import { forEachInSlices, sortInSlices } from '../../runtime/slices.js';
import { foldText, SearchableCard } from '../searchable-card.js';
import { type Column, ColumnBuilder } from './column.js';
import { Selection } from './selection.js';
import { WordIndex } from './word-index.js';

export type TextField = 'name' | 'typeLine' | 'rulesText' | 'fullText';
export type Quality = (card: SearchableCard) => boolean;
/** Cards with the same key are alike, as far as some term cares. */
export type CardKey = (card: Card) => unknown;

/** The cards by name, without regard to case, accents or punctuation. Each index is built when it is first needed. */
export class CardTable {
  readonly all: Selection;
  private readonly rowOfId = new Map<string, number>();
  private readonly qualities = new WeakMap<Quality, Selection>();
  private readonly columns = new WeakMap<CardKey, Column<SearchableCard>>();
  private readonly indexes = {
    name: this.indexOf('name'),
    typeLine: this.indexOf('typeLine'),
    rulesText: this.indexOf('rulesText'),
    fullText: this.indexOf('fullText'),
  };

  constructor(readonly cards: readonly SearchableCard[]) {
    this.all = Selection.all(cards.length);
    for (const [row, { card }] of cards.entries()) this.rowOfId.set(card.id, row);
  }

  at(row: number): SearchableCard {
    return this.cards[row] as SearchableCard;
  }

  rowOf(cardId: string): number | undefined {
    return this.rowOfId.get(cardId);
  }

  withIds(cardIds: Iterable<string>): Selection {
    const found = new Selection(this.cards.length);
    for (const id of cardIds) {
      const row = this.rowOfId.get(id);
      if (row !== undefined) found.add(row);
    }
    return found;
  }

  words(field: TextField): Promise<WordIndex> {
    return this.indexes[field](this);
  }

  /** Remembered under the function, which must therefore be a constant. */
  async having(quality: Quality): Promise<Selection> {
    const found = this.qualities.get(quality) ?? (await this.all.scan((row) => quality(this.at(row))));
    this.qualities.set(quality, found);
    return found;
  }

  /** For each card, the first one that is like it. Remembered as `having` is. */
  async alike(keyOf: CardKey): Promise<Column<SearchableCard>> {
    let column = this.columns.get(keyOf);
    if (!column) {
      const builder = new ColumnBuilder<SearchableCard>();
      await forEachInSlices(this.cards, (each) => builder.add(each, keyOf(each.card)));
      column = builder.build();
      this.columns.set(keyOf, column);
    }
    return column;
  }

  private indexOf(field: TextField): (table: CardTable) => Promise<WordIndex> {
    return derived(({ cards }: CardTable) => WordIndex.build(cards, (card) => card[field]));
  }
}

export const cardTableOf = derived(async ({ all }: CardSet): Promise<CardTable> => {
  const share = sharing();
  const cards: SearchableCard[] = [];
  await forEachInSlices(all, (card) =>
    cards.push(new SearchableCard(card, foldName(card.name), share(foldText(card.typeLine)))),
  );
  return new CardTable(await sortInSlices(cards, (a, b) => compareText(a.name, b.name)));
});
