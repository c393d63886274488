// What entering the battlefield face up and face down have in common.
import type { Characteristics } from '../oracle/characteristics.js';
import { addCounters } from './counters.js';
import type { Game } from './game.js';
import { lawsWith } from './laws.js';
import { applyLayers } from './layers.js';
import type { Piece } from './pieces.js';

/** `now` is what the card is taken as: itself, or the face-down body. */
export function mayEnter(game: Game, { zone, owner }: Piece, now: Characteristics): boolean {
  if (zone !== 'GRAVEYARD' && zone !== 'LIBRARY') return true;
  const card = { now, owner, controller: owner, faceDown: undefined, tapped: false };
  const isBarred = lawsWith(game, 'barsEntering').some(({ hook, scene }) => hook(card, scene, zone));
  if (isBarred) game.cite('cannot-turn-up');
  return !isBarred;
}

export function arriveUnder(game: Game, piece: Piece, controller: string): void {
  piece.controller = controller;
  if (controller !== piece.owner) piece.enteredUnder = controller;
  game.remember('ARRIVED', controller, piece);
}

/** The abilities of other permanents that have these enter tapped or with counters. */
export function modifyEntering(game: Game, pieces: readonly Piece[]): void {
  const wasThere = ({ scene }: { scene: { source: Piece | undefined } }): boolean =>
    !scene.source || !pieces.includes(scene.source);
  const [tapping, adding] = [
    lawsWith(game, 'entersTapped').filter(wasThere),
    lawsWith(game, 'entersWith').filter(wasThere),
  ];
  if (tapping.length + adding.length === 0) return;
  for (const piece of pieces) {
    const isTapped = tapping.some(({ hook, scene }) => hook(piece, scene));
    const counters = adding.flatMap(({ hook, scene }) => hook(piece, scene) ?? []);
    piece.tapped ||= isTapped;
    for (const { kind, count } of counters) addCounters(game, piece, kind, count, pieces);
    if (isTapped || counters.length > 0) game.cite('entering-modified');
  }
  applyLayers(game);
}
