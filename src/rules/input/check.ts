// Checks input that no compiler has seen. A path is put together only when something is wrong.

import type { Optional } from '../field.js';
import { NONE } from '../game/pieces.js';
import { JudgeInputError } from '../input-error.js';
import { LIMITS } from '../table.js';

const MOST_QUOTED = 60;

export const quote = (text: string): string =>
  `“${text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text}”`;

function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (value == null) return 'nothing';
  return Array.isArray(value) ? 'a list' : typeof value === 'object' ? 'an object' : String(value);
}

export function expected(path: string, what: string, value: unknown, candidates?: readonly string[]): never {
  throw new JudgeInputError(path, `expected ${what}, but received ${describe(value)}`, candidates);
}

export function record<T>(value: T, path: string): NonNullable<T> {
  return typeof value === 'object' && value && !Array.isArray(value) ? value : expected(path, 'an object', value);
}

/** An object with none but these fields: a misspelled one would otherwise be ignored, and change the verdict. */
export function shaped<T>(value: T, path: string, fields: Readonly<Record<keyof T, unknown>>): NonNullable<T> {
  const given = record(value, path);
  for (const name in given)
    if (!Object.hasOwn(fields, name))
      throw new JudgeInputError(path, `there is no field ${quote(name)}`, Object.keys(fields));
  return given;
}

export function text(value: unknown, path: string, most: number = LIMITS.name): string {
  if (typeof value === 'string' && value.length > 0 && value.length <= most) return value;
  return expected(path, `text of 1 to ${most} characters`, value);
}

export function flag(value: unknown, path: string): boolean | undefined {
  if (value == null) return undefined;
  return typeof value === 'boolean' ? value : expected(path, 'true or false', value);
}

export function whole(value: unknown, path: string, least?: number): number {
  if (typeof value === 'number' && (value | 0) === value && (least === undefined || value >= least)) return value;
  return expected(path, least === undefined ? 'a whole number' : `a whole number of ${least} or more`, value);
}

export function oneOf<T extends string>(value: unknown, path: string, choices: readonly T[]): T | undefined {
  if (value == null) return undefined;
  return choices.includes(value as T) ? (value as T) : expected(path, 'one of the candidates', value, choices);
}

export function list<T>(value: Optional<readonly T[]>, path: string, most: number): readonly T[] {
  if (value == null) return NONE;
  if (!Array.isArray(value)) expected(path, 'a list', value);
  if (value.length > most) throw new JudgeInputError(path, `has ${value.length} entries, and may have ${most}`);
  return value;
}

/** The error of a part, with its whole path. */
export function within(path: string, error: unknown): unknown {
  if (!(error instanceof JudgeInputError)) return error;
  return new JudgeInputError(
    error.path ? `${path}${error.path.startsWith('[') ? '' : '.'}${error.path}` : path,
    error.reason,
    error.candidates,
  );
}

/** Within `read`, paths start at the item, whose own is the empty one. */
export function each<T, Read>(items: readonly T[], path: string, read: (item: T, index: number) => Read): Read[] {
  const results: Read[] = [];
  try {
    for (let index = 0; index < items.length; index++) results.push(read(items[index] as T, index));
  } catch (error) {
    throw within(`${path}[${results.length}]`, error);
  }
  return results;
}
