// The one place that decides who may see a card.
import { matches } from '../oracle/filter.js';
import type { Game } from './game.js';
import type { Piece } from './pieces.js';
import { ruleChanges } from './rule-changes.js';

export const isPublic = ({ zone, faceDown }: Piece): boolean => !faceDown && zone !== 'HAND' && zone !== 'LIBRARY';

/** Tells whether the player may look at a piece's card, as the table stands now. */
export function sightOf(game: Game, player: string): (piece: Piece) => boolean {
  const lenses = ruleChanges(game, 'look').filter(([, source]) => source.controller === player);
  return (piece) => {
    if (isPublic(piece)) return true;
    if (piece.zone === 'LIBRARY' || piece.zone === 'EXILE') return false;
    if (piece.controller === player) return true;
    return piece.zone === 'BATTLEFIELD' && lenses.some(([{ at }, source]) => matches(at, piece, player, source));
  };
}

export function reveal(game: Game, piece: Piece, player: string): void {
  game.revealed.push(piece);
  game.record('REVEALED', piece, player, 'eventRevealed', { player, object: piece });
}
