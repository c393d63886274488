import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../names/name-index.js';
import { parseLocale } from '../../text/locale.js';

/** PostgreSQL refuses a text with a NUL. */
export const plainText = z.string().regex(/^[^\0]*$/, 'expected text without a NUL character');
export const cardName = plainText.max(MAX_NAME_LENGTH);

/** Some clients send every parameter that they know, empty, and some send one twice. */
export function parameter<Schema extends z.ZodType>(
  schema: Schema,
  description: string,
): z.ZodType<z.output<Schema> | undefined> {
  const given = (value: unknown): unknown => (Array.isArray(value) ? value.at(-1) : value) || undefined;
  return z.preprocess(given, schema.optional()).optional().describe(description);
}

export function isOn(flag: string | undefined): boolean {
  return /^(?:true|1|yes)$/i.test(flag ?? '');
}

export const prettyParameter = parameter(z.string(), '`true` indents the JSON.');

export const langParameter = parameter(
  z.string().refine((tag) => parseLocale(tag) !== undefined, 'expected a language tag such as ru, pt-BR or zhs'),
  'The language of the rulings. Without it, Accept-Language decides; else English.',
);
