import { z } from 'zod';
import { parseLocale } from '../../text/locale.js';

export const localeParameter = z
  .string()
  .refine((tag) => parseLocale(tag) !== undefined, 'Expected a language tag such as ru or pt-BR')
  .overwrite((tag) => parseLocale(tag) ?? tag)
  .describe('A BCP 47 tag, such as ru or pt-BR.');

export const cardParameter = z.string().min(1).max(200).describe('A card’s whole name, or its id.');
