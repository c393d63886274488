import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { fallbackChain, localeOfMtgjson, parseLocale } from '../../text/locale.js';
import { unsupported } from '../unsupported.js';
import { allOf, anyOf, type Condition, eachCard, everPrinted, not, printingsWhere } from './condition.js';
import { type Keyword, plainValue } from './keyword.js';

const LANGUAGE_NAMES = new Map([
  ['portuguese', 'pt'],
  ['chinese', 'zh-Hans'],
  ['simplified chinese', 'zh-Hans'],
  ['traditional chinese', 'zh-Hant'],
]);

export function localeNamed(typed: string): string | undefined {
  return LANGUAGE_NAMES.get(typed) ?? localeOfMtgjson(typed) ?? parseLocale(typed);
}

/** MTGJSON tells that a card was printed in a language without giving that printing. */
export function hasPrintedName(catalog: Catalog, card: Card, locales: readonly string[]): boolean {
  return catalog.namesOf(card).some(({ printed, locale }) => printed && locales.includes(locale));
}

export const language: Keyword = (term, { catalog }) => {
  const typed = plainValue(term);
  if (typed === 'any') return { over: 'printings', select: (within) => within, showsLanguages: 'always' };
  const locale = localeNamed(typed);
  if (!locale) throw unsupported(`Unknown language “${term.value}”.`);
  const chain = fallbackChain(locale);
  const printed = printingsWhere(
    ({ columns }) => columns.locale,
    (each) => chain.includes(each),
  );
  if (chain.includes('en')) return { ...printed, showsLanguages: 'ifNegated' };
  const unloaded = allOf(
    not(everPrinted(printed)),
    eachCard(({ card }) => hasPrintedName(catalog, card, chain)),
  );
  const namedOnly: Condition = {
    ...unloaded,
    async select(within, scope) {
      const found = await unloaded.select(within, scope);
      if (!found.isEmpty)
        scope.caveats.add(
          `Some cards for “${term.source}” have a name in that language but no loaded printing in it, so another printing is given.`,
        );
      return found;
    },
  };
  return { ...anyOf(printed, namedOnly), showsLanguages: 'always' };
};
