// The mana that a player can spend on one thing.

import { type ManaCost, type Pool, printPool, type Spending, spend } from '../oracle/mana.js';
import { type Purpose, parseManaLimit } from '../oracle/mana-limits.js';
import type { Game } from './game.js';
import { lawsWith } from './laws.js';
import { changeLife } from './life.js';
import type { RestrictedPool } from './pieces.js';

export interface Purse {
  /** The pool, with the restricted mana that may be spent on this. */
  readonly pool: Pool;
  readonly restricted: readonly RestrictedPool[];
  /** The colors whose symbols may be paid with life. */
  readonly byLife: readonly string[];
}

export const sumOf = (one: Pool, other: Pool, sign = 1): Pool =>
  one.map((count, kind) => count + sign * (other[kind] ?? 0));

/** Undefined where the table gives the player no pool. */
export function purseOf(game: Game, player: string, purpose: Purpose): Purse | undefined {
  const seat = game.seat(player);
  if (!seat.pool) return undefined;
  const restricted = seat.restricted.filter(({ only }) => parseManaLimit(only)?.(purpose));
  const byLife = lawsWith(game, 'lifeFor').flatMap(({ hook, scene }) => (scene.you === player ? hook : []));
  return { pool: restricted.reduce((sum, { pool }) => sumOf(sum, pool), seat.pool), restricted, byLife };
}

export function spendFrom({ pool, byLife }: Purse, due: ManaCost, life: number): Spending | undefined {
  if (byLife.length === 0) return spend(pool, due, life);
  const symbols = due.symbols.map((symbol) =>
    byLife.some((color) => symbol.includes(color)) && !symbol.endsWith('/P') ? `${symbol}/P` : symbol,
  );
  return spend(pool, { ...due, symbols }, life);
}

/** Restricted mana goes first, since it is good for less. */
export function spendMana(game: Game, payer: string, due: ManaCost, purse?: Purse, spending?: Spending): void {
  const seat = game.seat(payer);
  if (!purse || !spending) {
    if (due.generic > 0 || due.symbols.length > 0) game.assume('manaTakenAsPaid', { player: payer });
    return;
  }
  const hadChoice = due.generic > 0 || due.symbols.some((symbol) => symbol.includes('/'));
  const kinds = purse.pool.filter((amount) => amount > 0).length;
  const left = printPool(spending.pool);
  if (hadChoice && kinds > 1 && left) game.assume('manaLeft', { player: payer, mana: left });
  if (due.symbols.includes('S')) game.assume('snowTakenAsPaid');
  if (spending.life > 0) game.assume('lifeForMana', { player: payer, life: spending.life });
  changeLife(game, payer, -spending.life);
  let owed = sumOf(purse.pool, spending.pool, -1);
  seat.restricted = seat.restricted.flatMap((each) => {
    if (!purse.restricted.includes(each)) return each;
    const taken = each.pool.map((count, kind) => Math.min(count, owed[kind] ?? 0));
    const pool = sumOf(each.pool, taken, -1);
    owed = sumOf(owed, taken, -1);
    game.cite('restricted-mana');
    return pool.some(Boolean) ? { pool, only: each.only } : [];
  });
  seat.pool = seat.pool && sumOf(seat.pool, owed, -1);
}
