import { UNKNOWN } from '../oracle/characteristics.js';
import { type Count, type Described, type Filter, matches } from '../oracle/filter.js';
import type { Game } from './game.js';
import type { Piece } from './pieces.js';

export interface Tally {
  sure: number;
  /** Unknown cards that might count too. */
  unsure: Piece[];
}

/** The physical card, wherever it lies and whichever side is up. */
export function asCard(game: Game, piece: Piece): Described {
  const { controller, owner, tapped, isToken } = piece;
  return { now: piece.read(game).printed?.front ?? UNKNOWN, controller, owner, tapped, isToken, faceDown: undefined };
}

/** As `matches`, for an object that may lie in a hand or a library. */
export function fitsAnywhere(
  game: Game,
  filter: Filter,
  piece: Piece,
  you: string,
  source?: Piece,
): boolean | undefined {
  if (filter.other && piece === source) return false;
  const isHidden = (piece.zone === 'HAND' || piece.zone === 'LIBRARY') && filter.tests.length > 0;
  return matches(filter, isHidden ? asCard(game, piece) : piece, you, source);
}

export function tally(game: Game, { filter, zone }: Count, you: string, source?: Piece): Tally {
  const result: Tally = { sure: 0, unsure: [] };
  for (const piece of game.pieces) {
    const fits = piece.zone === zone && matches(filter, piece, you, source);
    if (fits) result.sure += 1;
    else if (fits === undefined) result.unsure.push(piece);
  }
  return result;
}

/** Counts for a source's ability. While the table stands still, each count is made once for each player. */
export function counter(game: Game): (what: Count, source: Piece) => number {
  let made: Map<Count, Map<string, number>> | undefined;
  return (what, source) => {
    const you = source.controller;
    made ??= new Map();
    const byPlayer = made.get(what) ?? new Map<string, number>();
    const all = byPlayer.get(you) ?? tally(game, what, you).sure;
    made.set(what, byPlayer.set(you, all));
    return all - Number(what.filter.other && source.zone === what.zone && matches(what.filter, source, you) === true);
  };
}
