import { type Count, matches } from '../oracle/filter.js';
import type { Game } from './game.js';
import type { Piece } from './pieces.js';

export interface Tally {
  sure: number;
  /** Unknown cards that might count too. */
  unsure: Piece[];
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
