import type { Catalog } from '../../catalog/catalog.js';
import type { RulingSet } from '../../catalog/ruling-set.js';
import { derived } from '../../remember.js';
import { foldName } from '../../text/name-fold.js';
import { foldText, type SearchableCard } from '../searchable-card.js';
import { type Keyword, plainValue } from './keyword.js';

const OTHER_SCRIPT = /(?!\p{sc=Latin})\p{L}/u;
const EXTRA_TYPES = /^(?:token|emblem|plane|phenomenon|scheme|ongoing|vanguard|card)\b/;

const name: Keyword = (term, { multilingual }) => {
  const typed = plainValue(term);
  const wanted = foldName(typed);
  // Folding leaves nothing of punctuation alone, such as //.
  if (wanted === '') return { test: ({ card }) => card.name.includes(typed) };
  const inAnyLanguage = multilingual || OTHER_SCRIPT.test(wanted);
  return {
    test: (card) =>
      card.name.includes(wanted) || (inAnyLanguage && card.otherNames.some((each) => each.includes(wanted))),
  };
};

const exactName: Keyword = ({ value }, { catalog }) => {
  const wanted = foldName(value);
  const { card, candidates } = catalog.names.exact(value);
  const named = new Set([card, ...candidates]);
  return { test: (each) => named.has(each.card) || (wanted !== '' && each.englishNames.includes(wanted)) };
};

function textIn(read: (card: SearchableCard) => string): Keyword {
  return (term) => {
    const wanted = foldText(plainValue(term));
    const [longestPart = ''] = wanted.split('~').sort((a, b) => b.length - a.length);
    if (longestPart === wanted) return { test: (card) => read(card).includes(wanted) };
    return { test: (card) => read(card).includes(longestPart) && card.withTildes(read(card)).includes(wanted) };
  };
}

const type: Keyword = (term) => {
  const wanted = foldText(plainValue(term));
  return { test: ({ typeLine }) => typeLine.includes(wanted), showsExtras: EXTRA_TYPES.test(wanted) };
};

const keyword: Keyword = (term) => {
  const wanted = plainValue(term);
  return {
    test: ({ card }) => card.keywords.some((each) => each.length === wanted.length && each.toLowerCase() === wanted),
  };
};

const oracleId: Keyword = (term) => {
  const wanted = plainValue(term);
  return { test: ({ card }) => card.id === wanted, showsExtras: true };
};

const foldedTextsOf = derived((_: RulingSet) => new Map<string, string>());
const translatedLocalesOf = derived(({ translations }: Catalog) => translations.locales);

const ruling: Keyword = (term, { catalog }) => {
  const wanted = foldText(plainValue(term));
  const foldedTexts = foldedTextsOf(catalog.rulingSet);
  const locales = translatedLocalesOf(catalog);
  const has = (text: string | undefined): boolean => {
    if (text === undefined) return false;
    const folded = foldedTexts.get(text);
    if (folded !== undefined) return folded.includes(wanted);
    foldedTexts.set(text, foldText(text));
    return has(text);
  };
  return {
    test: ({ card }) =>
      catalog.rulingSet
        .ofCard(card)
        .some(
          ({ passage }) =>
            has(passage.text) || locales.some((locale) => has(catalog.translations.text(passage.id, locale, card.id))),
        ),
  };
};

export const textKeywords: Record<string, Keyword> = {
  // The empty keyword is a bare word's.
  ' name': name,
  '!': exactName,
  'o oracle': textIn((card) => card.rulesText),
  'fo fulloracle': textIn((card) => card.fullText),
  't type': type,
  'kw keyword': keyword,
  'oracleid oracle_id': oracleId,
  'ruling rulings': ruling,
};
