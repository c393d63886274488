import type { ObjectAction } from '../action.js';
import type { Game } from '../game/game.js';
import { applied, illegal, type Outcome, say } from '../game/outcome.js';
import { isInPlay } from '../game/pieces.js';
import { sightOf } from '../game/visibility.js';

export function look(game: Game, action: ObjectAction): Outcome {
  const [piece, player] = game.subjectOf(action);
  const values = { object: piece, player };
  const isFaceDown = piece.faceDown !== undefined && isInPlay(piece);
  if (!sightOf(game, player)(piece))
    return isFaceDown
      ? illegal(say('mayNotLook', values), 'look-at-others')
      : illegal(say('inHiddenZone', values), 'hidden-zones');
  game.record('LOOKED', piece, player, 'eventLooked', values);
  if (!isFaceDown) return applied(say('looksAtOpenCard', values), 'hidden-zones');
  game.cite('face-down-body');
  if (piece.altered) game.cite('effects-apply-on-top');
  return player === piece.controller
    ? applied(say('looksAtOwn', values), 'look-at-own')
    : applied(say('looksByEffect', values), 'look-at-others');
}
