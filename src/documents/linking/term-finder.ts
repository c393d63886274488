import { foldedWordsOf } from '../../text/words.js';
import { chinese } from './lexicon/chinese.js';
import { french } from './lexicon/french.js';
import { german } from './lexicon/german.js';
import { italian } from './lexicon/italian.js';
import { japanese } from './lexicon/japanese.js';
import { korean } from './lexicon/korean.js';
import { english, type Lexicon } from './lexicon/lexicon.js';
import { portuguese } from './lexicon/portuguese.js';
import { russian } from './lexicon/russian.js';
import { spanish } from './lexicon/spanish.js';

export interface Language {
  lexicon: Lexicon;
  /** The usual length of a translation, as a multiple of its English. */
  length: number;
  /** Stems of at least this length also match inside a word: for compounds, and for scripts without spaces. */
  innerStem?: number;
}

const LANGUAGES = new Map<string, Language>([
  ['en', { lexicon: english, length: 1 }],
  ['de', { lexicon: german, length: 1.24, innerStem: 6 }],
  ['es', { lexicon: spanish, length: 1.12 }],
  ['fr', { lexicon: french, length: 1.2 }],
  ['it', { lexicon: italian, length: 1.12 }],
  ['ja', { lexicon: japanese, length: 0.6, innerStem: 1 }],
  ['ko', { lexicon: korean, length: 0.49, innerStem: 1 }],
  ['pt', { lexicon: portuguese, length: 1.11 }],
  ['ru', { lexicon: russian, length: 1.13 }],
  ['zh', { lexicon: chinese, length: 0.35, innerStem: 1 }],
]);

export const primaryLanguage = (locale: string): string => locale.toLowerCase().split(/[-_]/)[0] ?? '';

/** Undefined for a language without a lexicon. */
export const languageOf = (locale: string): Language | undefined => LANGUAGES.get(primaryLanguage(locale));

interface Stem {
  letters: string;
  term: string;
}

const stemIndexes = new Map<Language, Map<string, Stem[]>>();

/** A language's stems by their first character, longest first. */
function stemIndex(language: Language): Map<string, Stem[]> {
  let index = stemIndexes.get(language);
  if (!index) {
    const stems = Object.entries(language.lexicon).flatMap(([term, list]) =>
      list
        .split(', ')
        .map((stem) => ({ term, letters: foldedWordsOf(stem).join(' ') + (stem.endsWith('.') ? ' ' : '') })),
    );
    index = new Map();
    for (const stem of stems.sort((a, b) => b.letters.length - a.letters.length)) {
      const first = stem.letters.charAt(0);
      index.set(first, [...(index.get(first) ?? []), stem]);
    }
    stemIndexes.set(language, index);
  }
  return index;
}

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
  const found = [...LANGUAGES].map(([locale, language]) => ({
    locale,
    terms: new Set(findTerms(text, language)).size,
  }));
  return found.reduce((best, next) => (next.terms > best.terms ? next : best)).locale;
}

export const findEnglishTerms = (text: string): string[] =>
  findTerms(
    text.replace(/n['’]t\b|(?<=can)not\b/gi, (ending) => (/^not$/i.test(ending) ? ' not' : 'n not')),
    languageOf('en') as Language,
  );
