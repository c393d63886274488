// What casting face down and face up have in common.

import { type Described, matches } from '../oracle/filter.js';
import { hasKeyword } from '../oracle/traits.js';
import type { Game } from './game.js';
import { applyLayers } from './layers.js';
import { illegal, type Outcome, say } from './outcome.js';
import type { Piece } from './pieces.js';
import { ruleChanges } from './rule-changes.js';
import { notice } from './triggers.js';
import { relocate } from './zones.js';

export function zoneRefusal(game: Game, piece: Piece, player: string): Outcome | undefined {
  if (piece.owner !== player || (piece.zone !== 'HAND' && piece.zone !== 'COMMAND'))
    return illegal(say('notInHand', { object: piece, player }), 'may-cast', 'casting');
  if (piece.zone === 'COMMAND') game.assume('noCommanderTax', { object: piece });
  return undefined;
}

export function splitSecondRefusal(game: Game): Outcome | undefined {
  const object = game.pieces.find(({ zone, now }) => zone === 'STACK' && hasKeyword(now, 'split second'));
  return object && illegal(say('splitSecond', { object }), 'split-second', 'cast-timing');
}

/** `spell` is the object as it would be on the stack. */
export function timingRefusal(game: Game, spell: Described): Outcome | undefined {
  const player = spell.controller;
  if ((game.priority ?? player) !== player) return illegal(say('noPriority', { player }), 'priority', 'cast-timing');
  const isQuick =
    spell.now.types.includes('Instant') ||
    hasKeyword(spell.now, 'flash') ||
    ruleChanges(game, 'flash').some(([{ spells }, source]) => matches(spells, spell, source.controller));
  const stackIsEmpty = game.triggers.length === 0 && !game.pieces.some(({ zone }) => zone === 'STACK');
  if (isQuick || (game.activePlayer === player && game.mainPhase && stackIsEmpty)) return splitSecondRefusal(game);
  return illegal(say('wrongTiming', { player }), 'cast-timing');
}

/** The generic mana that permanents add to the spell's cost, or take off it. */
export function costAdjustment(game: Game, spell: Described): number {
  return ruleChanges(game, 'spellCost').reduce(
    (sum, [{ spells, amount }, source]) => sum + (matches(spells, spell, source.controller) ? amount : 0),
    0,
  );
}

export function putOnStack(
  game: Game,
  piece: Piece,
  as: Pick<Piece, 'controller' | 'faceDown' | 'targets' | 'x'>,
): void {
  const player = as.controller;
  relocate(game, [piece], 'STACK');
  Object.assign(piece, as);
  for (const waiting of game.triggers) waiting.beneath ??= piece;
  applyLayers(game);
  game.record('CAST', piece, player, as.faceDown ? 'eventCastFaceDown' : 'eventCast', { player, object: piece });
  notice(game, { on: 'cast', pieces: [piece], by: player, x: as.x });
}
