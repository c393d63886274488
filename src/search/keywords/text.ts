import type { Catalog } from '../../catalog/catalog.js';
import type { RulingSet } from '../../catalog/ruling-set.js';
import { foldName } from '../../names/fold.js';
import { derived } from '../../runtime/remember.js';
import { foldText } from '../searchable-card.js';
import type { Term } from '../syntax.js';
import { type Keyword, plainValue, type SearchScope } from './keyword.js';

const OTHER_SCRIPT = /(?!\p{sc=Latin})\p{L}/u;
const EXTRA_TYPES = /^(?:token|emblem|plane|phenomenon|scheme|ongoing|vanguard|card)\b/;

export const PATTERN_KEYWORDS = new Set('name o oracle fo fulloracle t type ruling rulings'.split(' '));

/** For folded text. */
function textTest(term: Term, { patterns }: SearchScope): (text: string) => boolean {
  const wanted = foldText(plainValue(term));
  return term.isPattern ? patterns.compile(term) : (text) => text.includes(wanted);
}

const name: Keyword = (term, scope) => {
  if (term.isPattern) {
    const matches = textTest(term, scope);
    return { test: ({ card }) => matches(foldText(card.name)) };
  }
  const typed = plainValue(term);
  const wanted = foldName(typed);
  // Folding leaves nothing of punctuation alone, such as //.
  if (wanted === '') return { test: ({ card }) => card.name.includes(typed) };
  const inAnyLanguage = scope.multilingual || OTHER_SCRIPT.test(wanted);
  return {
    test: (card) =>
      card.name.includes(wanted) ||
      (inAnyLanguage && card.foldedNames(scope.catalog.namesOf(card.card)).some((each) => each.includes(wanted))),
  };
};

const exactName: Keyword = ({ value }, { catalog }) => {
  const wanted = foldName(value);
  const { card, candidates } = catalog.names.exact(value);
  const named = new Set([card, ...candidates]);
  return { test: (each) => named.has(each.card) || (wanted !== '' && each.englishNames.includes(wanted)) };
};

function textIn(field: 'rulesText' | 'fullText'): Keyword {
  return (term, scope) => {
    const matches = textTest(term, scope);
    return {
      test: term.value.includes('~') ? (card) => matches(card.withTildes(field)) : (card) => matches(card[field]),
    };
  };
}

const type: Keyword = (term, scope) => {
  const matches = textTest(term, scope);
  return { test: ({ typeLine }) => matches(typeLine), showsExtras: EXTRA_TYPES.test(term.value.toLowerCase()) };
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

const ruling: Keyword = (term, scope) => {
  const { catalog } = scope;
  const matches = textTest(term, scope);
  const foldedTexts = foldedTextsOf(catalog.rulingSet);
  const locales = translatedLocalesOf(catalog);
  const has = (text: string | undefined): boolean => {
    if (text === undefined) return false;
    const folded = foldedTexts.get(text);
    if (folded !== undefined) return matches(folded);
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
  'o oracle': textIn('rulesText'),
  'fo fulloracle': textIn('fullText'),
  't type': type,
  'kw keyword': keyword,
  'oracleid oracle_id': oracleId,
  'ruling rulings': ruling,
};
