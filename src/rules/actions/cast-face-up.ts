import type { CastFaceUpAction } from '../action.js';
import {
  adjustCost,
  banRefusal,
  leaveToCast,
  putOnStack,
  splitSecondRefusal,
  timingRefusal,
  topRefusal,
  zoneRefusal,
} from '../game/casting.js';
import type { Game } from '../game/game.js';
import { applied, caught, halt, illegal, needsInfo, type Outcome, say, unsupported } from '../game/outcome.js';
import { type Bill, pay } from '../game/payment.js';
import { isInPlay, type Piece } from '../game/pieces.js';
import { noticeTargets } from '../game/settle-targets.js';
import { loseTargets } from '../game/zones.js';
import type { Characteristics } from '../oracle/characteristics.js';
import type { Cost } from '../oracle/cost.js';
import type { Described } from '../oracle/filter.js';
import { NO_MANA, parseManaCost } from '../oracle/mana.js';
import { effectOfSpell, scriptsOf } from '../wordings/effect.js';
import type { Resolution } from '../wordings/wording.js';
import { announce, specsOf } from './follow.js';

function costOf(game: Game, piece: Piece, card: Characteristics, isFree: boolean): Cost | Outcome {
  const values = { object: piece, cost: card.manaCost ?? '' };
  if (card.types.includes('Land')) return illegal(say('landIsNotCast', values), 'land-is-played');
  if (piece.read(game).card?.layout === 'split') return unsupported(say('splitCardNotCast', values), 'casting');
  if (!isFree && !card.manaCost) return illegal(say('noManaCostToCast', values), 'unpayable');
  const mana = isFree ? NO_MANA : parseManaCost(values.cost);
  if (!mana) return unsupported(say('costNotRead', values), 'casting');
  const additional = card.abilities.find(({ additionalCost }) => additionalCost)?.additionalCost;
  const more = additional?.mana ?? NO_MANA;
  return {
    ...additional,
    mana: { ...mana, generic: mana.generic + more.generic, symbols: [...mana.symbols, ...more.symbols] },
  };
}

function payAndCast(game: Game, card: Characteristics, bill: Bill, action: CastFaceUpAction): Outcome | undefined {
  const { source: piece, payer: player, cost } = bill;
  const x = cost.mana?.xs ? (action.x ?? 0) : undefined;
  // What it may target depends on what it is as a spell, wherever it lies now.
  piece.now = card;
  const aimed = announce(
    game,
    { source: piece, controller: player, effect: effectOfSpell(card) },
    x,
    action.targets ?? undefined,
  );
  if (!aimed) return illegal(say('noLegalTarget', { object: piece }), 'choosing-targets');
  const { cards } = pay(game, bill);
  if ((piece.read(game).card?.faces.length ?? 0) > 1) game.assume('frontFaceCast', { object: piece });
  putOnStack(game, piece, player, aimed);
  loseTargets(game, (id) => cards.some((paid) => paid.id === id));
  noticeTargets(game, piece.targets, player, piece);
  return undefined;
}

/** `refusal` says why the spell may not be cast from where it is, or now. */
function cast(
  game: Game,
  piece: Piece,
  player: string,
  action: CastFaceUpAction,
  isFree: boolean,
  refusal: (spell: Described) => Outcome | undefined,
): Outcome {
  const card = piece.read(game).printed?.front;
  if (!card?.known) return needsInfo(piece, 'casting');
  const cost = costOf(game, piece, card, isFree);
  if ('status' in cost) return cost;
  const manaValue = (card.manaValue ?? 0) + (cost.mana?.xs ?? 0) * (action.x ?? 0);
  const spell: Described = {
    now: { ...card, manaValue },
    controller: player,
    owner: piece.owner,
    faceDown: undefined,
    tapped: false,
  };
  const refused = refusal(spell) ?? banRefusal(game, spell);
  if (refused) return refused;
  const purpose = { kind: 'cast', object: spell } as const;
  const bill: Bill = {
    payer: player,
    source: piece,
    cost,
    adjustment: adjustCost(game, piece, spell),
    given: action,
    xRule: 'x-in-spell',
    purpose,
  };
  const trial = pay(game, bill, 'trial');
  const mana = trial.mana ?? '';
  const result =
    trial.refusal ??
    caught(() => payAndCast(game, card, bill, action)) ??
    applied(say(isFree ? 'castFree' : 'castFaceUp', { player, object: piece, cost: mana }));
  result.basis = cost.words ? ['additional-cost', ...result.basis, 'casting'] : [...result.basis, 'casting'];
  result.cost = mana;
  result.additionalCost = cost.words ?? null;
  return result;
}

export function castFaceUp(game: Game, action: CastFaceUpAction): Outcome {
  const [piece, player] = game.subjectOf(action);
  const isDeclaredFree = action.withoutPayingManaCost === true;
  const misplaced = isDeclaredFree && !isInPlay(piece) ? undefined : zoneRefusal(game, piece, player);
  if (misplaced) return misplaced;
  game.openField = action.targets ? undefined : 'targets';
  const isFree = isDeclaredFree || leaveToCast(game, piece, player)?.hook === 'free';
  return cast(game, piece, player, action, isFree, (spell) => {
    if (!isDeclaredFree) return topRefusal(game, piece, spell) ?? timingRefusal(game, spell);
    if (piece.zone !== 'HAND' || piece.owner !== player || timingRefusal(game, spell))
      game.assume('effectAllowsCast', { object: piece });
    return splitSecondRefusal(game);
  });
}

/** What a resolving text needs to know of casting. A card that can't be cast stays where it is. */
export const castingWithin = (game: Game, player: string): Resolution['casting'] => ({
  specsOf: (spell) => specsOf(scriptsOf(effectOfSpell(spell.now), spell.modes)),
  castFree(piece) {
    game.openField = undefined;
    const result = cast(game, piece, player, { object: piece.id }, true, () => undefined);
    if (result.asks === 'payWith' || result.status === 'UNSUPPORTED') game.assume('freeCastLeft', { object: piece });
    else if (result.status === 'NEEDS_CHOICE' || result.status === 'NEEDS_INFO') halt(result);
  },
});
