// Looks up the players, objects and cards that input names.

import type { Card, CardSource } from '../card.js';
import type { Optional } from '../field.js';
import type { Game } from '../game/game.js';
import { NONE, type Piece } from '../game/pieces.js';
import { JudgeInputError } from '../input-error.js';
import { parseBody } from '../oracle/body.js';
import { LIMITS } from '../table.js';
import { each, expected, list, quote, text } from './check.js';

const MOST_CANDIDATES = 10;

/** Those that start most like the id that was given. */
function nearest(id: string, ids: Iterable<string>): string[] {
  const shared = (other: string): number => {
    let length = 0;
    while (length < id.length && id[length]?.toLowerCase() === other[length]?.toLowerCase()) length += 1;
    return length;
  };
  return [...ids].sort((a, b) => shared(b) - shared(a)).slice(0, MOST_CANDIDATES);
}

export function playerAt(game: Game, value: unknown, path: string): string | undefined {
  if (value == null) return undefined;
  for (const seat of game.seats) if (seat.id === value) return seat.id;
  const players = game.seats.map(({ id }) => id);
  throw new JudgeInputError(path, `there is no player ${quote(text(value, path))}`, players);
}

export function remainingPlayerAt(game: Game, value: unknown, path: string): string | undefined {
  const player = playerAt(game, value, path);
  if (player === undefined || !game.seat(player).lost || game.isOver) return player;
  const remaining = game.seats.flatMap(({ id, lost }) => (lost ? [] : id));
  throw new JudgeInputError(path, `${quote(player)} has left the game`, remaining);
}

export function pieceAt(game: Game, value: unknown, path: string): Piece {
  const piece = game.byId.get(value as string);
  if (piece) return piece;
  const id = text(value, path);
  throw new JudgeInputError(path, `there is no object ${quote(id)}`, nearest(id, game.byId.keys()));
}

/** An object or a player. */
export function targetAt(game: Game, value: unknown, path: string): string {
  return game.seats.find(({ id }) => id === value)?.id ?? pieceAt(game, value, path).id;
}

export function targetsAt(game: Game, value: Optional<readonly string[]>, path: string): readonly string[] {
  return value == null ? NONE : each(list(value, path, LIMITS.ids), path, (id) => targetAt(game, id, ''));
}

export function cardAt(cards: CardSource, value: unknown, path: string): Card {
  const reference = text(value, path);
  const card = cards.find(reference);
  if (card) return card;
  const { ambiguous = false, candidates = [] } = cards.suggest?.(reference) ?? {};
  const reason = ambiguous ? `${quote(reference)} names several cards` : `there is no card ${quote(reference)}`;
  throw new JudgeInputError(path, reason, candidates);
}

/** A description of a token, or of a face-down permanent. */
export function body(value: unknown, path: string): string {
  const description = text(value, path, LIMITS.text);
  return parseBody(description)
    ? description
    : expected(path, 'a description such as “1/1 white Dog creature” or “Forest land”', value);
}
