// What is left of an outcome whose details rest on a card that the viewer may not see.

import type { ActionKind } from '../action.js';
import { rulesOfCause } from '../actions/turn-face-up.js';
import type { Basis } from '../citations.js';
import type { Game } from '../game/game.js';
import { type Outcome, outcome, say } from '../game/outcome.js';
import type { Piece } from '../game/pieces.js';

const GENERAL_RULES: { readonly [Kind in ActionKind]?: readonly Basis[] } = {
  castFaceDown: ['no-permission', 'morph-cast', 'disguise-cast', 'face-down-spell'],
  castFaceUp: ['casting'],
  activate: ['activating'],
  turnFaceUp: ['special-action', 'only-what-allows-it'],
  compareNames: ['no-name'],
  move: ['changing-zones'],
};

/** `subject` is as it was before the action. Only its face-down cause is used, and that is public. */
export function statusAlone({ status }: Outcome, kind: ActionKind, subject: Piece | undefined): Outcome {
  const ofCause = kind === 'turnFaceUp' && subject?.faceDown ? rulesOfCause(subject.faceDown) : [];
  return outcome(status, say(`hidden${status}`), [...ofCause, ...(GENERAL_RULES[kind] ?? ['resolving'])]);
}

/** Whatever an ability did would tell which card it was read from, so the viewer only sees it leave the stack. */
export function resolveUnseen(game: Game, place: number): Outcome {
  game.triggers.splice(place, 1);
  game.priority = undefined;
  return outcome('APPLIED', say('hiddenAbilityResolves'), ['resolving']);
}
