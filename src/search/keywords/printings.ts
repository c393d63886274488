import { type Printing, placeInSet } from '../../catalog/printings/printing.js';
import { compareText } from '../../runtime/collections.js';
import { fallbackChain, localeOfMtgjson, parseLocale } from '../../text/locale.js';
import { foldText } from '../searchable-card.js';
import type { Term } from '../syntax.js';
import { unsupported } from '../unsupported.js';
import { type Condition, compareNumbers, forPrintings, type Keyword, numberIn, plainValue } from './keyword.js';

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
  if (wanted < 0) throw unsupported(`Unknown rarity “${value}”.`);
  return forPrintings((printing) => compareNumbers(rarityRank(printing.rarity), operator, wanted));
};

function localeNamed(typed: string): string | undefined {
  return LANGUAGE_NAMES.get(typed) ?? localeOfMtgjson(typed) ?? parseLocale(typed);
}

const language: Keyword = (term, { catalog }) => {
  const typed = plainValue(term);
  if (typed === 'any') return { ...forPrintings(() => true), showsLanguages: true };
  const locale = localeNamed(typed);
  if (!locale) throw unsupported(`Unknown language “${term.value}”.`);
  const chain = fallbackChain(locale);
  const isInLanguage = (each: { locale: string }): boolean => chain.includes(each.locale);
  return {
    usesPrintings: true,
    showsLanguages: true,
    // MTGJSON tells that a card was printed in a language without giving that printing.
    test: ({ card }, printings) =>
      printings.some(isInLanguage)
        ? isInLanguage
        : !chain.includes('en') && catalog.namesOf(card).some((name) => name.printed && isInLanguage(name)),
  };
};

const collectorNumber: Keyword = (term) => {
  if (term.operator === ':' || term.operator === '=') {
    const wanted = plainValue(term);
    return forPrintings((printing) => printing.collectorNumber.toLowerCase() === wanted);
  }
  return measure((printing) => Number(/\d+/.exec(printing.collectorNumber)?.[0] ?? Number.NaN))(term);
};

function measure(read: (printing: Printing) => number | undefined): (term: Term) => Condition {
  return (term) => {
    const wanted = numberIn(term);
    return forPrintings((printing) => compareNumbers(read(printing), term.operator, wanted));
  };
}

const date: Keyword = ({ operator, value }) => {
  if (!/^\d{4}(?:-\d\d){0,2}$/.test(value)) throw unsupported(`“date” takes YYYY-MM-DD, not “${value}”.`);
  return forPrintings(
    ({ releasedAt }) =>
      releasedAt !== null && compareNumbers(compareText(releasedAt.slice(0, value.length), value), operator, 0),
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

const setType: Keyword = (term) => {
  const wanted = plainValue(term).replaceAll('_', '');
  return { ...forPrintings(({ summary }) => summary.setType?.replaceAll('_', '') === wanted), showsExtras: true };
};

const watermark: Keyword = (term) => {
  const wanted = plainValue(term);
  return forPrintings(({ summary }) => summary.watermarks?.includes(wanted) ?? false);
};

/** Whether the card was ever printed in a set, a type of set, a rarity, a game or a language. */
const everIn: Keyword = (term, { catalog }) => {
  const wanted = plainValue(term);
  if (wanted === 'booster') throw unsupported('Checking if cards were in boosters is not supported.');
  const locale = localeNamed(wanted);
  // Set codes such as war and ice are language tags too, but of no language that cards are printed in.
  const fits = ({ setCode, rarity, locale: printedIn, summary }: Printing): boolean =>
    [setCode, rarity, summary.setType, ...(summary.games ?? [])].includes(wanted) || printedIn === locale;
  return {
    usesPrintings: true,
    test: ({ card }, printings) =>
      printings.some(fits) || catalog.namesOf(card).some((name) => name.printed && name.locale === locale),
  };
};

function countOf(keyOf: (printing: Printing) => string): Keyword {
  return (term) => {
    const wanted = numberIn(term);
    return {
      usesPrintings: true,
      test: (_, printings) => compareNumbers(new Set(printings.map(keyOf)).size, term.operator, wanted),
    };
  };
}

export const printingKeywords: Record<string, Keyword> = {
  's e set edition': set,
  'r rarity': rarity,
  'lang language': language,
  'cn number': collectorNumber,
  'a artist': artist,
  'st settype': setType,
  'wm watermark': watermark,
  in: everIn,
  prints: countOf(placeInSet),
  sets: countOf(({ setCode }) => setCode),
  'edhrec edhrecrank': measure(({ summary }) => summary.edhrecRank),
  game,
  date,
  year: measure(({ releasedAt }) => (releasedAt ? Number(releasedAt.slice(0, 4)) : undefined)),
  usd: measure(({ summary }) => summary.usd),
  eur: measure(({ summary }) => summary.eur),
  tix: measure(({ summary }) => summary.tix),
};
