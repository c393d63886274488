import type { ObjectAction } from '../action.js';
import type { Game } from '../game/game.js';
import { applyLayers } from '../game/layers.js';
import { applied, needsInfo, noEffect, type Outcome, say } from '../game/outcome.js';
import { notice } from '../game/triggers.js';
import { isInstantOrSorcery } from '../oracle/characteristics.js';

export function transform(game: Game, action: ObjectAction): Outcome {
  const [piece, player] = game.subjectOf(action);
  const values = { object: piece };
  if (piece.zone !== 'BATTLEFIELD') return noEffect(say('notAPermanent', values), 'transforming');
  if (piece.faceDown)
    return noEffect(say('faceDownCannotTransform', values), 'double-faced-manifested', 'transforming');
  const { printed } = piece.inView;
  if (!printed) return needsInfo(piece, 'transforming');
  const { front, back } = printed;
  if (!back || isInstantOrSorcery(piece.transformed ? front : back))
    return noEffect(say('nothingToTransformInto', values), 'nothing-to-transform');
  piece.transformed = !piece.transformed;
  applyLayers(game);
  game.record('TRANSFORMED', piece, player, 'eventTransformed', values);
  notice(game, { on: 'transforms', pieces: [piece], by: player });
  return applied(say('eventTransformed', values), 'transforming');
}
