// Makes face-down permanents, of cards that enter and of permanents that turn over.

import { isDoubleFaced } from '../card.js';
import { parseBody } from '../oracle/body.js';
import { isCreature } from '../oracle/characteristics.js';
import type { FaceDownCause } from '../table.js';
import { releaseHost } from './attachments.js';
import { askPieces } from './choices.js';
import { faceDownBody } from './copiable.js';
import { endEffects } from './effects.js';
import { arriveUnder, mayEnter, modifyEntering } from './entering.js';
import type { Game } from './game.js';
import { applyLayers } from './layers.js';
import { say } from './outcome.js';
import type { Piece } from './pieces.js';
import { notice } from './triggers.js';
import { show } from './visibility.js';
import { relocate, send } from './zones.js';

export interface FaceDownEntry {
  /** What it is instead of a 2/2 creature. */
  readonly body?: string | undefined;
  readonly tapped?: boolean;
}

/** Gives those that entered. */
export function enterFaceDown(
  game: Game,
  cards: readonly Piece[],
  controller: string,
  cause: FaceDownCause,
  { body, tapped = false }: FaceDownEntry = {},
): readonly Piece[] {
  // A card is turned face down first, so it is the body that may or may not enter.
  const pieces = cards.filter((card) => mayEnter(game, card, (body && parseBody(body)) || faceDownBody(cause)));
  if (pieces.length === 0) return pieces;
  relocate(game, pieces, 'BATTLEFIELD', cause);
  if (cause === 'MANIFEST' || cause === 'CLOAK') game.cite(cause === 'CLOAK' ? 'cloak' : 'manifest');
  if (cause === 'DISGUISE') game.cite('disguise-ward');
  for (const basis of ['face-down-body', 'enters-face-down', 'keep-apart', 'track-cause'] as const) game.cite(basis);
  for (const piece of pieces) {
    arriveUnder(game, piece, controller);
    piece.faceDownAs = body;
    piece.tapped = tapped;
    game.subjects.push(piece);
    game.record('ENTERED', piece, controller, 'eventEnteredFaceDown', { object: piece, player: controller });
    const { card } = piece.read(game);
    if (card && isDoubleFaced(card)) game.cite('double-faced-manifested', piece);
  }
  applyLayers(game);
  for (const { now } of pieces)
    game.remember(isCreature(now) ? 'PUT_FACE_DOWN' : 'PUT_NONCREATURE_FACE_DOWN', controller);
  modifyEntering(game, pieces);
  // Manifested and cloaked cards enter one at a time, so "one or more" sees each of them.
  notice(game, { on: 'enters', pieces, oneByOne: cause !== 'EFFECT' });
  return pieces;
}

/** All at once, so none of them sees another turn. */
export function layFaceDown(game: Game, pieces: readonly Piece[], player: string, body?: string): void {
  const turning = new Set(pieces);
  for (const piece of pieces) {
    releaseHost(game, piece);
    piece.faceDown = 'EFFECT';
    piece.faceDownAs = body;
    piece.becameAura = piece.transformed = false;
    game.record('TURNED_FACE_DOWN', piece, player, 'eventTurnedDown', { object: piece });
  }
  endEffects(game, (each, { untilTurnedFaceDown }) => untilTurnedFaceDown === true && turning.has(each));
  applyLayers(game);
  notice(game, { on: 'turnedDown', pieces, by: player });
}

/** Gives the card that was manifested, if there was one. */
export function dread(game: Game, player: string): readonly Piece[] {
  const seen = game.in('LIBRARY', player).slice(0, 2);
  const reason = say('chooseDread', { player });
  const refusal = say('notAmongTopTwo', { player });
  const chosen = askPieces(game, seen, { player, reason, refusal, basis: 'manifest-dread' });
  game.cite('manifest-dread');
  if (seen.length < 2) game.cite('dread-short-library');
  for (const piece of seen) show(game, piece, player);
  const entered = enterFaceDown(game, chosen, player, 'MANIFEST');
  const others = seen.filter((piece) => piece !== entered[0]);
  send(game, others, 'GRAVEYARD');
  applyLayers(game);
  game.record('MANIFESTED_DREAD', entered[0], player, 'eventDread', { player });
  const before = game.pending.length;
  notice(game, { on: 'dread', about: others, by: player });
  if (seen.length < 2 && game.pending.length > before) game.cite('dread-still-triggers');
  return entered;
}
