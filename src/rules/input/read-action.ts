import { ACTION, type Action, type ActionKind } from '../action.js';
import type { Field, Fields } from '../field.js';
import type { Game } from '../game/game.js';
import { JudgeInputError } from '../input-error.js';
import { LIMITS } from '../table.js';
import { each, expected, flag, list, oneOf, quote, record, shaped, text, whole, within } from './check.js';
import { pieceAt, playerAt, targetAt } from './references.js';

const KINDS = Object.keys(ACTION) as ActionKind[];

function checkRecord(game: Game, fields: Fields, value: unknown, path: string): void {
  try {
    const given = shaped(value as Record<string, unknown>, '', fields);
    for (const name in fields) {
      const field = fields[name] as Field;
      if (given[name] != null) check(game, field, given[name], name);
      else if (field.required) expected(name, 'a value', given[name]);
    }
  } catch (error) {
    throw path ? within(path, error) : error;
  }
}

function check(game: Game, field: Field, value: unknown, path: string): unknown {
  switch (field.kind) {
    case 'text':
      return text(value, path, LIMITS.text);
    case 'id':
      return text(value, path);
    case 'flag':
      return flag(value, path);
    case 'whole':
      return whole(value, path, field.least);
    case 'oneOf':
      return oneOf(value, path, field.choices);
    case 'object':
      return pieceAt(game, value, path);
    case 'player':
      return playerAt(game, value, path);
    case 'target':
      return targetAt(game, value, path);
    case 'record':
      return checkRecord(game, field.fields, value, path);
    case 'list': {
      const items = list(value as string[], path, field.most ?? LIMITS.ids);
      return each(items, path, (item, index) => {
        check(game, field.of, item, '');
        if (field.distinct && items.indexOf(item) < index)
          throw new JudgeInputError('', `${quote(item)} is named twice`);
      });
    }
  }
}

/** Checks the action against the table, and gives its kind. */
export function readAction(game: Game, action: Action): ActionKind {
  const given = Object.keys(record(action, 'action')).filter((name) => action[name as ActionKind] != null);
  if (given.length !== 1) throw new JudgeInputError('action', `has ${given.length} actions, and takes one`, KINDS);
  const kind = oneOf(given[0], 'action', KINDS) as ActionKind;
  check(game, ACTION[kind], action[kind], `action.${kind}`);
  return kind;
}
