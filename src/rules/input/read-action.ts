import { type Action, type ActionKind, type Actions, TURN_UP_METHODS } from '../action.js';
import type { Game } from '../game/game.js';
import { JudgeInputError } from '../input-error.js';
import { FACE_DOWN_CAUSES, LIMITS, ZONES } from '../table.js';
import { each, expected, flag, list, oneOf, quote, record, shaped, text, whole, within } from './check.js';
import { pieceAt, playerAt, targetsAt } from './references.js';

type Check = (game: Game, value: unknown, path: string) => unknown;

const ids: Check = (game, value, path) =>
  each(list(value as unknown[], path, LIMITS.ids), path, (id) => pieceAt(game, id, ''));

const distinctIds: Check = (game, value, path) => {
  const seen = new Set<string>();
  each(list(value as unknown[], path, LIMITS.ids), path, (given) => {
    const { id } = pieceAt(game, given, '');
    if (seen.has(id)) throw new JudgeInputError('', `${quote(id)} is named twice`);
    seen.add(id);
  });
};

const targets: Check = (game, value, path) => targetsAt(game, value as string[], path);

const CHECKS = {
  object: pieceAt,
  first: pieceAt,
  second: pieceAt,
  player: playerAt,
  payWith: ids,
  objects: distinctIds,
  choose: targets,
  targets,
  to: (_, value, path) => oneOf(value, path, ZONES),
  using: (_, value, path) => oneOf(value, path, FACE_DOWN_CAUSES),
  method: (_, value, path) => oneOf(value, path, TURN_UP_METHODS),
  x: (_, value, path) => whole(value, path),
  count: (_, value, path) => whole(value, path, 0),
  choice: (_, value, path) => text(value, path),
  withoutPayingManaCost: (_, value, path) => flag(value, path),
} satisfies Record<string, Check>;

type Field = keyof typeof CHECKS;

const REQUIRED: readonly Field[] = ['object', 'first', 'second', 'to'];

const FIELDS: { readonly [Kind in ActionKind]: readonly (keyof Actions[Kind] & Field)[] } = {
  castFaceDown: ['object', 'player', 'using'],
  castFaceUp: ['object', 'player', 'withoutPayingManaCost', 'payWith', 'x', 'targets'],
  resolveTop: ['player', 'choose'],
  manifest: ['player', 'objects', 'count'],
  cloak: ['player', 'objects', 'count'],
  manifestDread: ['player', 'choose'],
  turnFaceUp: ['object', 'player', 'method', 'x', 'payWith', 'choice'],
  turnFaceDown: ['object', 'player'],
  transform: ['object', 'player'],
  move: ['object', 'to'],
  look: ['object', 'player'],
  target: ['object', 'player'],
  compareNames: ['first', 'second'],
  leaveGame: ['player'],
  endGame: ['player'],
};

const KINDS = Object.keys(FIELDS) as ActionKind[];

function checkFields(game: Game, given: Record<string, unknown>, fields: readonly Field[]): void {
  shaped(given, '', fields);
  for (const field of fields) {
    if (given[field] != null) CHECKS[field](game, given[field], field);
    else if (REQUIRED.includes(field)) expected(field, 'a value', given[field]);
  }
}

/** Checks the action against the table, and gives its kind. */
export function readAction(game: Game, action: Action): ActionKind {
  const given = Object.keys(record(action, 'action')).filter((name) => action[name as ActionKind] != null);
  if (given.length !== 1) throw new JudgeInputError('action', `has ${given.length} actions, and takes one`, KINDS);
  const kind = oneOf(given[0], 'action', KINDS) as ActionKind;
  try {
    checkFields(game, action[kind] as Record<string, unknown>, FIELDS[kind]);
  } catch (error) {
    throw within(`action.${kind}`, error);
  }
  return kind;
}
