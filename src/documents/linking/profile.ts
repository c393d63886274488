import { append } from '../../runtime/collections.js';
import { SYMBOL, standardSymbols } from '../../text/symbols.js';
import { DENSE_SCRIPT, foldedWordsOf } from '../../text/words.js';
import { isEnglishText, PARENTHESIS } from './detect-english.js';
import { findEnglishTerms, findTerms, languageOf } from './term-finder.js';

/** Where a sentence starts and ends, as shares of the text's length. */
export interface Span {
  from: number;
  to: number;
}

/** What survives translation in a text. */
export interface Profile {
  /** Each term and figure, with the sentence of each of its occurrences. */
  terms: Map<string, Span[]>;
  /** The longer words, spelled so that cognates start alike. */
  roots: Set<string>;
  length: number;
  sentences: number;
  parentheses: number;
}

const SENTENCE_END =
  /(?<=[\p{L}\p{N}]{2}[.!?]["”»)]?|[\d}X)"”»][.!?]["”»)]?)\s+(?=[^\p{Ll}])|(?<=。)(?![)」”])|(?<=。[)」”])/u;
const NUMBER = /[+-]?[\dX*]+\/[+-]?[\dX*]+|\d+(?!つ目|番目|回|倍)|(?<![A-Za-z])X(?![A-Za-z])/;
const FIGURE = new RegExp(`${SYMBOL.source}|${NUMBER.source}`, 'g');
/** Stands in a text for its own card's name. */
export const OWN_NAME = '\ue000';

const CYRILLIC = 'абвгдезийклмнопрстуфхцыэіє';
const LATIN = 'abvgdeziiklmnoprstufhcieie';

function rootOf(word: string): string {
  return word
    .replace(/[а-яіє]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter)
    .replaceAll('ph', 'f')
    .replaceAll('th', 't')
    .replace(/[kq]/g, 'c')
    .replace(/[yj]/g, 'i')
    .replaceAll('w', 'v')
    .replace(/(.)\1/g, '$1')
    .slice(0, 5);
}

const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** Matches a card's name, either face's, and the short name before a comma; Cyrillic words in any grammatical case. */
export function namePattern(names: string[]): RegExp | undefined {
  const forms = names
    .flatMap((name) => name.normalize('NFKC').replaceAll('’', "'").split(' // '))
    .flatMap((face) => [face.trim(), face.split(',')[0]?.trim() ?? ''])
    .filter((form) => form.length > 1)
    .sort((a, b) => b.length - a.length || (a < b ? -1 : 1))
    .map((form) => escaped(form).replace(/([а-яё]{3,}?)[аеиийоуыьюя]{0,2}(?![а-яё])/giu, '$1[а-яё]{0,3}'))
    .map((form) => (DENSE_SCRIPT.test(form) ? form : `(?<![A-Za-zА-я])${form}(?![a-zа-я])`));
  return forms.length > 0 ? new RegExp(forms.join('|'), 'gu') : undefined;
}

export function figuresOf(sentence: string): string[] {
  // Japanese and Korean write 1 where English has an article.
  return (sentence.match(FIGURE) ?? []).filter((figure) => figure !== '1').map((figure) => lookalikesInLatin(figure));
}

const lookalikesInLatin = (figure: string): string =>
  figure.toUpperCase().replace(/[ТХСВЕ]/g, (letter) => 'TXCBE'.charAt('ТХСВЕ'.indexOf(letter)));

export function termsOf(sentence: string, locale: string): string[] {
  if (locale === 'en') return findEnglishTerms(sentence);
  const language = languageOf(locale);
  if (!language) return [];
  const kept: string[] = [];
  const keep = (fragment: string): string => {
    kept.push(...findEnglishTerms(fragment));
    return ' ';
  };
  let rest = sentence.replace(PARENTHESIS, (aside) => (isEnglishText(aside) ? keep(aside) : aside));
  if (/[^\P{L}\p{sc=Latin}]/u.test(rest)) rest = rest.replace(/[A-Za-z][A-Za-z' -]*/g, keep);
  return [...kept, ...findTerms(rest, language)];
}

/** The count of letters, with kept English scaled to the length that it would have had in translation. */
function lengthOf(text: string, locale: string): number {
  const letters = text.replace(/[^\p{L}\p{N}]/gu, '');
  const usual = languageOf(locale)?.length ?? 1.05;
  const latin = DENSE_SCRIPT.test(letters) ? letters.replace(/[^A-Za-z]/g, '').length : 0;
  return latin + (letters.length - latin) / usual;
}

export function plainText(text: string): string {
  return standardSymbols(text)
    .normalize('NFKC')
    .replaceAll('’', "'")
    .replace(/[−–](?=[\dX])/g, '-')
    .replace(/(?<!\p{L})Х(?!\p{L})/gu, 'X')
    .replace(/\s+/g, ' ')
    .trim();
}

export const sentencesOf = (text: string): string[] =>
  text.split(SENTENCE_END).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));

export function profileOf(text: string, locale: string, ownName?: RegExp): Profile {
  let plain = plainText(text);
  const length = lengthOf(plain, locale);
  // The words of a name are not terms: "Sword of Fire and Ice" is no ruling about fire.
  if (ownName) plain = plain.replace(ownName, OWN_NAME);
  const sentences = sentencesOf(plain);
  const total = sentences.join('').length;
  const terms = new Map<string, Span[]>();
  let at = 0;
  for (const sentence of sentences) {
    const span = { from: at / total, to: (at + sentence.length) / total };
    at += sentence.length;
    for (const term of [...figuresOf(sentence), ...termsOf(sentence.replace(SYMBOL, ' '), locale)]) {
      append(terms, term, span);
    }
  }
  const words = foldedWordsOf(plain).flatMap((word) => word.match(/[a-zа-яіє]{5,}/g) ?? []);
  return {
    terms,
    roots: new Set(words.map(rootOf)),
    length,
    sentences: sentences.length,
    parentheses: plain.match(PARENTHESIS)?.length ?? 0,
  };
}
