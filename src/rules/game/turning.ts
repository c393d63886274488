// Turns a permanent over, once it is settled that something tries to.

import { isDoubleFaced } from '../card.js';
import { isCreature, isInstantOrSorcery } from '../oracle/characteristics.js';
import { hasKeyword } from '../oracle/traits.js';
import { type Answers, applyArrivals } from './arrival.js';
import { noteUnapplied } from './assumptions.js';
import { barsToAttaching } from './attachments.js';
import { addCounters } from './counters.js';
import { renewTimestamp } from './effects.js';
import { layFaceDown } from './face-down-entry.js';
import type { Game } from './game.js';
import { mustStayDown } from './laws.js';
import { applyLayers } from './layers.js';
import { applied, needsInfo, noEffect, type Outcome, say } from './outcome.js';
import type { Piece } from './pieces.js';
import { notice } from './triggers.js';
import { reveal } from './visibility.js';

export const isCopy = (game: Game, piece: Piece): boolean =>
  game.effects.some(({ copies, pieces }) => copies && pieces.includes(piece));

function citeWhatStays(game: Game, piece: Piece): void {
  game.cite('same-permanent');
  if (piece.tapped) game.cite('tapped-unchanged');
  if (piece.altered) game.cite('effects-apply-on-top');
  if (isCopy(game, piece)) game.cite('face-down-copy');
  const stays = (other: Piece): boolean =>
    other.attachedTo === piece.id && barsToAttaching(game, other, piece.id).length === 0;
  if (game.pieces.some(stays)) game.cite('attachments-stay');
}

/** An unknown attachment is taken to suit a creature, but may not suit what the creature has become. */
function doubtfulAttachment(game: Game, piece: Piece): Piece | undefined {
  if (isCreature(piece.now) && !hasKeyword(piece.now, 'protection')) return undefined;
  return game.pieces.find(({ attachedTo, now }) => attachedTo === piece.id && !now.known);
}

export interface Turning extends Answers {
  readonly player: string;
  readonly paidMegamorph: boolean;
}

/** Undefined once it is face up. */
export function turnUp(game: Game, piece: Piece, turning: Turning): Outcome | undefined {
  const { player, x } = turning;
  const { card, printed } = piece.read(game);
  if (printed && isInstantOrSorcery(printed.front)) {
    reveal(game, piece, piece.controller);
    if (piece.faceDown === 'CLOAK') game.cite('cloaked-instant');
    return applied(say('revealedStaysDown', { object: piece }), 'instant-sorcery-stays-down');
  }
  const wasCreature = isCreature(piece.now);
  piece.faceDown = piece.faceDownAs = undefined;
  applyLayers(game);
  if (renewTimestamp(game, piece)) applyLayers(game);
  game.remember('TURNED_FACE_UP', player);
  game.record('TURNED_FACE_UP', piece, player, 'eventTurnedUp', { object: piece });
  if (turning.paidMegamorph) addCounters(game, piece, '+1/+1', 1);
  if (turning.paidMegamorph || hasKeyword(piece.now, 'megamorph')) game.cite('megamorph');
  if (card && isDoubleFaced(card)) game.cite('double-faced-front');
  if (applyArrivals(game, piece, 'onTurningUp', turning)) game.cite('as-turned-up');
  const doubtful = doubtfulAttachment(game, piece);
  if (doubtful) return needsInfo(doubtful, 'legality-rechecked');
  if (turning.paidMegamorph) applyLayers(game);
  noteUnapplied(game, piece, true);
  game.cite('no-enters-trigger');
  citeWhatStays(game, piece);
  const before = game.pending.length;
  notice(game, { on: 'turnedUp', pieces: [piece], by: player, x });
  if (game.pending.length > before) game.cite('as-turned-up');
  if (!wasCreature)
    for (const { text } of game.pending.slice(before))
      if (text?.includes("face up, if it's a creature")) game.assume('testedAfterTurning', { object: piece, text });
  return undefined;
}

export function turnUpByEffect(game: Game, piece: Piece, player: string, choice?: string): Outcome {
  const values = { object: piece };
  if (!piece.faceDown) return noEffect(say('alreadyFaceUp', values), 'turned-up-by-effect', 'only-what-allows-it');
  if (mustStayDown(game, piece)) return noEffect(say('cannotTurnUp', values), 'cannot-turn-up', 'only-what-allows-it');
  if (!piece.read(game).printed?.front.known)
    return needsInfo(piece, 'turned-up-by-effect', 'instant-sorcery-stays-down');
  const stopped = turnUp(game, piece, { player, paidMegamorph: false, x: undefined, choice });
  return stopped ?? applied(say('turnedUpByEffect', values), 'turned-up-by-effect');
}

/** Why it stays as it is, if it does. */
export function barToTurningDown(piece: Piece): Outcome | undefined {
  const values = { object: piece };
  if (piece.faceDown) return noEffect(say('alreadyFaceDown', values), 'already-down');
  const { card, printed } = piece.inView;
  if (!printed) return needsInfo(piece, 'turned-down-by-effect', 'double-faced-stays-up');
  return card && isDoubleFaced(card) ? noEffect(say('doubleFacedStaysUp', values), 'double-faced-stays-up') : undefined;
}

export function turnDown(game: Game, pieces: readonly Piece[], player: string, body?: string): void {
  layFaceDown(game, pieces, player, body);
  for (const piece of pieces) citeWhatStays(game, piece);
}
