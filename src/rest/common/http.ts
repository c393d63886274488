// What the routes of this folder share: addresses, parameters, language and caching.

import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { z } from 'zod';
import type { Catalog } from '../../catalog/catalog.js';
import { type Printings, printingsOf } from '../../catalog/printings/printings.js';
import { UnmorphError } from '../../errors.js';
import { MAX_NAME_LENGTH } from '../../names/name-index.js';
import { derived } from '../../runtime/remember.js';
import type { Services } from '../../services.js';
import { fallbackChain, isEnglish, parseLocale } from '../../text/locale.js';

/** One request's view of the service. */
export class View {
  readonly catalog: Catalog;
  /** This server's address, as the caller knows it. */
  readonly base: string;

  constructor(
    private readonly services: Services,
    { headers, host, protocol, socket }: FastifyRequest,
  ) {
    this.catalog = services.catalog.current;
    const scheme = String(headers['x-forwarded-proto']).startsWith('https') ? 'https' : protocol;
    this.base = `${scheme}://${/^[\w.:[\]-]+$/.test(host) ? host : `localhost:${socket.localPort}`}`;
  }

  printings(): Promise<Printings> {
    return printingsOf(this.catalog, this.services.database);
  }

  link(path: string, query: Record<string, string> = {}): string {
    const parameters = new URLSearchParams(query).toString();
    return `${this.base}${path}${parameters && `?${parameters}`}`;
  }
}

/** PostgreSQL refuses a text with a NUL. */
export const plainText = z.string().regex(/^[^\0]*$/, 'must not hold a NUL character');
export const cardName = plainText.max(MAX_NAME_LENGTH, `a name can have ${MAX_NAME_LENGTH} characters at most`);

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

const languagesOf = derived(
  ({ translations, passages }: Catalog) =>
    new Set([...translations.locales, ...passages.map(({ language }) => language)]),
);

/** `lang`, else the first language of Accept-Language that there are rulings in, else its first, else English. */
export function readerLocale(lang: string | undefined, reply: FastifyReply, catalog: Catalog): string {
  if (lang) return parseLocale(lang) ?? 'en';
  reply.header('vary', [reply.getHeader('vary') ?? [], 'Accept-Language'].flat().join(', '));
  const accepted = new Negotiator(reply.request).languages().slice(0, 20);
  const locales = accepted.flatMap((tag) => parseLocale(tag) ?? []);
  const isServed = (locale: string): boolean =>
    isEnglish(locale) || fallbackChain(locale).some((tag) => languagesOf(catalog).has(tag));
  return locales.find(isServed) ?? locales[0] ?? 'en';
}

export function missing(details: string): never {
  throw new UnmorphError('NOT_FOUND', details);
}

export function unprocessable(details: string): never {
  throw new UnmorphError('NOT_APPLICABLE', details);
}
