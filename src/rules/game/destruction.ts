import { hasKeyword } from '../oracle/traits.js';
import { noteUnapplied } from './assumptions.js';
import { dropEffect } from './effects.js';
import type { Game } from './game.js';
import { effectGiving } from './laws.js';
import type { Piece } from './pieces.js';
import { setTapped } from './tapping.js';
import { notice } from './triggers.js';
import { send } from './zones.js';

/** Uses up a regeneration shield, if the permanent has one. */
export function regenerate(game: Game, piece: Piece): boolean {
  const shield = effectGiving(game, 'regenerates', piece);
  if (!shield) return false;
  shield.pieces = shield.pieces.filter((each) => each !== piece);
  if (shield.pieces.length === 0) dropEffect(game, shield);
  piece.damage = 0;
  piece.hitByDeathtouch = false;
  game.cite('regenerating');
  game.record('CHANGED', piece, piece.controller, 'eventRegenerated', { object: piece });
  setTapped(game, [piece], true);
  return true;
}

export function destroy(game: Game, pieces: readonly Piece[], mayRegenerate: boolean): boolean {
  const dying = pieces.filter((piece) => {
    if (piece.zone !== 'BATTLEFIELD') return false;
    noteUnapplied(game, piece, true);
    const isSafe = hasKeyword(piece.now, 'indestructible');
    game.cite(isSafe ? 'indestructible' : 'destroying');
    return !isSafe && !(mayRegenerate && regenerate(game, piece));
  });
  send(game, dying, 'GRAVEYARD');
  return dying.length > 0;
}

/** A player can sacrifice only what they control. Several players do so at once. */
export function sacrifice(game: Game, pieces: readonly Piece[], ...players: string[]): boolean {
  const theirs = pieces.filter(({ zone, controller }) => zone === 'BATTLEFIELD' && players.includes(controller));
  game.cite('sacrificing');
  for (const by of players)
    notice(game, { on: 'sacrifice', pieces: theirs.filter(({ controller }) => controller === by), by });
  send(game, theirs, 'GRAVEYARD');
  return theirs.length > 0;
}
