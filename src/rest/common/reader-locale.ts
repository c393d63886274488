import type { FastifyReply } from 'fastify';
import Negotiator from 'negotiator';
import type { Catalog } from '../../catalog/catalog.js';
import { derived } from '../../runtime/remember.js';
import { fallbackChain, isEnglish, parseLocale } from '../../text/locale.js';

const languagesOf = derived(
  ({ translations, passages, rulebook }: Catalog) =>
    new Set([...translations.locales, ...rulebook.locales, ...passages.map(({ language }) => language)]),
);

/** `lang`, else the first language of Accept-Language that there are rulings or rules in, else its first, else English. */
export function readerLocale(lang: string | undefined, reply: FastifyReply, catalog: Catalog): string {
  if (lang) return parseLocale(lang) ?? 'en';
  const vary = reply.getHeader('vary');
  reply.header('vary', vary ? `${vary}, Accept-Language` : 'Accept-Language');
  if (reply.request.headers['accept-language'] === undefined) return 'en';
  const accepted = new Negotiator(reply.request).languages().slice(0, 20);
  const locales = accepted.flatMap((tag) => parseLocale(tag) ?? []);
  const isServed = (locale: string): boolean =>
    isEnglish(locale) || fallbackChain(locale).some((tag) => languagesOf(catalog).has(tag));
  return locales.find(isServed) ?? locales[0] ?? 'en';
}
