// Turns a permanent over, once it is settled that something tries to.
import { isDoubleFaced } from '../card.js';
import { isCreature, isInstantOrSorcery } from '../oracle/characteristics.js';
import { hasKeyword } from '../oracle/traits.js';
import { type Answers, applyArrival } from './arrival.js';
import { barsToAttaching } from './attachments.js';
import { addCounters } from './counters.js';
import { layFaceDown } from './face-down-entry.js';
import type { Game } from './game.js';
import { applyLayers } from './layers.js';
import { applied, needsInfo, noEffect, type Outcome, say } from './outcome.js';
import type { Piece } from './pieces.js';
import { mustStayDown } from './rule-changes.js';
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
  if (piece.printed && isInstantOrSorcery(piece.printed.front)) {
    reveal(game, piece, piece.controller);
    if (piece.faceDown === 'CLOAK') game.cite('cloaked-instant');
    return applied(say('revealedStaysDown', { object: piece }), 'instant-sorcery-stays-down');
  }
  piece.faceDown = undefined;
  applyLayers(game);
  game.record('TURNED_FACE_UP', piece, player, 'eventTurnedUp', { object: piece });
  if (turning.paidMegamorph) addCounters(game, piece, '+1/+1', 1);
  if (turning.paidMegamorph || hasKeyword(piece.now, 'megamorph')) game.cite('megamorph');
  if (piece.card && isDoubleFaced(piece.card)) game.cite('double-faced-front');
  for (const ability of piece.now.abilities) {
    if (!ability.arrival?.onTurningUp) continue;
    game.cite('as-turned-up');
    const refusal = applyArrival(game, piece, ability, turning);
    if (refusal) return refusal;
    applyLayers(game);
  }
  const doubtful = doubtfulAttachment(game, piece);
  if (doubtful) return needsInfo(doubtful, 'legality-rechecked');
  if (turning.paidMegamorph) applyLayers(game);
  game.cite('no-enters-trigger');
  citeWhatStays(game, piece);
  const before = game.pending.length;
  notice(game, { on: 'turnedUp', pieces: [piece], by: player, x });
  if (game.pending.length > before) game.cite('as-turned-up');
  return undefined;
}

export function turnUpByEffect(game: Game, piece: Piece, player: string, choice?: string): Outcome {
  const values = { object: piece };
  if (!piece.faceDown) return noEffect(say('alreadyFaceUp', values), 'turned-up-by-effect', 'only-what-allows-it');
  if (mustStayDown(game, piece)) return noEffect(say('cannotTurnUp', values), 'cannot-turn-up', 'only-what-allows-it');
  game.consult(piece);
  if (!piece.printed?.front.known) return needsInfo(piece, 'turned-up-by-effect', 'instant-sorcery-stays-down');
  const stopped = turnUp(game, piece, { player, paidMegamorph: false, x: undefined, choice });
  return stopped ?? applied(say('turnedUpByEffect', values), 'turned-up-by-effect');
}

export function turnDown(game: Game, piece: Piece, player: string): Outcome {
  const values = { object: piece };
  if (piece.faceDown) return noEffect(say('alreadyFaceDown', values), 'already-down');
  if (!piece.card) return needsInfo(piece, 'turned-down-by-effect', 'double-faced-stays-up');
  if (isDoubleFaced(piece.card)) return noEffect(say('doubleFacedStaysUp', values), 'double-faced-stays-up');
  layFaceDown(game, [piece], player);
  citeWhatStays(game, piece);
  return applied(say('turnedDown', values), 'turned-down-by-effect', 'face-down-body');
}
