import type { Catalog } from '../../catalog/catalog.js';
import type { Printing } from '../../catalog/printings/printing.js';
import type { Patterns } from '../patterns.js';
import type { SearchableCard } from '../searchable-card.js';
import type { Operator, Term } from '../syntax.js';
import { unsupported } from '../unsupported.js';

export type PrintingTest = (printing: Printing) => boolean;

/** True or false for all of a card's printings, or else a test for each. */
export type CardTest = (card: SearchableCard, printings: readonly Printing[]) => boolean | PrintingTest;

export interface Condition {
  readonly test: CardTest;
  readonly usesPrintings?: boolean;
  /** Asking for it is asking to see tokens, planes and the like. */
  readonly showsExtras?: boolean;
  readonly showsLanguages?: boolean;
}

export interface SearchScope {
  readonly catalog: Catalog;
  /** Names in every language count. */
  readonly multilingual: boolean;
  readonly patterns: Patterns;
}

/** Throws `unsupported` for a term that it can't honor. */
export type Keyword = (term: Term, scope: SearchScope) => Condition;

export function forPrintings(test: PrintingTest): Condition {
  return { test: () => test, usesPrintings: true };
}

/** For a keyword that takes no comparison. */
export function plainValue({ keyword, operator, value }: Term): string {
  if (operator !== ':' && operator !== '=') throw unsupported(`“${keyword}” takes a colon, not “${operator}”.`);
  return value.toLowerCase();
}

export function compareNumbers(left: number | undefined, operator: Operator, right: number | undefined): boolean {
  if (left === undefined || right === undefined) return false;
  return compareSets(operator === ':' ? '=' : operator, left >= right, left <= right);
}

/** For what is ordered by inclusion, as colors and costs are. A colon means "at least". */
export function compareSets(operator: Operator, atLeast: boolean, atMost: boolean): boolean {
  switch (operator) {
    case ':':
    case '>=':
      return atLeast;
    case '<=':
      return atMost;
    case '=':
      return atLeast && atMost;
    case '!=':
      return !(atLeast && atMost);
    case '>':
      return atLeast && !atMost;
    case '<':
      return atMost && !atLeast;
  }
}

export function numberIn({ keyword, value }: Term): number {
  if (!/^[+-]?(?:\d+\.?\d*|\.\d+)$/.test(value)) throw unsupported(`“${keyword}” takes a number, not “${value}”.`);
  return Number(value);
}

/** From lists such as `'o oracle'` to a table with an entry for each word. */
export function byAlias<T>(entries: Record<string, T>): Map<string, T> {
  return new Map(Object.entries(entries).flatMap(([names, value]) => names.split(' ').map((name) => [name, value])));
}
