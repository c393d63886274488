import type { Actions } from '../action.js';
import { mayEnter } from '../game/entering.js';
import { enterFaceDown } from '../game/face-down-entry.js';
import type { Game } from '../game/game.js';
import { applied, illegal, needsInfo, noEffect, type Outcome, say } from '../game/outcome.js';
import { isInPlay, type Piece } from '../game/pieces.js';
import { putOntoBattlefield } from '../game/placing.js';
import { send } from '../game/zones.js';
import { isInstantOrSorcery } from '../oracle/characteristics.js';
import { hasKeyword } from '../oracle/traits.js';

function enter(game: Game, piece: Piece): Outcome {
  const values = { object: piece, player: piece.controller };
  if (piece.faceDown && piece.zone === 'STACK') {
    enterFaceDown(game, [piece], piece.controller, piece.faceDown);
    return applied(say('eventEnteredFaceDown', values), 'enters-face-down');
  }
  const card = piece.read(game).printed?.front;
  if (!card?.known) return needsInfo(piece, 'changing-zones');
  if (isInstantOrSorcery(card)) return noEffect(say('instantCannotEnter', values), 'instant-cannot-enter');
  if (!mayEnter(game, piece, card)) return noEffect(say('cannotEnter', values), 'cannot-turn-up');
  putOntoBattlefield(game, [piece], piece.controller);
  if (piece.zone !== 'BATTLEFIELD') return noEffect(say('nothingToEnchant', values), 'aura-placed');
  return applied(say('eventEntered', values), 'changing-zones');
}

export function move(game: Game, action: Actions['move']): Outcome {
  const [piece] = game.subjectOf(action);
  const { to } = action;
  const values = { object: piece, player: piece.owner };
  // Release 0.1.0 left ward's countering to the caller, whose program may still send this move afterwards.
  if (to === piece.zone && game.hasDone('COUNTERED', piece.id))
    return applied(say('eventCountered', values), 'countering');
  if (to === piece.zone) return noEffect(say('alreadyThere', values), 'changing-zones');
  if (to === 'STACK') return illegal(say('onlyCastOntoStack', values), 'casting');
  if (to === 'BATTLEFIELD') return enter(game, piece);
  if (to === 'GRAVEYARD' && piece.zone === 'BATTLEFIELD' && hasKeyword(piece.now, 'indestructible'))
    game.assume('notDestroyed', values);
  if (to === 'LIBRARY') game.assume('putOnTop', values);
  const isRevealed = piece.faceDown !== undefined && isInPlay(piece);
  send(game, [piece], to);
  game.cite('changing-zones');
  return applied(say(isRevealed ? 'movedAndRevealed' : `eventTo${to}`, values));
}
