import type { ActivateAction } from '../action.js';
import { isSorceryTime, splitSecondRefusal } from '../game/casting.js';
import { addCounters, changeCounters } from '../game/counters.js';
import { sacrifice } from '../game/destruction.js';
import type { Game } from '../game/game.js';
import { applyLayers } from '../game/layers.js';
import { applied, caught, illegal, needsChoice, needsInfo, type Outcome, say, unsupported } from '../game/outcome.js';
import { type Bill, pay } from '../game/payment.js';
import { countersOf, NONE, type Piece } from '../game/pieces.js';
import { noticeTargets } from '../game/settle-targets.js';
import { setTapped } from '../game/tapping.js';
import { notice, waitingFor } from '../game/triggers.js';
import { send } from '../game/zones.js';
import { type Ability, worksWhereItIs } from '../oracle/ability.js';
import type { Activation } from '../oracle/activation.js';
import { type Characteristics, isCreature } from '../oracle/characteristics.js';
import type { Cost } from '../oracle/cost.js';
import { readGranted } from '../oracle/read-abilities.js';
import { hasKeyword } from '../oracle/traits.js';
import { BASIC_LAND_TYPES, COLORS } from '../oracle/words.js';
import type { Zone } from '../table.js';
import { effectOfAbility, scriptsOf } from '../wordings/effect.js';
import { castingWithin } from './cast-face-up.js';
import { announce, follow, resolutionOf } from './follow.js';

/** Each text once. A basic land type brings its mana ability, printed or not. */
export function activatedAbilities({ abilities, subtypes }: Characteristics, zone: Zone): Ability[] {
  const intrinsic = [...BASIC_LAND_TYPES].flatMap((type, at) =>
    subtypes.includes(type) ? readGranted(`{T}: Add {${COLORS[at]}}.`) : NONE,
  );
  return [...abilities, ...intrinsic].filter(
    (ability, at, all) =>
      ability.activation &&
      (ability.activation.cost?.own?.includes('Discard ~') ? zone === 'HAND' : worksWhereItIs(ability, zone)) &&
      all.findIndex(({ text }) => text === ability.text) === at,
  );
}

function chooseAbility(piece: Piece, now: Characteristics, start: string | undefined): Ability | Outcome {
  const values = { object: piece };
  const all = activatedAbilities(now, piece.zone);
  const exact = all.filter(({ text }) => text === start);
  const [ability, another] =
    exact.length > 0 ? exact : all.filter(({ text }) => text.toLowerCase().startsWith(start?.toLowerCase() ?? ''));
  if (another)
    return needsChoice(
      'ability',
      all.map(({ text }) => text),
      say('chooseAbility', values),
      'activating',
    );
  if (ability) return ability;
  // A keyword that was not read, such as crew, may stand for one.
  return (now.abilities.some(({ unapplied }) => unapplied) ? unsupported : illegal)(
    say('noSuchAbility', values),
    'activating',
  );
}

function timingRefusal(game: Game, piece: Piece, player: string, activation: Activation): Outcome | undefined {
  const values = { object: piece, player };
  const rule = activation.cost?.loyalty === undefined ? 'sorcery-timing' : 'loyalty-ability';
  if ((game.priority ?? player) !== player) return illegal(say('noPriority', values), 'priority', 'activating');
  if ((activation.asSorcery && !isSorceryTime(game, player)) || (activation.onYourTurn && game.activePlayer !== player))
    return illegal(say('notNow', values), rule);
  if (activation.oncePerTurn && game.hasDone('USED', piece.id))
    return illegal(say('alreadyUsed', values), rule === 'loyalty-ability' ? rule : 'activating');
  return activation.addsMana ? undefined : splitSecondRefusal(game);
}

function ownCostRefusal(game: Game, piece: Piece, { own = NONE, loyalty = 0 }: Cost): Outcome | undefined {
  const values = { object: piece };
  const [taps, untaps] = [own.includes('{T}'), own.includes('{Q}')];
  if ((taps && piece.tapped) || (untaps && !piece.tapped))
    return illegal(say(taps ? 'alreadyTapped' : 'alreadyUntapped', values), 'pay-in-full');
  if ((taps || untaps) && isCreature(piece.now) && !hasKeyword(piece.now, 'haste') && game.hasDone('ARRIVED', piece.id))
    return illegal(say('summoningSick', values), 'summoning-sick');
  return countersOf(piece, 'loyalty') + loyalty < 0
    ? illegal(say('tooLittleLoyalty', values), 'pay-in-full', 'loyalty-ability')
    : undefined;
}

