import { commonTerms, grammarTerms, keywordTerms, numberTerms, specificTerms } from './english.js';

const lexicon = { ...grammarTerms, ...commonTerms, ...specificTerms, ...keywordTerms, ...numberTerms };

/**
 * How one language says each term: stems with commas between them. A stem matches the start of a word, or a whole
 * word when it ends in a full stop, and the longest one wins. Case, accents and punctuation don't count. A term that
 * a language leaves out is not looked for in the English either.
 */
export type Lexicon = Partial<Record<keyof typeof lexicon, string>>;

export interface Language {
  /** As a locale starts: `zh` serves zh-Hans and zh-Hant. */
  code: string;
  lexicon: Lexicon;
  /** The usual length of a translation, as a multiple of its English. */
  length: number;
  /** Stems of at least this length also match inside a word: for compounds, and for scripts without spaces. */
  innerStem?: number;
}

export const english: Language = { code: 'en', lexicon, length: 1 };

export const isKeyword = (term: string): boolean => Object.hasOwn(keywordTerms, term);

const COLORS = new Set(['white', 'blue', 'black', 'red', 'green', 'plains', 'island', 'swamp', 'mountain', 'forest']);
const ORDINALS = new Set(['first', 'second', 'third', 'last']);

export const isColor = (term: string): boolean => COLORS.has(term);

export const isOrdinal = (term: string): boolean => ORDINALS.has(term);

export const isSpecific = (term: string): boolean => termWeight(term) > 1;

/** A mana symbol, a number, X, or a pair such as +1/+1: the same in every language. */
export const isFigure = (term: string): boolean => /^[{\dX+*-]/.test(term);

export function termWeight(term: string): number {
  if (isFigure(term) || isKeyword(term)) return 3;
  if (Object.hasOwn(grammarTerms, term)) return 0.6;
  return Object.hasOwn(specificTerms, term) ? 2 : 1;
}
