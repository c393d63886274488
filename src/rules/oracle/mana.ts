export interface ManaCost {
  readonly generic: number;
  /** How many times X is charged. */
  readonly xs: number;
  /** The other symbols without braces, in printed order: `R`, `R/W`, `2/G`, `B/P`, `C`, `S`. */
  readonly symbols: readonly string[];
}

/** How much of each kind of mana, in the order of `KINDS`. */
export type Pool = readonly number[];

const KINDS = ['W', 'U', 'B', 'R', 'G', 'C'];
const COLORLESS = 5;
const LIFE_PER_PHYREXIAN = 2;
/** More than any card prints; it bounds the search for a way to pay. */
const MOST_SYMBOLS = 16;
export const MOST_MANA = 500;

export const NO_MANA: ManaCost = { generic: 0, xs: 0, symbols: [] };

export function parseManaCost(text: string): ManaCost | undefined {
  if (!/^(?:\{[^{}]{1,7}\})+$/.test(text)) return undefined;
  let [generic, xs] = [0, 0];
  const symbols: string[] = [];
  for (const symbol of text.slice(1, -1).split('}{')) {
    if (/^\d+$/.test(symbol)) generic += Number(symbol);
    else if (/^[XYZ]$/.test(symbol)) xs += 1;
    else if (/^(?:S|H[WUBRG]|(?:[2WUBRGC]\/)?[WUBRGC](?:\/P)?)$/.test(symbol)) symbols.push(symbol);
    else return undefined;
  }
  return symbols.length > MOST_SYMBOLS ? undefined : { generic, xs, symbols };
}

export function printManaCost({ generic, xs, symbols }: ManaCost): string {
  let text = '{X}'.repeat(xs) + (generic > 0 ? `{${generic}}` : '');
  for (const symbol of symbols) text += `{${symbol}}`;
  return text || '{0}';
}

export function manaValueOf({ generic, symbols }: ManaCost): number {
  return symbols.reduce((sum, symbol) => sum + (symbol[0] === '2' ? 2 : symbol[0] === 'H' ? 0.5 : 1), generic);
}

/** A number in a pool is that much colorless mana. */
export function parsePool(text: string): Pool | undefined {
  if (!/^\s*(?:\{(?:[WUBRGC]|\d{1,3})\}\s*)*$/i.test(text)) return undefined;
  const pool = [0, 0, 0, 0, 0, 0];
  for (let at = text.indexOf('{'); at >= 0; at = text.indexOf('{', at + 1)) {
    const kind = KINDS.indexOf(text.charAt(at + 1).toUpperCase());
    if (kind >= 0) add(pool, kind, 1);
    else add(pool, COLORLESS, Number.parseInt(text.slice(at + 1), 10));
  }
  return total(pool) > MOST_MANA ? undefined : pool;
}

export const printPool = (pool: Pool): string =>
  pool.reduce((text, count, kind) => (count > 0 ? text + `{${KINDS[kind]}}`.repeat(count) : text), '');

const total = (pool: Pool): number => pool.reduce((sum, count) => sum + count, 0);

function add(pool: number[], kind: number, amount: number): void {
  pool[kind] = (pool[kind] ?? 0) + amount;
}

export interface Spending {
  /** What is left. */
  readonly pool: Pool;
  /** Paid for Phyrexian symbols that the pool could not cover. */
  readonly life: number;
}

/** Pays a cost whose X is settled, with as little life as will do. Undefined if no way of paying works. */
export function spend(pool: Pool, cost: ManaCost, life: number): Spending | undefined {
  const phyrexian = cost.symbols.filter((symbol) => symbol.endsWith('/P')).length;
  for (let byLife = 0; byLife <= phyrexian && (byLife === 0 || byLife * LIFE_PER_PHYREXIAN <= life); byLife++) {
    const left = [...pool];
    if (paySymbols(left, cost.symbols, 0, cost.generic, byLife))
      return { pool: left, life: byLife * LIFE_PER_PHYREXIAN };
  }
  return undefined;
}

function paySymbols(pool: number[], symbols: readonly string[], at: number, generic: number, byLife: number): boolean {
  const symbol = symbols[at];
  if (symbol === undefined) return payGeneric(pool, generic);
  const rest = (extra: number, life: number): boolean => paySymbols(pool, symbols, at + 1, generic + extra, life);
  for (const letter of symbol) {
    const kind = KINDS.indexOf(letter);
    if (kind < 0 || !pool[kind]) continue;
    add(pool, kind, -1);
    if (rest(0, byLife)) return true;
    add(pool, kind, 1);
  }
  if (symbol === 'S') return rest(1, byLife);
  if (symbol[0] === '2') return rest(2, byLife);
  return symbol.endsWith('/P') && byLife > 0 && rest(0, byLife - 1);
}

/** Colorless first, then the most plentiful color, which leaves the most that can still be paid. */
function payGeneric(pool: number[], amount: number): boolean {
  if (total(pool) < amount) return false;
  for (let paid = 0; paid < amount; paid++)
    add(pool, pool[COLORLESS] ? COLORLESS : pool.indexOf(Math.max(...pool)), -1);
  return true;
}
