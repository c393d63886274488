import type { CastFaceDownAction } from '../action.js';
import {
  adjustCost,
  banRefusal,
  leaveToCast,
  putOnStack,
  timingRefusal,
  topRefusal,
  zoneRefusal,
} from '../game/casting.js';
import { faceDownBody } from '../game/copiable.js';
import type { Game } from '../game/game.js';
import { applied, illegal, needsInfo, type Outcome, say } from '../game/outcome.js';
import { pay } from '../game/payment.js';
import { type Piece, UNAIMED } from '../game/pieces.js';
import type { Cost } from '../oracle/cost.js';
import type { Described } from '../oracle/filter.js';
import type { FaceDownCause } from '../table.js';

const THREE: Cost = { mana: { generic: 3, xs: 0, symbols: [] } };

function permission(game: Game, piece: Piece, using: FaceDownCause | undefined): 'MORPH' | 'DISGUISE' | Outcome {
  const values = { object: piece };
  if (using && using !== 'MORPH' && using !== 'DISGUISE') return illegal(say('notAWayToCast'), 'no-permission');
  const card = piece.read(game).printed?.front;
  if (!card?.known) {
    if (using) game.assume('keywordTakenOnTrust', values, piece);
    return using ?? needsInfo(piece, 'no-permission', 'morph-cast', 'disguise-cast');
  }
  const keywords = card.abilities.flatMap(({ faceDown, keyword }) =>
    faceDown?.keyword === 'DISGUISE' ? 'DISGUISE' : faceDown || keyword === 'spellmorph' ? 'MORPH' : [],
  );
  const keyword = keywords.find((each) => !using || each === using);
  if (keyword) return keyword;
  const key = keywords.length === 0 ? 'noPermission' : using === 'MORPH' ? 'hasNoMorph' : 'hasNoDisguise';
  return illegal(say(key, values), 'no-permission');
}

/** The card's own flash, colors and costs are hidden by the time that they would matter. */
function asSpell(piece: Piece, controller: string, faceDown: FaceDownCause): Described {
  return { now: faceDownBody(faceDown), controller, owner: piece.owner, faceDown, tapped: false };
}

/** A spell has one alternative cost at most. */
const freeRefusal = (game: Game, piece: Piece, player: string): Outcome | undefined =>
  piece.zone !== 'HAND' && leaveToCast(game, piece, player)?.hook === 'free'
    ? illegal(say('freeIsFaceUp', { object: piece }), 'may-cast')
    : undefined;

export function castFaceDown(game: Game, action: CastFaceDownAction): Outcome {
  const [piece, player] = game.subjectOf(action);
  const plain = asSpell(piece, player, 'MORPH');
  const untimely =
    zoneRefusal(game, piece, player) ??
    freeRefusal(game, piece, player) ??
    topRefusal(game, piece, plain) ??
    timingRefusal(game, plain) ??
    banRefusal(game, plain);
  if (untimely) {
    untimely.basis = [...untimely.basis, 'face-down-spell', 'morph-cast', 'disguise-cast'];
    return untimely;
  }
  const cause = permission(game, piece, action.using ?? undefined);
  if (typeof cause !== 'string') return cause;
  const purpose = { kind: 'cast', object: asSpell(piece, player, cause) } as const;
  const adjustment = adjustCost(game, piece, purpose.object);
  const bill = {
    payer: player,
    source: piece,
    cost: THREE,
    adjustment,
    given: {},
    xRule: 'x-in-spell',
    purpose,
  } as const;
  const { mana = '', refusal } = pay(game, bill);
  if (!refusal) {
    game.cite('face-down-body');
    if (cause === 'DISGUISE') game.cite('disguise-ward');
    putOnStack(game, piece, player, UNAIMED, cause);
  }
  const result = refusal ?? applied(say(`castWith${cause}`, { player, object: piece, cost: mana }));
  result.basis = [...result.basis, cause === 'MORPH' ? 'morph-cast' : 'disguise-cast', 'face-down-spell'];
  result.cost = mana;
  return result;
}
