// A player leaves the game, or the game ends.
import { changeControl, detach, takesControl } from './attachments.js';
import type { Game } from './game.js';
import { isInPlay, type Piece, type Seat, type Waiting } from './pieces.js';
import { notice } from './triggers.js';
import { reveal } from './visibility.js';
import { closeStack, loseTargets, removeFromTable, send } from './zones.js';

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

export function lose(game: Game, seat: Seat): void {
  if (seat.lost) return;
  seat.lost = true;
  game.record('LOST', undefined, seat.id, 'eventLost', { player: seat.id });
}

/** Who controls it once every effect that gave `leaver` control has ended. */
function firstController(game: Game, piece: Piece, leaver: string): string {
  if (piece.enteredUnder !== undefined) return piece.enteredUnder;
  const isStolen = game.pieces.some((aura) => aura.attachedTo === piece.id && takesControl(aura));
  if (isStolen || (piece.faceDown !== 'MANIFEST' && piece.faceDown !== 'CLOAK')) return piece.owner;
  game.assume('takenAsManifestedBy', { object: piece, player: leaver });
  return leaver;
}

/** Their cards go with them. What they took goes back, and what entered under their control is exiled. */
export function removePlayer(game: Game, seat: Seat): void {
  lose(game, seat);
  game.cite('leaving-player');
  const owned = game.pieces.filter(({ owner }) => owner === seat.id);
  const leaving = new Set(owned);
  const held = game.pieces.filter((piece) => piece.controller === seat.id && !leaving.has(piece));
  const firsts = new Map(held.map((piece) => [piece, firstController(game, piece, seat.id)]));
  revealFaceDown(game, owned);
  if (!game.isOver) notice(game, { on: 'leaves', pieces: owned.filter(({ zone }) => zone === 'BATTLEFIELD') });
  closeStack(game, leaving);
  game.departed.push(seat.id);
  loseTargets(game, (id) => id === seat.id || leaving.has(game.piece(id)));
  for (const piece of owned) detach(game, piece);
  const exiled: Piece[] = [];
  for (const [piece, first] of firsts) {
    if (piece.zone === 'STACK' || game.seat(first).lost) exiled.push(piece);
    else changeControl(game, piece, first);
  }
  send(game, exiled, 'EXILE');
  const stays = ({ controller, source }: Waiting): boolean => controller !== seat.id && !leaving.has(source);
  for (const { controller, source, text } of game.triggers)
    if (controller !== seat.id && leaving.has(source))
      game.assume('textNotApplied', { object: source, text: text ?? '…' });
  game.triggers = game.triggers.filter(stays);
  game.pending = game.pending.filter(stays);
  game.effects = game.effects.filter(({ stated }) => stated.controller !== seat.id);
  removeFromTable(game, owned);
  if (game.priority === seat.id) game.priority = undefined;
}