/** Gives the cards that it was paid with. The object's own tapping comes first, and its leaving last. */
function payAll(game: Game, bill: Bill): readonly Piece[] {
  const {
    source: piece,
    payer,
    cost: { own = NONE, loyalty = 0 },
  } = bill;
  if (own.includes('{T}') || own.includes('{Q}')) setTapped(game, [piece], own.includes('{T}'));
  if (loyalty < 0) changeCounters(piece, 'loyalty', loyalty);
  else addCounters(game, piece, 'loyalty', loyalty);
  const { cards } = pay(game, bill);
  if (own.includes('Sacrifice ~')) sacrifice(game, [piece], payer);
  if (own.includes('Discard ~')) {
    notice(game, { on: 'discard', pieces: [piece], by: payer });
    send(game, [piece], 'GRAVEYARD');
  }
  if (own.some((part) => part.startsWith('Exile'))) send(game, [piece], 'EXILE');
  applyLayers(game);
  return cards;
}

function payAndStack(
  game: Game,
  { text }: Ability,
  activation: Activation,
  bill: Bill,
  action: ActivateAction,
): Outcome | undefined {
  const { source, payer: controller, cost } = bill;
  const stacked = { source, controller, effect: effectOfAbility(text, source.now.name ?? undefined) };
  const aimed = announce(game, stacked, cost.mana?.xs ? (action.x ?? 0) : undefined, action.targets ?? undefined);
  if (!aimed) return illegal(say('noLegalTarget', { object: source }), 'choosing-targets');
  const waiting = Object.assign(waitingFor(source, controller, text), aimed);
  game.triggers.push(waiting);
  game.record('ACTIVATED', source, controller, 'eventActivated', { player: controller, object: source, text });
  if (activation.oncePerTurn) game.remember('USED', controller, source);
  if (activation.conditional) game.assume('conditionTakenAsMet', { object: source, text });
  waiting.about = payAll(game, bill).map(({ id }) => id);
  notice(game, { on: 'activate', pieces: [source], by: controller });
  noticeTargets(game, waiting.targets, controller);
  if (!activation.addsMana) return undefined;
  game.triggers.pop();
  game.cite('mana-ability');
  follow(
    resolutionOf(game, stacked, waiting, waiting, castingWithin(game, controller)),
    scriptsOf(stacked.effect, aimed.modes),
    NONE,
  );
  return undefined;
}

export function activate(game: Game, action: ActivateAction): Outcome {
  const [piece, player] = game.subjectOf(action);
  const values = { object: piece, player };
  const isOpenToAll = piece.now.abilities.some(({ text }) => text.includes('Any player may activate'));
  if (player !== piece.controller && !isOpenToAll) return illegal(say('onlyControllerActivates', values), 'activating');
  if (piece.zone === 'LIBRARY') return illegal(say('noSuchAbility', values), 'activating');
  if (piece.zone === 'HAND') piece.now = piece.read(game).printed?.front ?? piece.now;
  if (!piece.now.known) return needsInfo(piece, 'activating');
  const ability = chooseAbility(piece, piece.now, action.ability ?? undefined);
  if ('status' in ability) return ability;
  const activation = ability.activation as Activation;
  const { cost, printedCost } = activation;
  if (!cost) return unsupported(say('costNotRead', { object: piece, cost: printedCost }), 'activating');
  const refused = timingRefusal(game, piece, player, activation) ?? ownCostRefusal(game, piece, cost);
  if (refused) return refused;
  game.openField = action.targets ? undefined : 'targets';
  const bill: Bill = {
    payer: player,
    source: piece,
    cost,
    adjustment: 0,
    given: action,
    xRule: 'x-in-spell',
    purpose: { kind: 'other' },
  };
  const { mana, refusal } = pay(game, bill, 'trial');
  const paid = [mana ?? [], cost.words ?? []].flat().join(', ');
  const result =
    refusal ??
    caught(() => payAndStack(game, ability, activation, bill, action)) ??
    applied(say(activation.addsMana ? 'activatedForMana' : 'activated', { ...values, cost: paid }));
  result.basis = [...result.basis, 'activating'];
  result.cost = paid;
  return result;
}
