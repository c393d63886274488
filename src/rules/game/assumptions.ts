// Names the card text that could matter and was not applied.
import type { Game } from './game.js';
import { isInPlay, type Piece } from './pieces.js';

/** `closely`: the action is about it, so text that reaches no further than itself matters too. */
export function noteUnapplied(game: Game, piece: Piece, closely: boolean): void {
  for (const { unapplied, text } of piece.now.abilities)
    if (unapplied === 'table' || (unapplied && closely)) game.assume('textNotApplied', { object: piece, text });
}

function noteOverlap(game: Game, attachment: Piece): void {
  const isDeclaredToo = game.effects.some(({ pieces }) => pieces.some(({ id }) => id === attachment.attachedTo));
  if (isDeclaredToo && attachment.now.abilities.some(({ continuous }) => continuous))
    game.assume('appliedBeforeEffects', { object: attachment });
}

export function noteTable(game: Game): void {
  const subjects = new Set(game.subjects);
  let unknown: string | undefined;
  for (const piece of game.pieces) {
    if (!isInPlay(piece)) continue;
    const isOnSubject = piece.attachedTo !== undefined && piece.attachedTo === game.subjects[0]?.id;
    if (isOnSubject) noteOverlap(game, piece);
    const closely = isOnSubject || subjects.has(piece);
    if (piece.zone === 'BATTLEFIELD' || closely) noteUnapplied(game, piece, closely);
    if (piece.zone === 'BATTLEFIELD' && !piece.now.known) unknown = unknown ? `${unknown}, ${piece.id}` : piece.id;
  }
  if (unknown) game.assume('unknownIgnored', { ids: unknown });
}
