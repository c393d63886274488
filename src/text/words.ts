import { SYMBOL } from './symbols.js';

/** Chinese and Japanese, which put no spaces between words. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
/** Korean joins particles to its words, and Thai has no spaces either. */
const SEARCHED_BY_CHARACTER = `${UNSPACED}\\p{sc=Hangul}\\p{sc=Thai}ー`;
const LETTER = '[\\p{L}\\p{M}\\p{N}]';
const SIZE = '[+-]?[\\dx]{1,3}/[+-]?[\\dx]{1,3}';
const CONTRACTION = "(?:'(?:s|t|re|ll|ve|d)(?!\\p{L}))?";

const byCharacter = (scripts: string): string => `[${scripts}]|(?:(?![${scripts}])${LETTER})+`;
const symbolOr = (word: string): RegExp => new RegExp(`${SYMBOL.source}|${word}`, 'gu');

/** What counts as a word. A symbol such as {W/U} always does. */
const WORD = {
  /** A run of letters and digits. */
  plain: symbolOr(`${LETTER}+`),
  /** For comparing versions: also each punctuation mark, and each Chinese or Japanese character. */
  edits: symbolOr(`${byCharacter(UNSPACED)}|\\S`),
  /** For lower-case text: +1/+1 and "can't" stay whole, and a script without spaces goes by character. */
  search: symbolOr(`${SIZE}|${byCharacter(SEARCHED_BY_CHARACTER)}${CONTRACTION}`),
  /** For finding English among other languages: letters alone, parted where the Latin script starts or ends. */
  scripts: symbolOr("\\p{sc=Latin}+(?:['’]\\p{sc=Latin}+)?|[^\\P{L}\\p{sc=Latin}]+"),
};

/** Scripts in which one character says about as much as a short word. */
export const DENSE_SCRIPT = new RegExp(`[${UNSPACED}\\p{sc=Hangul}]`, 'u');

export interface Span {
  /** As the whole text has it. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export const wordsOf = (text: string, kind: keyof typeof WORD = 'plain'): string[] => text.match(WORD[kind]) ?? [];

/** `wordsOf`, with the place of each. */
export function findWords(text: string, kind: keyof typeof WORD = 'plain'): Span[] {
  return Array.from(text.matchAll(WORD[kind]), ({ 0: word, index }) => ({
    text: word,
    start: index,
    end: index + word.length,
  }));
}

/** In lower case without Latin accents; kana and hangul keep their marks, and й stays apart from и. */
export function foldedWordsOf(text: string): string[] {
  return wordsOf(
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/(?<=[a-zе])[\u0300-\u036f]+/g, '')
      .normalize('NFC')
      .replaceAll('ß', 'ss'),
  );
}

/** A list of words written with spaces between them. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));
