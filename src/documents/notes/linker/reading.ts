// A text as the linker sees it: the set of its words, game terms and figures, each as a number.
import { SYMBOL } from '../../../text/symbols.js';
import { DENSE_SCRIPT, foldedWordsOf } from '../../../text/words.js';
import { figuresOf, OWN_NAME, plainText, sentencesOf, termsOf } from '../../linking/profile.js';
import { currentPhrases } from '../../linking/rewording.js';

export interface Reading {
  /** With the card's own name masked. */
  readonly text: string;
  readonly tokens: Int32Array;
  /** Its game terms, in order. */
  readonly terms: readonly string[];
  /** In letters. */
  readonly length: number;
  readonly hasOwnName: boolean;
}

/** Marks a game term or a figure, which is spelt alike in every language. */
export const TERM = '#';
const STEM_LETTERS = 5;

const englishStem = (word: string): string => word.replace(/(?<=...)(?:ies|ied|ing|ed|es|s|e|y)$/, '');

/** A script without spaces goes by characters and their pairs; any other by the start of each word. */
function piecesOf(word: string): string[] {
  if (!DENSE_SCRIPT.test(word)) return [word.slice(0, STEM_LETTERS), word];
  const pieces: string[] = [];
  for (let at = 0; at < word.length; at++) pieces.push(word.charAt(at), word.slice(at, at + 2));
  return pieces;
}

/** Reads the texts of one language. */
export class Reader {
  /** By token. */
  readonly spellings: string[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(readonly locale: string) {}

  numberOf(spelling: string): number {
    let number = this.numbers.get(spelling);
    if (number === undefined) {
      number = this.spellings.push(spelling) - 1;
      this.numbers.set(spelling, number);
    }
    return number;
  }

  /** The words of a card's name are not terms, so `mask` puts OWN_NAME in its place. */
  read(given: string, mask: (text: string) => string = (text) => text): Reading {
    const masked = mask(plainText(given));
    const text = this.locale === 'en' ? currentPhrases(masked) : masked;
    const words = foldedWordsOf(this.locale === 'en' ? text.replace(/n't\b/g, ' not') : text);
    const tokens = new Set<number>();
    const terms = termsOf(text.replace(SYMBOL, ' '), this.locale);
    for (const term of [...figuresOf(text), ...terms]) tokens.add(this.numberOf(TERM + term));
    let length = 0;
    for (const word of words) {
      length += word.length;
      if (this.locale === 'en') tokens.add(this.numberOf(englishStem(word)));
      else for (const piece of piecesOf(word)) tokens.add(this.numberOf(piece));
    }
    return { text, tokens: new Int32Array([...tokens]), terms, length, hasOwnName: text.includes(OWN_NAME) };
  }

  sentences(reading: Reading): Reading[] {
    const sentences = sentencesOf(reading.text);
    return sentences.length === 1 ? [reading] : sentences.map((sentence) => this.read(sentence));
  }
}
