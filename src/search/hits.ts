import type { Card } from '../catalog/cards.js';
import type { CardTable } from './tables/card-table.js';
import type { PrintingTable } from './tables/printing-table.js';

export interface Hit {
  readonly card: Card;
  /** Left out where the search never looked at printings: the card's preferred one is meant. */
  readonly printing?: { readonly id: string };
}

/** What a search found, as rows of `printings`, or else of `cards`. Only the page that is asked for becomes objects. */
export class Hits {
  constructor(
    readonly rows: Uint32Array,
    private readonly cards: CardTable,
    readonly printings?: PrintingTable,
  ) {}

  get length(): number {
    return this.rows.length;
  }

  cardAt(row: number): Card {
    return this.cards.at(this.printings?.cardOf(row) ?? row).card;
  }

  slice(start: number, end: number): Hit[] {
    return Array.from(this.rows.subarray(start, end), (row) => ({
      card: this.cardAt(row),
      printing: this.printings && { id: this.printings.ids[row] as string },
    }));
  }

  distinctCards(): Card[] {
    const cards: Card[] = [];
    for (const row of this.rows) cards.push(this.cardAt(row));
    return this.printings ? [...new Set(cards)] : cards;
  }

  reordered(rows: Uint32Array): Hits {
    return new Hits(rows, this.cards, this.printings);
  }
}
