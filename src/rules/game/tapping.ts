import { noteCounters } from './assumptions.js';
import { dropEffect } from './effects.js';
import type { Game } from './game.js';
import { effectGiving } from './laws.js';
import { halt } from './outcome.js';
import type { Piece } from './pieces.js';
import { notice } from './triggers.js';
import { turnUpByEffect } from './turning.js';

/** Call it before a permanent deals damage, is dealt damage or becomes tapped. */
export function unmask(game: Game, piece: Piece): void {
  const mask = piece.faceDown && piece.zone === 'BATTLEFIELD' && effectGiving(game, 'turnsUpWhenUsed', piece);
  if (!mask) return;
  dropEffect(game, mask);
  const result = turnUpByEffect(game, piece, piece.controller);
  if (result.status === 'NEEDS_INFO') halt(result);
}

/** Tells whether any of them changed. */
export function setTapped(game: Game, pieces: readonly Piece[], tapped: boolean): boolean {
  const changing = pieces.filter((piece) => piece.zone === 'BATTLEFIELD' && piece.tapped !== tapped);
  for (const piece of changing) {
    if (tapped) unmask(game, piece);
    else noteCounters(game, piece);
    piece.tapped = tapped;
    game.record(tapped ? 'TAPPED' : 'UNTAPPED', piece, piece.controller, tapped ? 'eventTapped' : 'eventUntapped', {
      object: piece,
    });
  }
  notice(game, { on: tapped ? 'tapped' : 'untapped', pieces: changing });
  return changing.length > 0;
}
