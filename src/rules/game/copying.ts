// A copy takes what its model is before any other effect, which for a face-down permanent is the nameless body.
import { LIMITS } from '../table.js';
import { describeFaceDown, ownCharacteristics } from './copiable.js';
import { effectOf } from './effects.js';
import type { Game } from './game.js';
import { reaches } from './layered.js';
import { halt, needsInfo } from './outcome.js';
import type { Piece, Stated } from './pieces.js';

/** How an effect names what the model is, which may itself be a copy. */
function nameModel(model: Piece, copied: Stated | undefined): Stated {
  const { reference, token, printed } = model.inView;
  const becomes = describeFaceDown(model) ?? (copied ? copied.becomes : token);
  if (becomes) return { becomes };
  const shown = model.transformed
    ? printed?.back?.name
    : reference === printed?.back?.name
      ? printed?.front.name
      : reference;
  const becomesCopyOf = copied?.becomesCopyOf ?? shown;
  return becomesCopyOf ? { becomesCopyOf } : halt(needsInfo(model, 'face-down-copy'));
}

/** `terms` say how long it lasts, and what it has besides. */
export function becomeCopies(game: Game, pieces: readonly Piece[], model: Piece, terms: Stated): void {
  if (pieces.length === 0) return;
  const copied = game.effects.findLast((each) => each.copies && each.pieces.includes(model) && reaches(each, model));
  const stated = { ...terms, ...nameModel(model, copied?.stated) };
  // What the model's own copy effect gave it as an exception is copied too.
  const besides = model.faceDown ? undefined : copied?.stated.gainsAbilities;
  if (besides) {
    stated.gainsAbilities = [...besides, ...(terms.gainsAbilities ?? [])].slice(0, LIMITS.entries);
    stated.onlyWhile = 'FACE_UP';
  }
  if (model.faceDown || pieces.some(({ faceDown }) => faceDown)) game.cite('face-down-copy');
  const card = model.transformed ? ownCharacteristics(model) : model.inView.printed?.front;
  game.effects.push(effectOf(stated, pieces, stated.becomes ? undefined : (copied?.copies ?? card)));
  for (const object of pieces) game.record('CHANGED', object, object.controller, 'eventCopy', { object, model });
}

const choosesSize = ({ now }: Piece): boolean => now.abilities.some(({ arrival }) => arrival?.effect.kind === 'size');

/** A size that was chosen as the model arrived is copied, unless the copy arrives too and chooses its own. */
export function copyChosenSize(game: Game, pieces: readonly Piece[], model: Piece, terms: Stated): void {
  for (const object of pieces) if (choosesSize(object)) game.assume('sizeKept', { object });
  const chosen = game.effects.find(
    ({ stated, pieces }) => stated.untilTurnedFaceDown && stated.setsPowerToughness && pieces.includes(model),
  )?.stated;
  if (chosen && choosesSize(model) && pieces.length > 0)
    game.effects.unshift(
      effectOf({ ...terms, onlyWhile: 'FACE_UP', setsPowerToughness: chosen.setsPowerToughness }, pieces),
    );
}
