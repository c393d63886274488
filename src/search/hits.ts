import type { Card } from '../catalog/cards.js';
import type { Printing } from '../catalog/printings/printing.js';
import type { CardTable } from './tables/card-table.js';
import type { PrintingTable } from './tables/printing-table.js';

export interface Hit {
  readonly card: Card;
  /** Left out where the search never looked at printings: the card's preferred one is meant. */
  readonly printing?: Printing;
  /** Of the foreign name that it was found by. */
  readonly locale?: string;
}

/** What a search found, as rows of `printings`, or else of `cards`. Only the page that is asked for becomes objects. */
export class Hits {
  constructor(
    readonly rows: Uint32Array,
    private readonly cards: CardTable,
    private readonly nameLocales: ReadonlyMap<Card, string>,
    readonly printings?: PrintingTable,
  ) {}

  get length(): number {
    return this.rows.length;
  }

  cardAt(row: number): Card {
    return this.cards.at(this.printings?.cardOf(row) ?? row).card;
  }

  slice(start: number, end: number): Hit[] {
    const rows = [...this.rows.subarray(start, end)];
    const printings = this.printings?.at(rows);
    return rows.map((row, at) => {
      const card = this.cardAt(row);
      return { card, printing: printings?.[at], locale: this.nameLocales.get(card) };
    });
  }

  distinctCards(): Card[] {
    const cards: Card[] = [];
    for (const row of this.rows) cards.push(this.cardAt(row));
    return this.printings ? [...new Set(cards)] : cards;
  }

  reordered(rows: Uint32Array): Hits {
    return new Hits(rows, this.cards, this.nameLocales, this.printings);
  }
}
