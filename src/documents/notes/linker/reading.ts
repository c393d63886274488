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

/** Reads the texts of one language. */
export class Reader {
  /** By token. */
  readonly spellings: string[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly byWord = new Map<string, number[]>();
  private readonly byCode = new Map<number, number>();
  /** By token: the last text that had it. */
  private readonly lastSeenIn: number[] = [];
  private textsRead = 0;

  constructor(readonly locale: string) {}

  numberOf(spelling: string): number {
    let number = this.numbers.get(spelling);
    if (number === undefined) {
      number = this.spellings.push(spelling) - 1;
      this.numbers.set(spelling, number);
      this.lastSeenIn.push(0);
    }
    return number;
  }

  /** The words of a card's name are not terms, so `mask` puts OWN_NAME in its place. */
  read(given: string, mask: (text: string) => string = (text) => text): Reading {
    const masked = mask(plainText(given));
    const text = this.locale === 'en' ? currentPhrases(masked) : masked;
    const words = foldedWordsOf(this.locale === 'en' ? text.replace(/n't\b/g, ' not') : text);
    const terms = termsOf(text.replace(SYMBOL, ' '), this.locale);
    const tokens: number[] = [];
    const stamp = ++this.textsRead;
    const add = (token: number): void => {
      if (this.lastSeenIn[token] !== stamp) tokens.push(token);
      this.lastSeenIn[token] = stamp;
    };
    for (const term of [...figuresOf(text), ...terms]) add(this.numberOf(TERM + term));
    let length = 0;
    for (const word of words) {
      length += word.length;
      for (const token of this.tokensOf(word)) add(token);
    }
    return { text, tokens: new Int32Array(tokens), terms, length, hasOwnName: text.includes(OWN_NAME) };
  }

  /** A script without spaces goes by characters and their pairs; any other by each word and its start. */
  private tokensOf(word: string): number[] {
    const known = this.byWord.get(word);
    if (known) return known;
    if (!DENSE_SCRIPT.test(word)) {
      const pieces = this.locale === 'en' ? [englishStem(word)] : [word.slice(0, STEM_LETTERS), word];
      const tokens = pieces.map((piece) => this.numberOf(piece));
      this.byWord.set(word, tokens);
      return tokens;
    }
    const tokens: number[] = [];
    for (let at = 0; at < word.length; at++) {
      tokens.push(this.numberAt(word, at, 1));
      if (at + 1 < word.length) tokens.push(this.numberAt(word, at, 2));
    }
    return tokens;
  }

  /** By character codes, since cutting out and hashing millions of short strings is slow. */
  private numberAt(word: string, at: number, length: 1 | 2): number {
    const code = length === 1 ? word.charCodeAt(at) : (word.charCodeAt(at) << 16) | word.charCodeAt(at + 1);
    let number = this.byCode.get(code);
    if (number === undefined) {
      number = this.numberOf(word.slice(at, at + length));
      this.byCode.set(code, number);
    }
    return number;
  }

  sentences(reading: Reading): Reading[] {
    const sentences = sentencesOf(reading.text);
    return sentences.length === 1 ? [reading] : sentences.map((sentence) => this.read(sentence));
  }
}
