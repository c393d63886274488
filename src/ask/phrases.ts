import { Analyzer } from '../text/analyzer.js';
import { foldedWordsOf } from '../text/words.js';

/** English stems with a space between them. */
export type Phrase = string;

export const LONGEST_PHRASE = 5;

// Only the tables' own words and the cards' come here, so what it remembers is bounded.
const english = new Analyzer('en');

export const stemsOf = (text: string): string[] => english.words(text);

/** People leave them out, and a stemmer then cuts the word elsewhere. */
export const withoutAccents = (word: string): string =>
  /\p{sc=Latin}/u.test(word) && /[^ -~]/.test(word) ? foldedWordsOf(word).join('') : word;

export const phraseOf = (text: string): Phrase => stemsOf(text).join(' ');

/** Every run of up to `LONGEST_PHRASE` words, with where it starts and ends. */
export function* runsOf(stems: readonly string[]): Generator<[phrase: Phrase, start: number, end: number]> {
  for (let start = 0; start < stems.length; start++) {
    let phrase = '';
    for (let end = start + 1; end <= Math.min(stems.length, start + LONGEST_PHRASE); end++) {
      phrase += `${phrase && ' '}${stems[end - 1]}`;
      yield [phrase, start, end];
    }
  }
}
