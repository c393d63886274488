import type { CardSource } from '../card.js';
import type { Optional } from '../field.js';
import type { Game } from '../game/game.js';
import { type Aimed, clamp, NONE, Piece } from '../game/pieces.js';
import { tokenIdentity } from '../game/tokens.js';
import { JudgeInputError } from '../input-error.js';
import { printed } from '../oracle/printed.js';
import { COUNTER, type Counter, FACE_DOWN_CAUSES, LIMITS, OBJECT, type TableObject, ZONES } from '../table.js';
import { each, flag, list, oneOf, quote, shaped, text, whole } from './check.js';
import { body, cardAt, pieceAt, playerAt, remainingPlayerAt, targetsAt } from './references.js';

export function readCounters(given: Optional<readonly Counter[]>): readonly Counter[] {
  if (given == null) return NONE;
  const counters: Counter[] = [];
  each(list(given, 'counters', LIMITS.entries), 'counters', (counter) => {
    const kind = text(shaped(counter, '', COUNTER).kind, 'kind').replaceAll('−', '-');
    const count = whole(counter.count, 'count', 0);
    const same = counters.find((other) => other.kind === kind);
    if (same) same.count = clamp(same.count + count);
    else if (count > 0) counters.push({ kind, count });
  });
  return counters;
}

function readPiece(game: Game, given: TableObject, cards: CardSource, firstPlayer: string): Piece {
  const id = text(shaped(given, '', OBJECT).id, 'id');
  if (game.byId.has(id)) throw new JudgeInputError('id', `${quote(id)} is the id of an earlier object`);
  for (const seat of game.seats)
    if (seat.id === id) throw new JudgeInputError('id', `${quote(id)} is the id of a player`);
  const zone = oneOf(given.zone, 'zone', ZONES) ?? 'BATTLEFIELD';
  const faceDown = oneOf(given.faceDown, 'faceDown', FACE_DOWN_CAUSES);
  const inPlay = zone === 'BATTLEFIELD' || zone === 'STACK';
  if (faceDown && !inPlay && zone !== 'EXILE')
    throw new JudgeInputError(
      'faceDown',
      `only a permanent, a spell or an exiled card is face down, and this is in ${zone}`,
    );
  const card = given.card == null ? undefined : cardAt(cards, given.card, 'card');
  const read = card && printed(card);
  const owner = remainingPlayerAt(game, given.owner ?? firstPlayer, 'owner') as string;
  const controller = remainingPlayerAt(game, given.controller, 'controller');
  const transformed = flag(given.transformed, 'transformed') ?? given.card === read?.back?.name;
  const token = given.token == null ? undefined : tokenIdentity(body(given.token, 'token'));
  if (token && card)
    throw new JudgeInputError('token', 'an object has a card or is described as a token, and not both');
  const piece = new Piece(
    id,
    owner,
    zone,
    token ?? { reference: given.card ?? undefined, card, token: undefined, printed: read },
  );
  if (inPlay && controller !== undefined) piece.controller = controller;
  piece.faceDown = faceDown;
  piece.tapped = flag(given.tapped, 'tapped') ?? false;
  if (given.damage != null) piece.damage = whole(given.damage, 'damage', 0);
  piece.counters = readCounters(given.counters);
  piece.transformed = transformed && zone === 'BATTLEFIELD' && !faceDown && read?.back !== undefined;
  piece.enteredUnder = playerAt(game, given.enteredUnder, 'enteredUnder');
  if (given.faceDownAs != null) piece.faceDownAs = body(given.faceDownAs, 'faceDownAs');
  if (piece.faceDownAs && !faceDown) throw new JudgeInputError('faceDownAs', 'only a face-down object has this');
  game.byId.set(id, piece);
  return piece;
}

const numbers = (given: Optional<readonly number[]>, path: string, most: number): readonly number[] =>
  given == null ? NONE : each(list(given, path, most), path, (number) => whole(number, '', 0));

export function readAim(game: Game, given: Pick<TableObject, keyof Aimed>): Aimed {
  const targets = targetsAt(game, given.targets, 'targets');
  const lost = list(given.lostTargets, 'lostTargets', LIMITS.ids - targets.length);
  return {
    targets,
    lostTargets: each(lost, 'lostTargets', (id) => text(id, '')),
    targetPlaces: given.targetPlaces == null ? undefined : numbers(given.targetPlaces, 'targetPlaces', LIMITS.ids),
    modes: numbers(given.modes, 'modes', LIMITS.entries),
    x: given.x == null ? undefined : whole(given.x, 'x', 0),
  };
}

function readHost(game: Game, piece: Piece, id: string): string {
  const refuse = (reason: string): never => {
    throw new JudgeInputError('attachedTo', reason);
  };
  if (piece.zone !== 'BATTLEFIELD') refuse(`only a permanent is attached, and this is in ${piece.zone}`);
  if (game.seats.some((seat) => seat.id === id)) return id;
  const host = pieceAt(game, id, 'attachedTo');
  if (host === piece) refuse('nothing is attached to itself');
  if (host.zone !== 'BATTLEFIELD') refuse(`${quote(id)} is in ${host.zone}, not on the battlefield`);
  return id;
}

export function readObjects(game: Game, objects: readonly TableObject[], cards: CardSource): void {
  const firstPlayer = game.seats[0]?.id as string;
  game.pieces = each(objects, 'table.objects', (given) => readPiece(game, given, cards, firstPlayer));
  each(objects, 'table.objects', (given, index) => {
    const piece = game.pieces[index] as Piece;
    if (given.attachedTo != null) piece.attachedTo = readHost(game, piece, given.attachedTo);
    if (given.exiledBy != null) piece.exiledBy = pieceAt(game, given.exiledBy, 'exiledBy').id;
    if ((given.targets ?? given.lostTargets ?? given.targetPlaces ?? given.modes ?? given.x) == null) return;
    const aim = readAim(game, given);
    if (piece.zone === 'STACK') Object.assign(piece, aim);
    else if (aim.targets.length > 0)
      throw new JudgeInputError('targets', `only a spell has targets, and this is in ${piece.zone}`);
  });
}
