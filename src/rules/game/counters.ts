import type { Game } from './game.js';
import { clamp, type Piece } from './pieces.js';
import { notice } from './triggers.js';

export function changeCounters(piece: Piece, kind: string, by: number): void {
  const listed = piece.counters.some((counter) => counter.kind === kind);
  piece.counters = (listed ? piece.counters : [...piece.counters, { kind, count: 0 }])
    .map((counter) => (counter.kind === kind ? { kind, count: clamp(counter.count + by) } : counter))
    .filter(({ count }) => count > 0);
}

export function addCounters(game: Game, piece: Piece, kind: string, count: number): void {
  if (count <= 0) return;
  changeCounters(piece, kind, count);
  game.record('COUNTER_ADDED', piece, piece.controller, 'eventCounters', { object: piece, kind, count });
  notice(game, { on: 'counters', pieces: [piece] });
}
