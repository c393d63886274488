// Judges one action: whether its player may act, the action itself, then what the game does by itself.

import type { ActionKind, Actions } from '../action.js';
import { refuseLeftovers } from '../game/choices.js';
import type { Game } from '../game/game.js';
import { caught, illegal, type Outcome, say, unsupported } from '../game/outcome.js';
import { performStateBasedActions } from '../game/state-based.js';
import { stackPending } from '../game/triggers.js';
import { LIMITS } from '../table.js';
import { activate } from './activate.js';
import { castFaceDown } from './cast-face-down.js';
import { castFaceUp } from './cast-face-up.js';
import { compareNames } from './compare-names.js';
import { endTurn } from './end-turn.js';
import { endGame, leaveGame } from './leave-game.js';
import { look } from './look.js';
import { cloak, manifest, manifestDread } from './manifest.js';
import { move } from './move.js';
import { closeTargets, openTargets } from './open-targets.js';
import { resolveTop } from './resolve-top.js';
import { target } from './target.js';
import { transform } from './transform.js';
import { turnFaceDown } from './turn-face-down.js';
import { turnFaceUp } from './turn-face-up.js';
import { markUntargeted } from './untargeted.js';

export const JUDGES: { readonly [Kind in ActionKind]: (game: Game, action: Actions[Kind]) => Outcome } = {
  castFaceDown,
  castFaceUp,
  activate,
  resolveTop,
  manifest,
  cloak,
  manifestDread,
  turnFaceUp,
  turnFaceDown,
  transform,
  move,
  look,
  target,
  compareNames,
  endTurn,
  leaveGame,
  endGame,
};

const ALLOWED_AFTER_THE_END: readonly ActionKind[] = ['look', 'compareNames', 'endGame'];
const BY_THE_ACTIVE_PLAYER: readonly ActionKind[] = ['manifest', 'cloak', 'manifestDread', 'leaveGame'];

function outOfGameRefusal(game: Game, kind: ActionKind, action: object): Outcome | undefined {
  if (game.isOver) return ALLOWED_AFTER_THE_END.includes(kind) ? undefined : illegal(say('gameIsOver'), 'game-over');
  const { player: named, objects } = action as Actions['manifest'];
  const player = named ?? (BY_THE_ACTIVE_PLAYER.includes(kind) && !objects?.length ? game.activePlayer : undefined);
  return player !== undefined && game.seat(player).lost
    ? illegal(say('hasLeft', { player }), 'leaving-player')
    : undefined;
}

function judge<Kind extends ActionKind>(game: Game, kind: Kind, action: Actions[Kind]): Outcome {
  const open = openTargets(game, kind);
  const outcome = outOfGameRefusal(game, kind, action) ?? JUDGES[kind](game, action);
  if (outcome.status !== 'APPLIED') return outcome;
  const overflows =
    !performStateBasedActions(game) ||
    game.triggers.length + game.pending.length > LIMITS.triggers ||
    game.effects.length > LIMITS.effects ||
    game.deeds.length > LIMITS.deeds ||
    game.pieces.some(({ counters }) => counters.length > LIMITS.entries);
  if (overflows) return unsupported(say('pastLimits'), ...outcome.basis, 'triggering');
  refuseLeftovers(game);
  closeTargets(game, open);
  markUntargeted(game);
  stackPending(game);
  return outcome;
}

/** Unless the outcome is APPLIED, the game may be half changed, and must be thrown away. */
export const perform = <Kind extends ActionKind>(game: Game, kind: Kind, action: Actions[Kind]): Outcome =>
  caught(() => judge(game, kind, action));
