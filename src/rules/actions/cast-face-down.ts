import type { CastFaceDownAction } from '../action.js';
import { costAdjustment, putOnStack, timingRefusal, zoneRefusal } from '../game/casting.js';
import { ownCharacteristics } from '../game/copiable.js';
import type { Game } from '../game/game.js';
import { applied, illegal, needsInfo, type Outcome, say } from '../game/outcome.js';
import { pay } from '../game/payment.js';
import { NONE, type Piece } from '../game/pieces.js';
import type { Cost } from '../oracle/cost.js';
import type { Described } from '../oracle/filter.js';
import type { FaceDownCause } from '../table.js';

const THREE: Cost = { mana: { generic: 3, xs: 0, symbols: [] } };

function permission(game: Game, piece: Piece, using: FaceDownCause | undefined): 'MORPH' | 'DISGUISE' | Outcome {
  const values = { object: piece };
  if (using && using !== 'MORPH' && using !== 'DISGUISE') return illegal(say('notAWayToCast'), 'no-permission');
  game.consult(piece);
  const card = piece.printed?.front;
  if (!card?.known) {
    if (using) game.assume('keywordTakenOnTrust', values, piece);
    return using ?? needsInfo(piece, 'no-permission', 'morph-cast', 'disguise-cast');
  }
  const keywords = card.abilities.flatMap(({ faceDown }) =>
    faceDown ? (faceDown.keyword === 'DISGUISE' ? 'DISGUISE' : 'MORPH') : [],
  );
  const keyword = keywords.find((each) => !using || each === using);
  if (keyword) return keyword;
  const key = keywords.length === 0 ? 'noPermission' : using === 'MORPH' ? 'hasNoMorph' : 'hasNoDisguise';
  return illegal(say(key, values), 'no-permission');
}

/** The card's own flash, colors and costs are hidden by the time that they would matter. */
function asSpell(piece: Piece, controller: string, faceDown: FaceDownCause): Described {
  return { now: ownCharacteristics({ ...piece, faceDown }), controller, faceDown, tapped: false };
}

export function castFaceDown(game: Game, action: CastFaceDownAction): Outcome {
  const [piece, player] = game.subjectOf(action);
  const untimely = zoneRefusal(game, piece, player) ?? timingRefusal(game, asSpell(piece, player, 'MORPH'));
  if (untimely) {
    untimely.basis = [...untimely.basis, 'face-down-spell', 'morph-cast', 'disguise-cast'];
    return untimely;
  }
  const cause = permission(game, piece, action.using ?? undefined);
  if (typeof cause !== 'string') return cause;
  const adjustment = costAdjustment(game, asSpell(piece, player, cause));
  const bill = { payer: player, source: piece, cost: THREE, adjustment, given: {}, xRule: 'x-in-spell' } as const;
  const { mana = '', refusal } = pay(game, bill);
  if (!refusal) {
    game.cite('face-down-body');
    if (cause === 'DISGUISE') game.cite('disguise-ward');
    putOnStack(game, piece, { controller: player, faceDown: cause, targets: NONE, x: undefined });
  }
  const result = refusal ?? applied(say(`castWith${cause}`, { player, object: piece, cost: mana }));
  result.basis = [...result.basis, cause === 'MORPH' ? 'morph-cast' : 'disguise-cast', 'face-down-spell'];
  result.cost = mana;
  return result;
}
