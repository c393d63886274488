import { z } from 'zod';
import { badInput, type Place } from '../../errors.js';
import { isIsoDate } from '../../text/dates.js';

export const optionalText = z.string().nullish();
export const optionalTexts = z.array(z.string()).nullish();
export const name = z.string().regex(/\S/, 'expected a name').max(500, 'expected at most 500 characters');
export const id = z.guid('expected a UUID').toLowerCase();
export const date = z.string().refine(isIsoDate, 'expected a real date as YYYY-MM-DD');

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Checks the fields that we read. Publishers keep adding others. */
export function parseRow<Row>(schema: z.ZodType<Row>, row: unknown, kind: string, place: Place): Row {
  const result = schema.safeParse(row);
  if (result.success) return result.data;
  const issue = result.error.issues[0] as z.core.$ZodIssue;
  const found = issue.path.reduce<unknown>((value, key) => (value as Record<PropertyKey, unknown>)?.[key], row);
  const type = issue.code === 'invalid_type' && /^Invalid/.test(issue.message) ? issue.expected : undefined;
  const expected = type ? `expected ${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}` : issue.message;
  const subject = isObject(row) && typeof row.name === 'string' ? `the ${kind} ${show(row.name)}` : `a ${kind}`;
  const field = issue.path.length > 0 ? `${z.core.toDotPath(issue.path)} of ` : '';
  throw badInput(`${field}${subject}: ${expected}, found ${show(found)}.`, place);
}

export function show(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
