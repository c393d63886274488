// A player leaves the game, or the game ends.
import { detach } from './attachments.js';
import type { Game } from './game.js';
import { isInPlay, type Piece, type Seat, type Waiting } from './pieces.js';
import { notice } from './triggers.js';
import { reveal } from './visibility.js';
import { closeStack, endEffects, loseTargets } from './zones.js';

/** The owner reveals, whoever controls it. */
export function revealFaceDown(game: Game, pieces: readonly Piece[]): void {
  const shown = new Set(game.revealed);
  for (const piece of pieces) {
    if (!piece.faceDown || !isInPlay(piece) || shown.has(piece)) continue;
    reveal(game, piece, piece.owner);
    game.subjects.push(piece);
    game.cite('reveal-leaving-game');
  }
}

export function endIfOneIsLeft(game: Game): void {
  if (!game.isOver) return;
  game.cite('last-player-wins');
  revealFaceDown(game, game.pieces);
}

/** Their cards go with them, and whatever else they controlled goes back to its owner. */
export function removePlayer(game: Game, seat: Seat): void {
  seat.lost = true;
  game.cite('leaving-player');
  const owned = game.pieces.filter(({ owner }) => owner === seat.id);
  const leaving = new Set(owned);
  revealFaceDown(game, owned);
  if (!game.isOver) notice(game, { on: 'leaves', pieces: owned.filter(({ zone }) => zone === 'BATTLEFIELD') });
  closeStack(game, leaving);
  loseTargets(game, (id) => id === seat.id || leaving.has(game.piece(id)));
  endEffects(game, (piece) => leaving.has(piece));
  const stays = ({ controller, source }: Waiting): boolean => controller !== seat.id && !leaving.has(source);
  for (const { controller, source, text } of game.triggers)
    if (controller !== seat.id && leaving.has(source))
      game.assume('textNotApplied', { object: source, text: text ?? '…' });
  game.triggers = game.triggers.filter(stays);
  game.pending = game.pending.filter(stays);
  for (const piece of owned) detach(game, piece);
  for (const piece of owned) game.byId.delete(piece.id);
  game.pieces = game.pieces.filter((piece) => !leaving.has(piece));
  for (const piece of game.pieces) if (piece.controller === seat.id) piece.controller = piece.owner;
  if (game.priority === seat.id) game.priority = undefined;
}
