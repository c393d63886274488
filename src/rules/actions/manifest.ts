import type { ChoiceAction, PutFaceDownAction } from '../action.js';
import { dread, enterFaceDown } from '../game/face-down-entry.js';
import type { Game } from '../game/game.js';
import { applied, illegal, noEffect, type Outcome, say } from '../game/outcome.js';
import { isInPlay, NONE } from '../game/pieces.js';
import { topOfLibrary } from '../game/visibility.js';

function putFaceDown(game: Game, action: PutFaceDownAction, cause: 'MANIFEST' | 'CLOAK'): Outcome {
  const topic = cause === 'CLOAK' ? 'cloak' : 'manifest';
  const named = action.objects?.map((id) => game.piece(id)) ?? [];
  const player = action.player ?? named[0]?.controller ?? game.activePlayer;
  const inPlay = named.find(isInPlay);
  if (inPlay) return illegal(say('alreadyInPlay', { object: inPlay }), topic);
  const count = named.length || (action.count ?? 1);
  const pieces = named.length > 0 ? named : game.in('LIBRARY', player).slice(0, count);
  const [first] = pieces;
  if (!first) return noEffect(say(count > 0 ? 'emptyLibrary' : 'noCards', { player }), topic, 'as-much-as-possible');
  if (pieces.length < count) game.cite('as-much-as-possible');
  const entered = enterFaceDown(game, pieces, player, cause);
  const [object] = entered;
  if (!object) return noEffect(say('cannotEnter', { object: first }), topic, 'cannot-turn-up');
  const values = { player, object, count: entered.length };
  return applied(say(entered.length === 1 ? `putOneBy${cause}` : `putSeveralBy${cause}`, values), topic);
}

export const manifest = (game: Game, action: PutFaceDownAction): Outcome => putFaceDown(game, action, 'MANIFEST');

export const cloak = (game: Game, action: PutFaceDownAction): Outcome => putFaceDown(game, action, 'CLOAK');

export function manifestDread(game: Game, action: ChoiceAction): Outcome {
  const player = action.player ?? game.activePlayer;
  game.chosen = action.choose ?? NONE;
  game.openField = 'choose';
  const top = topOfLibrary(game, player);
  const [object] = dread(game, player);
  if (game.chosen.length > 0) return illegal(say('notAmongTopTwo', { player }), 'manifest-dread');
  if (object) return applied(say('dreadManifests', { player, object }), 'manifest-dread');
  if (top) return applied(say('eventDread', { player }), 'manifest-dread');
  if (game.pending.length > 0) return applied(say('dreadOnlyTriggers', { player }), 'dread-still-triggers');
  return noEffect(say('emptyLibrary', { player }), 'dread-short-library');
}
