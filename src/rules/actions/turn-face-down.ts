import type { ObjectAction } from '../action.js';
import type { Game } from '../game/game.js';
import { noEffect, type Outcome, say } from '../game/outcome.js';
import { turnDown } from '../game/turning.js';

export function turnFaceDown(game: Game, action: ObjectAction): Outcome {
  const [piece, player] = game.subjectOf(action);
  if (piece.zone === 'BATTLEFIELD') return turnDown(game, piece, player);
  return noEffect(say('notAPermanent', { object: piece }), 'turned-down-by-effect');
}
