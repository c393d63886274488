// What happens as a permanent enters or is turned face up, without the stack.

import { isDoubleFaced } from '../card.js';
import type { Ability } from '../oracle/ability.js';
import type { ArrivalEffect } from '../oracle/arrival.js';
import { isCreature } from '../oracle/characteristics.js';
import { matches } from '../oracle/filter.js';
import type { Counter } from '../table.js';
import { noteUnapplied } from './assumptions.js';
import { attach, barsToAttaching, isAura } from './attachments.js';
import { ask } from './choices.js';
import { becomeCopies } from './copying.js';
import { addCounters } from './counters.js';
import { tally } from './counting.js';
import { effectOf, renewTimestamp } from './effects.js';
import { arriveUnder, modifyEntering } from './entering.js';
import { layFaceDown } from './face-down-entry.js';
import type { Game } from './game.js';
import { applyLayers } from './layers.js';
import { halt, illegal, say } from './outcome.js';
import { NONE, type Piece } from './pieces.js';
import { notice } from './triggers.js';
import { relocate } from './zones.js';

const DECLINE = 'NONE';

function optionsOf(game: Game, piece: Piece, effect: ArrivalEffect): readonly string[] {
  if (effect.kind === 'size') return effect.sizes;
  const isFit = (other: Piece): boolean =>
    other !== piece &&
    (effect.kind === 'copy'
      ? matches(effect.of, other, piece.controller, piece) === true
      : isCreature(other.now) && barsToAttaching(game, piece, other.id).length === 0);
  return [...game.in('BATTLEFIELD').flatMap((other) => (isFit(other) ? other.id : [])), DECLINE];
}

function applyChoice(game: Game, piece: Piece, { text }: Ability, effect: ArrivalEffect, given?: string): void {
  const options = optionsOf(game, piece, effect);
  if (given !== undefined && !options.includes(given))
    halt(illegal(say('illegalChoice', { choice: given }), 'as-turned-up'));
  const values = { object: piece, player: piece.controller, text };
  const question = { player: piece.controller, options, reason: say('chooseFor', values), usual: NONE };
  const choice = given ?? ask(game, { ...question, basis: 'as-turned-up', note: say('choiceNotMade', values) })[0];
  if (choice === undefined || choice === DECLINE) return;
  if (effect.kind === 'copy') {
    if (effect.lasts && isAura(game.piece(choice))) game.assume('auraCopied', { object: piece });
    becomeCopies(game, [piece], game.piece(choice), {
      ...(!effect.lasts && { untilTurnedFaceDown: true }),
      ...(effect.gains && { gainsAbilities: [effect.gains] }),
    });
  } else if (effect.kind === 'attach') attach(game, piece, choice);
  else {
    const [power = 0, toughness = 0] = choice.split('/').map(Number);
    // It is what the card now is, so every other effect applies on top.
    game.effects.unshift(effectOf({ untilTurnedFaceDown: true, setsPowerToughness: { power, toughness } }, [piece]));
  }
}

function turnOthersDown(game: Game, source: Piece): void {
  const others = game.in('BATTLEFIELD').filter((piece) => piece !== source && !piece.faceDown && isCreature(piece.now));
  const isTwoFaced = ({ inView: { card } }: Piece): boolean => card !== undefined && isDoubleFaced(card);
  if (others.some(isTwoFaced)) game.cite('double-faced-stays-up');
  const turning = others.filter((piece) => piece.inView.card && !piece.isToken && !isTwoFaced(piece));
  if (turning.length > 0) game.cite('turned-down-by-effect');
  layFaceDown(game, turning, source.controller);
}

export interface Answers {
  readonly x: number | undefined;
  readonly choice: string | undefined;
}

function applyArrival(game: Game, piece: Piece, ability: Ability, effect: ArrivalEffect, { x, choice }: Answers): void {
  if (effect.kind === 'tapped') piece.tapped = true;
  else if (effect.kind === 'turnOthersDown') turnOthersDown(game, piece);
  else if (effect.kind === 'counters') {
    const { amount } = effect;
    const count = typeof amount === 'object' ? tally(game, amount, piece.controller, piece).sure : amount;
    addCounters(game, piece, effect.counter, count === 'X' ? (x ?? 0) : count);
  } else applyChoice(game, piece, ability, effect, choice);
}

/** One that makes it a copy brings in those of what it copies. Tells whether there were any. */
export function applyArrivals(game: Game, piece: Piece, when: 'onEntering' | 'onTurningUp', given: Answers): boolean {
  const done: Ability[] = [];
  let answers = given;
  for (;;) {
    const ability = piece.now.abilities.find((each) => each.arrival?.[when] && !done.includes(each));
    if (!ability?.arrival) return done.length > 0;
    done.push(ability);
    applyArrival(game, piece, ability, ability.arrival.effect, answers);
    if (ability.arrival.effect.kind === 'copy') answers = { x: undefined, choice: undefined };
    applyLayers(game);
  }
}

export interface Entry {
  /** What it enters attached to. */
  readonly host?: string | undefined;
  readonly tapped?: boolean;
  readonly counter?: Counter | undefined;
}

/** Puts known cards or new tokens onto the battlefield face up, all at once. */
export function enterFaceUp(
  game: Game,
  pieces: readonly Piece[],
  controller: string,
  { host, tapped, counter }: Entry = {},
): void {
  const x = pieces[0]?.x;
  relocate(game, pieces, 'BATTLEFIELD');
  for (const piece of pieces) arriveUnder(game, piece, controller);
  applyLayers(game);
  for (const piece of pieces) {
    piece.tapped = tapped === true;
    renewTimestamp(game, piece);
    game.record('ENTERED', piece, controller, 'eventEntered', { object: piece, player: controller });
    if (host !== undefined) attach(game, piece, host);
    if (counter) addCounters(game, piece, counter.kind, counter.count, pieces);
    // What enters along with it is not there yet, to be counted, copied or turned face down.
    const all = game.pieces;
    if (pieces.length > 1 && piece.now.abilities.some(({ arrival }) => arrival))
      game.pieces = all.filter((other) => other === piece || !pieces.includes(other));
    applyArrivals(game, piece, 'onEntering', { x, choice: undefined });
    game.pieces = all;
    const { startingCounters, types } = piece.now;
    const kind = types.includes('Battle') ? 'defense' : 'loyalty';
    addCounters(game, piece, kind, startingCounters === 'X' ? (x ?? 0) : Number(startingCounters) || 0);
  }
  applyLayers(game);
  for (const piece of pieces) noteUnapplied(game, piece, true);
  modifyEntering(game, pieces);
  notice(game, { on: 'enters', pieces, x });
}
