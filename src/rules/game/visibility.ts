// The one place that decides who may see a card.
import type { Game } from './game.js';
import { lawsWith } from './laws.js';
import type { Piece, Sight } from './pieces.js';

export const topOfLibrary = (game: Game, player: string): Piece | undefined =>
  game.pieces.find(({ zone, owner }) => zone === 'LIBRARY' && owner === player);

/** Tells whether the player may look at a piece's card, as the table stands now. */
export function sightOf(game: Game, player: string): Sight {
  const lenses = lawsWith(game, 'shows').filter(({ scene }) => scene.you === player);
  const tops = lawsWith(game, 'showsTop')
    .filter(({ hook, scene }) => hook === 'everyone' || scene.you === player)
    .map(({ scene }) => topOfLibrary(game, scene.you));
  return (piece) => {
    if (piece.isPublic) return true;
    if (piece.zone === 'LIBRARY' || piece.zone === 'EXILE') return tops.includes(piece);
    if (piece.controller === player) return true;
    return piece.zone === 'BATTLEFIELD' && lenses.some(({ hook, scene }) => hook(piece, scene));
  };
}

export function reveal(game: Game, piece: Piece, player: string): void {
  game.revealed.push(piece);
  game.record('REVEALED', piece, player, 'eventRevealed', { player, object: piece });
}

/** An effect has one player look at it, once. */
export function show(game: Game, piece: Piece, player: string): void {
  game.glimpses = [...game.glimpses, { piece, player }];
  game.record('LOOKED', piece, player, 'eventLooked', { player, object: piece });
}
