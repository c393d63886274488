import type { Actions } from '../action.js';
import { enterFaceUp } from '../game/arrival.js';
import { enterFaceDown } from '../game/face-down-entry.js';
import type { Game } from '../game/game.js';
import { applied, illegal, needsInfo, noEffect, type Outcome, say, unsupported } from '../game/outcome.js';
import { isInPlay, type Piece } from '../game/pieces.js';
import { send } from '../game/zones.js';
import { isInstantOrSorcery } from '../oracle/characteristics.js';
import { hasKeyword } from '../oracle/traits.js';

function putOntoBattlefield(game: Game, piece: Piece): Outcome {
  const values = { object: piece, player: piece.controller };
  if (piece.faceDown && piece.zone === 'STACK') {
    enterFaceDown(game, [piece], piece.controller, piece.faceDown);
    return applied(say('eventEnteredFaceDown', values), 'enters-face-down');
  }
  game.consult(piece);
  const card = piece.printed?.front;
  if (!card?.known) return needsInfo(piece, 'changing-zones');
  if (isInstantOrSorcery(card)) return noEffect(say('instantCannotEnter', values), 'instant-cannot-enter');
  if (card.subtypes.includes('Aura')) return unsupported(say('auraNotPlaced', values), 'changing-zones');
  enterFaceUp(game, piece, piece.controller);
  return applied(say('eventEntered', values), 'changing-zones');
}

export function move(game: Game, action: Actions['move']): Outcome {
  const [piece] = game.subjectOf(action);
  const { to } = action;
  const values = { object: piece, player: piece.owner };
  if (to === piece.zone) return noEffect(say('alreadyThere', values), 'changing-zones');
  if (to === 'STACK') return illegal(say('onlyCastOntoStack', values), 'casting');
  if (to === 'BATTLEFIELD') return putOntoBattlefield(game, piece);
  if (to === 'GRAVEYARD' && piece.zone === 'BATTLEFIELD' && hasKeyword(piece.now, 'indestructible'))
    game.assume('notDestroyed', values);
  if (to === 'LIBRARY') game.assume('putOnTop', values);
  const isRevealed = piece.faceDown !== undefined && isInPlay(piece);
  send(game, [piece], to);
  game.cite('changing-zones');
  return applied(say(isRevealed ? 'movedAndRevealed' : `eventTo${to}`, values));
}
