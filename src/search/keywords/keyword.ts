import type { Operator, Term } from '../syntax.js';
import { unsupported } from '../unsupported.js';
import type { Condition, SearchScope } from './condition.js';

/** Throws `unsupported` for a term that it can't honor. */
export type Keyword = (term: Term, scope: SearchScope) => Condition | Promise<Condition>;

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

/** Scryfall takes `duel_deck`, `duel-deck` and `dueldeck` alike. */
export function withoutSeparators(value: string): string {
  return value.replace(/[\s_-]/g, '');
}
