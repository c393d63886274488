import type { Printing } from '../../catalog/printings/printing.js';
import { compareText } from '../../collections.js';
import { fallbackChain, localeOfMtgjson, parseLocale } from '../../text/locale.js';
import { foldText } from '../searchable-card.js';
import { compareNumbers, forPrintings, type Keyword, numberIn, plainValue, Unsupported } from './keyword.js';

export const RARITIES = ['common', 'uncommon', 'rare', 'special', 'mythic', 'bonus'];
const LANGUAGE_NAMES = new Map([
  ['portuguese', 'pt'],
  ['chinese', 'zh-Hans'],
  ['simplified chinese', 'zh-Hans'],
  ['traditional chinese', 'zh-Hant'],
]);

export function rarityRank(rarity: string | null): number | undefined {
  const rank = RARITIES.indexOf(rarity ?? '');
  return rank < 0 ? undefined : rank;
}

const set: Keyword = (term) => {
  const wanted = plainValue(term);
  return { ...forPrintings(({ setCode }) => setCode === wanted), showsExtras: true };
};

const rarity: Keyword = ({ operator, value }) => {
  const typed = value.toLowerCase();
  const wanted = RARITIES.findIndex((each) => each === typed || each[0] === typed);
  if (wanted < 0) throw new Unsupported(`Unknown rarity “${value}”.`);
  return forPrintings((printing) => compareNumbers(rarityRank(printing.rarity), operator, wanted));
};

const language: Keyword = (term) => {
  const typed = plainValue(term);
  if (typed === 'any') return { ...forPrintings(() => true), showsLanguages: true };
  const locale = LANGUAGE_NAMES.get(typed) ?? localeOfMtgjson(typed) ?? parseLocale(typed);
  if (!locale) throw new Unsupported(`Unknown language “${term.value}”.`);
  const chain = fallbackChain(locale);
  const isInLanguage = (each: { locale: string }): boolean => chain.includes(each.locale);
  return {
    usesPrintings: true,
    showsLanguages: true,
    // MTGJSON tells that a card was printed in a language without giving that printing.
    test: ({ card }, printings) =>
      printings.some(isInLanguage)
        ? isInLanguage
        : !chain.includes('en') && card.names.some((name) => name.printed && isInLanguage(name)),
  };
};

const collectorNumber: Keyword = (term) => {
  if (term.operator === ':' || term.operator === '=') {
    const wanted = plainValue(term);
    return forPrintings((printing) => printing.collectorNumber.toLowerCase() === wanted);
  }
  return measure((printing) => Number(/\d+/.exec(printing.collectorNumber)?.[0] ?? Number.NaN))(term);
};

function measure(
  read: (printing: Printing) => number | undefined,
): (term: Parameters<Keyword>[0]) => ReturnType<Keyword> {
  return (term) => {
    const wanted = numberIn(term);
    return forPrintings((printing) => compareNumbers(read(printing), term.operator, wanted));
  };
}

const date: Keyword = ({ operator, value }) => {
  if (!/^\d{4}-\d\d-\d\d$/.test(value)) throw new Unsupported(`“date” takes YYYY-MM-DD, not “${value}”.`);
  return forPrintings(
    ({ releasedAt }) => releasedAt !== null && compareNumbers(compareText(releasedAt, value), operator, 0),
  );
};

const artist: Keyword = (term) => {
  const wanted = foldText(plainValue(term));
  const verdicts = new Map<string, boolean>();
  return forPrintings(({ summary: { artist: name = '' } }) => {
    if (!verdicts.has(name)) verdicts.set(name, foldText(name).includes(wanted));
    return verdicts.get(name) === true;
  });
};

const game: Keyword = (term) => {
  const wanted = plainValue(term);
  return forPrintings(({ summary }) => summary.games?.includes(wanted) ?? false);
};

export const printingKeywords: Record<string, Keyword> = {
  's e set edition': set,
  'r rarity': rarity,
  'lang language': language,
  'cn number': collectorNumber,
  'a artist': artist,
  game,
  date,
  year: measure(({ releasedAt }) => (releasedAt ? Number(releasedAt.slice(0, 4)) : undefined)),
  usd: measure(({ summary }) => summary.usd),
  eur: measure(({ summary }) => summary.eur),
  tix: measure(({ summary }) => summary.tix),
};
