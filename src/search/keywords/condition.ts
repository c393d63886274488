// A term, or a whole search, as a choice among the rows of the table of cards or of printings.
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { Printings } from '../../catalog/printings/printings.js';
import type { Patterns } from '../patterns.js';
import type { SearchableCard } from '../searchable-card.js';
import type { CardKey, CardTable, Quality } from '../tables/card-table.js';
import type { Column } from '../tables/column.js';
import type { PrintingTable } from '../tables/printing-table.js';
import { Selection } from '../tables/selection.js';

export interface SearchScope {
  readonly catalog: Catalog;
  readonly cards: CardTable;
  /** These two may read the database, so only a term that needs them asks. */
  printings(): Promise<Printings>;
  printingTable(): Promise<PrintingTable>;
  /** Names in every language count. */
  readonly multilingual: boolean;
  readonly patterns: Patterns;
  /** What the loaded data could not tell. The terms were applied all the same. */
  readonly caveats: Set<string>;
  /** For each card that a foreign name found, that name's language. */
  readonly nameLocales: Map<Card, string>;
}

export interface Condition {
  readonly over: 'cards' | 'printings';
  /** Those of `within` that meet it. */
  select(within: Selection, scope: SearchScope): Selection | Promise<Selection>;
  /** It reads every row that it is given, so other terms should go first. */
  readonly isSlow?: boolean;
  /** Asking for it is asking to see tokens, planes and the like. */
  readonly showsExtras?: boolean;
  readonly showsLanguages?: 'always' | 'ifNegated';
}

export function cardsIn(found: (scope: SearchScope) => Selection | Promise<Selection>): Condition {
  return { over: 'cards', select: async (within, scope) => within.and(await found(scope)) };
}

/** `quality` must be a constant. */
export function cardsHaving(quality: Quality): Condition {
  return cardsIn(({ cards }) => cards.having(quality));
}

/** `test` may read only what `keyOf`, a constant, tells apart. */
export function cardsAlike(keyOf: CardKey, test: (card: SearchableCard) => boolean): Condition {
  return { over: 'cards', select: async (within, { cards }) => within.filter((await cards.alike(keyOf)).where(test)) };
}

export function eachCard(test: (card: SearchableCard) => boolean): Condition {
  return { over: 'cards', isSlow: true, select: (within, { cards }) => within.scan((row) => test(cards.at(row))) };
}

export function printingsWhere<Value>(
  columnOf: (table: PrintingTable) => Column<Value>,
  test: (value: Value) => boolean,
): Condition {
  return {
    over: 'printings',
    select: async (within, scope) => within.filter(columnOf(await scope.printingTable()).where(test)),
  };
}

/** `test` gets the rows of all of a card's printings. */
export function cardsByPrintings(test: (rows: readonly number[], table: PrintingTable) => boolean): Condition {
  return {
    over: 'cards',
    isSlow: true,
    async select(within, scope) {
      const table = await scope.printingTable();
      return within.scan((card) => test(table.rowsOf(card), table));
    },
  };
}

/** The cards of which any printing meets it. */
export function everPrinted(condition: Condition): Condition {
  return {
    over: 'cards',
    isSlow: true,
    async select(within, scope) {
      const table = await scope.printingTable();
      return table.cardsOf(await condition.select(table.printingsOf(within), scope));
    },
  };
}

export function overPrintings(condition: Condition): Condition {
  if (condition.over === 'printings') return condition;
  return {
    ...condition,
    over: 'printings',
    async select(within, scope) {
      const table = await scope.printingTable();
      return within.and(table.printingsOf(await condition.select(table.cardsOf(within), scope)));
    },
  };
}

/** Says so where nothing that is loaded has the facts, since "no match" would then be no answer. */
export function needing(
  facts: string,
  areLoaded: (scope: SearchScope) => boolean | Promise<boolean>,
  condition: Condition,
): Condition {
  return {
    ...condition,
    async select(within, scope) {
      if (!(await areLoaded(scope)))
        scope.caveats.add(`The loaded cards have no ${facts}. Scryfall's files do: run \`unmorph sync\`.`);
      return condition.select(within, scope);
    },
  };
}

export function not(condition: Condition): Condition {
  const { over, isSlow } = condition;
  return { over, isSlow, select: async (within, scope) => within.without(await condition.select(within, scope)) };
}

function joined(
  conditions: readonly Condition[],
  select: (parts: readonly Condition[], within: Selection, scope: SearchScope) => Promise<Selection>,
): Condition {
  const over = conditions.some((each) => each.over === 'printings') ? 'printings' : 'cards';
  const parts = conditions
    .toSorted((a, b) => Number(a.isSlow ?? 0) - Number(b.isSlow ?? 0))
    .map((each) => (over === 'printings' ? overPrintings(each) : each));
  return { over, isSlow: parts.some(({ isSlow }) => isSlow), select: (within, scope) => select(parts, within, scope) };
}

export function allOf(...conditions: readonly Condition[]): Condition {
  return joined(conditions, async (parts, within, scope) => {
    let left = within;
    for (const part of parts) left = await part.select(left, scope);
    return left;
  });
}

export function anyOf(...conditions: readonly Condition[]): Condition {
  return joined(conditions, async (parts, within, scope) => {
    let found = new Selection(within.tableSize);
    for (const part of parts) found = found.or(await part.select(within.without(found), scope));
    return found;
  });
}
