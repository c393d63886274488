import { groupBy } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
import { primaryLanguage } from '../../text/locale.js';
import { foldedWordsOf } from '../../text/words.js';
import { chinese } from './lexicon/chinese.js';
import { french } from './lexicon/french.js';
import { german } from './lexicon/german.js';
import { italian } from './lexicon/italian.js';
import { japanese } from './lexicon/japanese.js';
import { korean } from './lexicon/korean.js';
import { english, type Language } from './lexicon/lexicon.js';
import { portuguese } from './lexicon/portuguese.js';
import { russian } from './lexicon/russian.js';
import { spanish } from './lexicon/spanish.js';

const LANGUAGES = [english, german, spanish, french, italian, japanese, korean, portuguese, russian, chinese];
const BY_CODE = new Map(LANGUAGES.map((language) => [language.code, language]));

/** Undefined for a language without a lexicon. */
export const languageOf = (locale: string): Language | undefined => BY_CODE.get(primaryLanguage(locale));

interface Stem {
  letters: string;
  term: string;
}

/** A language's stems by their first character, longest first. */
const stemIndex = derived(({ lexicon }: Language): Map<string, Stem[]> => {
  const stems = Object.entries(lexicon).flatMap(([term, list]) =>
    list
      .split(', ')
      .map((stem) => ({ term, letters: foldedWordsOf(stem).join(' ') + (stem.endsWith('.') ? ' ' : '') })),
  );
  return groupBy(
    stems.sort((a, b) => b.letters.length - a.letters.length),
    ({ letters }) => letters.charAt(0),
  );
});

/** The lexicon's terms in a text, once for each time that they occur. */
export function findTerms(text: string, language: Language): string[] {
  const index = stemIndex(language);
  const line = ` ${foldedWordsOf(text).join(' ')} `;
  const terms: string[] = [];
  for (let at = 1; at < line.length; at++) {
    const shortest = line[at - 1] === ' ' ? 1 : language.innerStem;
    if (shortest === undefined) continue;
    const stem = index
      .get(line.charAt(at))
      ?.find(({ letters }) => letters.length >= shortest && line.startsWith(letters, at));
    if (!stem) continue;
    terms.push(stem.term);
    at += stem.letters.length - 1;
  }
  return terms;
}

/** The language whose lexicon finds the most terms in a text. */
export function likeliestLanguage(text: string): string {
  const found = LANGUAGES.map((language) => ({
    locale: language.code,
    terms: new Set(findTerms(text, language)).size,
  }));
  return found.reduce((best, next) => (next.terms > best.terms ? next : best)).locale;
}

export const findEnglishTerms = (text: string): string[] =>
  findTerms(
    text.replace(/n['’]t\b|(?<=can)not\b/gi, (ending) => (/^not$/i.test(ending) ? ' not' : 'n not')),
    english,
  );
