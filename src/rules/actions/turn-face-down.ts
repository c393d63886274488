import type { ObjectAction } from '../action.js';
import type { Game } from '../game/game.js';
import { applied, noEffect, type Outcome, say } from '../game/outcome.js';
import { barToTurningDown, turnDown } from '../game/turning.js';

export function turnFaceDown(game: Game, action: ObjectAction): Outcome {
  const [piece, player] = game.subjectOf(action);
  const values = { object: piece };
  if (piece.zone !== 'BATTLEFIELD') return noEffect(say('notAPermanent', values), 'turned-down-by-effect');
  const bar = barToTurningDown(piece);
  if (bar) return bar;
  turnDown(game, [piece], player);
  return applied(say('turnedDown', values), 'turned-down-by-effect', 'face-down-body');
}
