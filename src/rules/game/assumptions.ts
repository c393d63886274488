// Names the card text that could matter and was not applied.
import { matches } from '../oracle/filter.js';
import type { Game } from './game.js';
import { isInPlay, type Piece } from './pieces.js';

/** `closely`: the action is about it, so text that reaches no further than itself matters too. */
export function noteUnapplied(game: Game, piece: Piece, closely: boolean): void {
  for (const { unapplied, text } of piece.now.abilities)
    if (unapplied === 'table' || (unapplied && closely)) game.assume('textNotApplied', { object: piece, text });
}

/** A declared effect may be a static ability stated again, and a bonus would then count twice. */
function noteOverlap(game: Game, source: Piece, subject: Piece): void {
  const reachesSubject = source.now.abilities.some(({ continuous }) => {
    if (!continuous) return false;
    const { affects } = continuous;
    if (affects === 'self') return source === subject;
    return affects === 'attached'
      ? source.attachedTo === subject.id
      : matches(affects, subject, source.controller, source);
  });
  if (reachesSubject) game.assume('appliedBeforeEffects', { object: source });
}

export function noteTable(game: Game): void {
  const subjects = new Set(game.subjects);
  const [main] = game.subjects;
  const hasEffects = main?.zone === 'BATTLEFIELD' && game.effects.some(({ pieces }) => pieces.includes(main));
  let unknown: string | undefined;
  for (const piece of game.pieces) {
    if (!isInPlay(piece)) continue;
    const isOnSubject = piece.attachedTo !== undefined && piece.attachedTo === main?.id;
    if (hasEffects && piece.zone === 'BATTLEFIELD') noteOverlap(game, piece, main);
    const closely = isOnSubject || subjects.has(piece);
    if (piece.zone === 'BATTLEFIELD' || closely) noteUnapplied(game, piece, closely);
    if (piece.zone === 'BATTLEFIELD' && !piece.now.known) unknown = unknown ? `${unknown}, ${piece.id}` : piece.id;
  }
  if (unknown) game.assume('unknownIgnored', { ids: unknown });
}
