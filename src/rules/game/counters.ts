import type { Game } from './game.js';
import { lawsWith } from './laws.js';
import { clamp, NONE, type Piece } from './pieces.js';
import { notice } from './triggers.js';

export function changeCounters(piece: Piece, kind: string, by: number): void {
  const listed = piece.counters.some((counter) => counter.kind === kind);
  piece.counters = (listed ? piece.counters : [...piece.counters, { kind, count: 0 }])
    .map((counter) => (counter.kind === kind ? { kind, count: clamp(counter.count + by) } : counter))
    .filter(({ count }) => count > 0);
}

function increased(game: Game, piece: Piece, count: number, entering: readonly Piece[]): number {
  const changes = lawsWith(game, 'moreCounters').flatMap(({ hook, scene }) =>
    scene.source && entering.includes(scene.source) ? NONE : (hook(piece, scene) ?? NONE),
  );
  const added = changes.filter((change) => change === 'one').length;
  if (added > 0 && added < changes.length) game.assume('addedThenDoubled', { object: piece });
  return clamp((count + added) * 2 ** (changes.length - added));
}

/** `entering`: what it enters with, whose abilities don't work yet. */
export function addCounters(
  game: Game,
  piece: Piece,
  kind: string,
  number: number,
  entering: readonly Piece[] = NONE,
): void {
  if (number <= 0) return;
  const count = kind === '+1/+1' ? increased(game, piece, number, entering) : number;
  changeCounters(piece, kind, count);
  game.record('COUNTER_ADDED', piece, piece.controller, 'eventCounters', { object: piece, kind, count });
  notice(game, { on: 'counters', pieces: [piece] });
}
