// Mana costs as people type them: 2WW, {2}{W}{W}, {u/w}.
import { SYMBOL } from '../text/symbols.js';

export const COLORS = ['W', 'U', 'B', 'R', 'G'] as const;

const COLOR_PAIRS = ['W/U', 'W/B', 'B/R', 'B/G', 'U/B', 'U/R', 'R/G', 'R/W', 'G/W', 'G/U'];

/** Every mana symbol but the numbers, without braces. */
export const MANA_SYMBOLS: readonly string[] = [
  ...['X', 'Y', 'Z', '½', '∞', 'S', 'C', 'C/P', 'H', 'HW', 'HR', 'L', 'D'],
  ...COLORS.flatMap((color) => [color, `2/${color}`, `C/${color}`, `${color}/P`]),
  ...COLOR_PAIRS.flatMap((pair) => [pair, `${pair}/P`]),
];

const PART = new RegExp(`(${SYMBOL.source})|\\d+|\\S`, 'gu');

const inAnyOrder = (symbol: string): string => symbol.split('/').sort().join('/');
const canonicalSymbols = new Map(MANA_SYMBOLS.map((symbol) => [inAnyOrder(symbol), symbol]));

export interface ManaCost {
  /** How many of each symbol. Generic mana counts as so many `1`. */
  readonly symbols: ReadonlyMap<string, number>;
  /** The parts that are no mana symbol. */
  readonly unknown: readonly string[];
}

export function parseManaCost(text: string): ManaCost {
  const symbols = new Map<string, number>();
  const unknown: string[] = [];
  for (const [part, braced] of text.toUpperCase().matchAll(PART)) {
    const written = braced?.slice(1, -1) ?? part;
    const isGeneric = /^\d{1,9}$/.test(written);
    const symbol = isGeneric ? '1' : canonicalSymbols.get(inAnyOrder(written));
    const count = isGeneric ? Number(written) : 1;
    if (symbol === undefined) unknown.push(part);
    else if (count > 0) symbols.set(symbol, (symbols.get(symbol) ?? 0) + count);
  }
  return { symbols, unknown };
}

export function includesCost(whole: ManaCost, part: ManaCost): boolean {
  for (const [symbol, count] of part.symbols) if ((whole.symbols.get(symbol) ?? 0) < count) return false;
  return true;
}
