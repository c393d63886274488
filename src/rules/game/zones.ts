// Moves objects between zones. What arrives is a new object, though it keeps its id.
import type { FaceDownCause, LastKnown, RestingZone, Zone } from '../table.js';
import { noteOnLeaving } from './assumptions.js';
import { detach } from './attachments.js';
import { endEffects, forgetTimestamps } from './effects.js';
import type { Game } from './game.js';
import { type Aimed, isInPlay, NONE, type Piece, UNAIMED, type Waiting } from './pieces.js';
import { notice } from './triggers.js';
import { reveal } from './visibility.js';

export function dropTargets(aimed: Aimed, isGone: (id: string) => boolean): void {
  const { targets } = aimed;
  if (!targets.some(isGone)) return;
  aimed.lostTargets = [...aimed.lostTargets, ...targets.filter(isGone)];
  aimed.targetPlaces = aimed.targetPlaces?.filter((_, at) => !isGone(targets[at] as string));
  aimed.targets = targets.filter((id) => !isGone(id));
}

export function loseTargets(game: Game, isGone: (id: string) => boolean): void {
  for (const piece of game.pieces) if (piece.targets.length > 0) dropTargets(piece, isGone);
  for (const waiting of game.triggers) dropTargets(waiting, isGone);
}

export function lastKnownOf({ id, controller, now, counters }: Piece): LastKnown {
  return {
    object: id,
    controller,
    ...(now.power !== null && { power: now.power }),
    ...(counters.length > 0 && { counters }),
  };
}

/** An ability loses track of what moves, unless that very move made it trigger. It remembers what left either way. */
function loseTrack(waiting: Waiting, pieces: readonly Piece[], follows: boolean): void {
  for (const piece of pieces) {
    const isSource = waiting.source === piece && !waiting.sourceHasMoved;
    if (!isSource && !waiting.about.includes(piece.id)) continue;
    if (!waiting.lastKnown.some(({ object }) => object === piece.id))
      waiting.lastKnown = [...waiting.lastKnown, lastKnownOf(piece)];
    if (follows) continue;
    waiting.sourceHasMoved ||= isSource;
    waiting.about = waiting.about.filter((id) => id !== piece.id);
  }
}

function forget(game: Game, pieces: readonly Piece[], following: readonly Waiting[]): void {
  const ids = new Set(pieces.map(({ id }) => id));
  for (const { id } of pieces) game.departed.push(id);
  loseTargets(game, (id) => ids.has(id));
  for (const waiting of game.triggers) loseTrack(waiting, pieces, false);
  for (const waiting of game.pending) loseTrack(waiting, pieces, following.includes(waiting));
  if (game.deeds.length > 0) game.deeds = game.deeds.filter(({ object }) => object == null || !ids.has(object));
  forgetTimestamps(game, ids);
}

/** Abilities that were beneath a spell which leaves the stack are now beneath the next one. */
export function closeStack(game: Game, leaving: ReadonlySet<Piece>): void {
  for (const waiting of game.triggers) {
    if (!waiting.beneath || !leaving.has(waiting.beneath)) continue;
    const above = game.pieces.slice(game.pieces.indexOf(waiting.beneath));
    waiting.beneath = above.find((piece) => piece.zone === 'STACK' && !leaving.has(piece));
  }
}

/** What a permanent exiled, and what was attached to it, is nothing to the new object that it comes back as. */
function cutTies(game: Game, returning: ReadonlySet<Piece>): void {
  for (const piece of game.pieces) {
    if (piece.exiledBy !== undefined && returning.has(game.piece(piece.exiledBy))) piece.exiledBy = undefined;
    if (piece.attachedTo === undefined || !returning.has(game.piece(piece.attachedTo))) continue;
    piece.becameAura = piece.inView.printed?.auraBy === 'ability';
    detach(game, piece);
    game.record('UNATTACHED', piece, piece.controller, 'eventUnattached', { object: piece });
  }
}

/** No trigger on a card's way between other zones is read, so these only get named. */
function noticeCards(game: Game, pieces: readonly Piece[], to: Zone): void {
  const buried = pieces.filter(({ zone }) => zone === 'GRAVEYARD');
  if (buried.length > 0) notice(game, { on: 'fromGraveyard', pieces: buried });
  if (to !== 'BATTLEFIELD' && to !== 'STACK' && to !== 'COMMAND') notice(game, { on: `to${to}`, pieces });
}

/** The bare change of zone, with no event. A library gets them on top; any other zone lists them last. */
export function relocate(
  game: Game,
  pieces: readonly Piece[],
  to: Zone,
  faceDown?: FaceDownCause,
  following: readonly Waiting[] = NONE,
): void {
  const moving = new Set(pieces);
  noticeCards(game, pieces, to);
  closeStack(game, moving);
  forget(game, pieces, following);
  // An effect on a permanent spell carries over to the permanent.
  const resolves = ({ zone }: Piece): boolean => zone === 'STACK' && to === 'BATTLEFIELD';
  endEffects(game, (piece, { rule }) => moving.has(piece) && !resolves(piece) && (isInPlay(piece) || rule != null));
  if (to === 'BATTLEFIELD') cutTies(game, moving);
  for (const piece of pieces) {
    // A card that comes into view stays hidden if the action is then refused.
    if (!faceDown && to !== 'HAND' && to !== 'LIBRARY') piece.read(game);
    detach(game, piece);
    piece.zone = to;
    piece.controller = piece.owner;
    piece.faceDown = faceDown;
    piece.faceDownAs = piece.enteredUnder = piece.exiledBy = undefined;
    piece.tapped = piece.transformed = piece.becameAura = piece.hitByDeathtouch = false;
    piece.damage = 0;
    piece.counters = NONE;
    Object.assign(piece, UNAIMED);
  }
  const staying = game.pieces.filter((piece) => !moving.has(piece));
  game.pieces = to === 'LIBRARY' ? pieces.concat(staying) : staying.concat(pieces);
}

export function putOnBottom(game: Game, pieces: readonly Piece[]): void {
  game.pieces = game.pieces.filter((piece) => !pieces.includes(piece)).concat(pieces);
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
    noteOnLeaving(game, piece, to);
  }
  const before = game.pending.length;
  notice(game, { on: 'leaves', pieces: permanents });
  if (to === 'GRAVEYARD') notice(game, { on: 'dies', pieces: permanents });
  relocate(game, pieces, to, undefined, game.pending.slice(before));
}

/** For what leaves the game or ceases to exist: nothing on the table may name it afterwards. */
export function removeFromTable(game: Game, pieces: readonly Piece[]): void {
  const gone = new Set(pieces);
  const isGone = (id: string | null | undefined): boolean => id != null && gone.has(game.piece(id));
  forget(game, pieces, NONE);
  endEffects(game, (piece) => gone.has(piece));
  for (const effect of game.effects) {
    const { source, ...stated } = effect.stated;
    if (isGone(source)) effect.stated = stated;
  }
  game.pieces = game.pieces.filter((piece) => !gone.has(piece));
  for (const piece of game.pieces) if (isGone(piece.exiledBy)) piece.exiledBy = undefined;
  for (const { id } of pieces) game.byId.delete(id);
}
