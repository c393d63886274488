// Moves objects between zones. What arrives is a new object, though it keeps its id.
import { isToken } from '../card.js';
import type { RestingZone, Zone } from '../table.js';
import { detach } from './attachments.js';
import type { Game } from './game.js';
import { type Aimed, isInPlay, NONE, type Piece } from './pieces.js';
import { notice } from './triggers.js';
import { reveal } from './visibility.js';

export function loseTargets(game: Game, isGone: (id: string) => boolean): void {
  const update = (aimed: Aimed): void => {
    if (!aimed.targets.some(isGone)) return;
    aimed.lostTargets = [...aimed.lostTargets, ...aimed.targets.filter(isGone)];
    aimed.targets = aimed.targets.filter((id) => !isGone(id));
  };
  for (const piece of game.pieces) if (piece.targets.length > 0) update(piece);
  for (const waiting of game.triggers) update(waiting);
}

export function endEffects(game: Game, endsFor: (piece: Piece, untilTurnedDown: boolean) => boolean): void {
  game.effects = game.effects.filter((effect) => {
    const before = effect.pieces.length;
    effect.pieces = effect.pieces.filter((piece) => !endsFor(piece, effect.stated.untilTurnedFaceDown === true));
    return effect.pieces.length > 0 || before === 0;
  });
}

/** Abilities that were beneath a spell which leaves the stack are now beneath the next one. */
export function closeStack(game: Game, leaving: ReadonlySet<Piece>): void {
  for (const waiting of game.triggers) {
    if (!waiting.beneath || !leaving.has(waiting.beneath)) continue;
    const above = game.pieces.slice(game.pieces.indexOf(waiting.beneath));
    waiting.beneath = above.find((piece) => piece.zone === 'STACK' && !leaving.has(piece));
  }
}

/** The bare change of zone, with no event. A library gets them on top; any other zone lists them last. */
export function relocate(game: Game, pieces: readonly Piece[], to: Zone): void {
  const moving = new Set(pieces);
  closeStack(game, moving);
  loseTargets(game, (id) => moving.has(game.piece(id)));
  // An effect on a permanent spell carries over to the permanent.
  if (to !== 'BATTLEFIELD') endEffects(game, (piece) => moving.has(piece) && isInPlay(piece));
  for (const piece of pieces) {
    detach(game, piece);
    piece.zone = to;
    piece.controller = piece.owner;
    piece.faceDown = undefined;
    piece.tapped = piece.transformed = piece.becameAura = false;
    piece.damage = 0;
    piece.counters = piece.targets = piece.lostTargets = NONE;
    piece.x = undefined;
  }
  const staying = game.pieces.filter((piece) => !moving.has(piece));
  game.pieces = to === 'LIBRARY' ? pieces.concat(staying) : staying.concat(pieces);
}

/** A face-down spell or permanent is revealed by its owner. */
export function send(game: Game, pieces: readonly Piece[], to: RestingZone): void {
  if (pieces.length === 0) return;
  const permanents = pieces.filter(({ zone }) => zone === 'BATTLEFIELD');
  for (const piece of pieces) {
    if (piece.faceDown && isInPlay(piece)) {
      reveal(game, piece, piece.owner);
      game.cite(piece.zone === 'STACK' ? 'reveal-leaving-stack' : 'reveal-leaving-battlefield');
    }
    game.record('MOVED', piece, piece.owner, `eventTo${to}`, { object: piece });
  }
  for (const piece of permanents) if (piece.card && isToken(piece.card)) game.assume('tokenKept', { object: piece });
  notice(game, { on: 'leaves', pieces: permanents });
  if (to === 'GRAVEYARD') notice(game, { on: 'dies', pieces: permanents });
  relocate(game, pieces, to);
}
