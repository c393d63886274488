// Makes face-down permanents, of cards that enter and of permanents that turn over.
import { isDoubleFaced } from '../card.js';
import type { FaceDownCause } from '../table.js';
import type { Game } from './game.js';
import { applyLayers } from './layers.js';
import { illegal, needsChoice, type Outcome, say } from './outcome.js';
import { NONE, type Piece } from './pieces.js';
import { notice } from './triggers.js';
import { endEffects, relocate, send } from './zones.js';

export function enterFaceDown(game: Game, pieces: readonly Piece[], controller: string, cause: FaceDownCause): void {
  if (pieces.length === 0) return;
  relocate(game, pieces, 'BATTLEFIELD');
  if (cause === 'MANIFEST' || cause === 'CLOAK') game.cite(cause === 'CLOAK' ? 'cloak' : 'manifest');
  if (cause === 'DISGUISE') game.cite('disguise-ward');
  for (const basis of ['face-down-body', 'enters-face-down', 'keep-apart', 'track-cause'] as const) game.cite(basis);
  for (const piece of pieces) {
    piece.controller = controller;
    piece.faceDown = cause;
    game.subjects.push(piece);
    game.record('ENTERED', piece, controller, 'eventEnteredFaceDown', { object: piece, player: controller });
    if (piece.card && isDoubleFaced(piece.card)) game.cite('double-faced-manifested', piece);
  }
  applyLayers(game);
  // They enter one at a time, so "one or more" sees each of them.
  notice(game, { on: 'enters', pieces, oneByOne: true });
}

/** All at once, so none of them sees another turn. */
export function layFaceDown(game: Game, pieces: readonly Piece[], player: string): void {
  const turning = new Set(pieces);
  for (const piece of pieces) {
    piece.faceDown = 'EFFECT';
    piece.becameAura = false;
    game.record('TURNED_FACE_DOWN', piece, player, 'eventTurnedDown', { object: piece });
  }
  endEffects(game, (each, untilTurnedDown) => untilTurnedDown && turning.has(each));
  applyLayers(game);
  notice(game, { on: 'turnedDown', pieces, by: player });
}

/** Gives the card that was manifested, if there was one. */
export function dread(game: Game, player: string, choose: readonly string[] | undefined): readonly Piece[] | Outcome {
  const seen = game.in('LIBRARY', player).slice(0, 2);
  const options = seen.map(({ id }) => id);
  const chosen = choose?.length ? seen.filter(({ id }) => id === choose[0]) : seen;
  if (choose?.length && (choose.length > 1 || chosen.length === 0))
    return illegal(say('notAmongTopTwo', { player }), 'manifest-dread');
  if (chosen.length > 1) return needsChoice('choose', options, say('chooseDread', { player }), 'manifest-dread');
  game.cite('manifest-dread');
  if (seen.length < 2) game.cite('dread-short-library');
  for (const piece of seen) game.record('LOOKED', piece, player, 'eventLooked', { player, object: piece });
  enterFaceDown(game, chosen, player, 'MANIFEST');
  send(
    game,
    seen.filter((piece) => piece !== chosen[0]),
    'GRAVEYARD',
  );
  applyLayers(game);
  game.record('MANIFESTED_DREAD', chosen[0], player, 'eventDread', { player });
  const before = game.pending.length;
  notice(game, { on: 'dread', pieces: NONE, by: player });
  if (seen.length < 2 && game.pending.length > before) game.cite('dread-still-triggers');
  return chosen;
}
