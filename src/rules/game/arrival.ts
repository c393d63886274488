// What happens as a permanent enters or is turned face up, without the stack.

import { isDoubleFaced, isToken } from '../card.js';
import type { Ability } from '../oracle/ability.js';
import type { ArrivalEffect } from '../oracle/arrival.js';
import { isCreature } from '../oracle/characteristics.js';
import { readGranted } from '../oracle/read-abilities.js';
import { attach, barsToAttaching } from './attachments.js';
import { ownCharacteristics } from './copiable.js';
import { addCounters } from './counters.js';
import { tally } from './counting.js';
import { layFaceDown } from './face-down-entry.js';
import type { Game } from './game.js';
import { reaches } from './layered.js';
import { applyLayers } from './layers.js';
import { illegal, type Outcome, say, unsupported } from './outcome.js';
import type { Piece } from './pieces.js';
import { notice } from './triggers.js';
import { relocate } from './zones.js';

const DECLINE = 'NONE';

function becomeCopy(game: Game, piece: Piece, model: Piece, gains: string | undefined): Outcome | undefined {
  const copied = game.effects.findLast((each) => each.copies && each.pieces.includes(model) && reaches(each, model));
  const becomesCopyOf = copied?.stated.becomesCopyOf ?? model.reference;
  // An effect names what it copies by a card, and these have none to name.
  if (model.faceDown || model.transformed || !becomesCopyOf)
    return unsupported(say('cannotCopy', { object: model }), 'face-down-copy');
  game.effects.push({
    stated: { untilTurnedFaceDown: true, ...(gains && { gainsAbilities: [gains] }), becomesCopyOf },
    change: gains ? { gains: readGranted(gains) } : {},
    copies: copied?.copies ?? ownCharacteristics(model),
    pieces: [piece],
  });
  return undefined;
}

function applyChoice(game: Game, piece: Piece, effect: ArrivalEffect, choice: string): Outcome | undefined {
  const refusal = illegal(say('illegalChoice', { choice }), 'as-turned-up');
  if (effect.kind === 'size') {
    if (!effect.sizes.includes(choice)) return refusal;
    const [power = 0, toughness = 0] = choice.split('/').map(Number);
    const sets = { power, toughness };
    const stated = { untilTurnedFaceDown: true, setsPowerToughness: sets };
    // It is what the card now is, so every other effect applies on top.
    game.effects.unshift({ stated, change: { sets }, copies: undefined, pieces: [piece] });
    return undefined;
  }
  if (choice === DECLINE) return undefined;
  const chosen = game.byId.get(choice);
  if (chosen?.zone !== 'BATTLEFIELD' || chosen === piece || !isCreature(chosen.now)) return refusal;
  if (effect.kind === 'copy') return becomeCopy(game, piece, chosen, effect.gains);
  if (barsToAttaching(game, piece, choice).length > 0) return refusal;
  attach(game, piece, choice);
  return undefined;
}

function turnOthersDown(game: Game, source: Piece): void {
  const others = game.in('BATTLEFIELD').filter((piece) => piece !== source && !piece.faceDown && isCreature(piece.now));
  if (others.some(({ card }) => card && isDoubleFaced(card))) game.cite('double-faced-stays-up');
  const turning = others.filter(({ card }) => card && !isToken(card) && !isDoubleFaced(card));
  if (turning.length > 0) game.cite('turned-down-by-effect');
  layFaceDown(game, turning, source.controller);
}

export interface Answers {
  readonly x: number | undefined;
  readonly choice: string | undefined;
}

export function applyArrival(game: Game, piece: Piece, ability: Ability, { x, choice }: Answers): Outcome | undefined {
  const effect = ability.arrival?.effect;
  const values = { object: piece, text: ability.text };
  if (!effect) game.assume('textNotApplied', values);
  else if (effect.kind === 'tapped') piece.tapped = true;
  else if (effect.kind === 'turnOthersDown') turnOthersDown(game, piece);
  else if (effect.kind === 'counters') {
    const { amount } = effect;
    const count = typeof amount === 'object' ? tally(game, amount, piece.controller, piece).sure : amount;
    addCounters(game, piece, effect.counter, count === 'X' ? (x ?? 0) : count);
  } else if (choice === undefined) game.assume('choiceNotMade', values);
  else return applyChoice(game, piece, effect, choice);
  return undefined;
}

/** Puts a known card onto the battlefield face up. */
export function enterFaceUp(game: Game, piece: Piece, controller: string, host?: string): void {
  const { x } = piece;
  relocate(game, [piece], 'BATTLEFIELD');
  piece.controller = controller;
  applyLayers(game);
  if (host !== undefined) attach(game, piece, host);
  game.record('ENTERED', piece, controller, 'eventEntered', { object: piece, player: controller });
  for (const kind of ['loyalty', 'defense'] as const) {
    const printed = piece.card?.faces[0]?.[kind];
    addCounters(game, piece, kind, printed === 'X' ? (x ?? 0) : Number(printed) || 0);
  }
  for (const ability of piece.now.abilities)
    if (ability.arrival?.onEntering) applyArrival(game, piece, ability, { x, choice: undefined });
  applyLayers(game);
  notice(game, { on: 'enters', pieces: [piece], x });
}
