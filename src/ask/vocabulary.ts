// The English of the rulings, the rules and the cards: which words are ordinary, and what a misspelt one was meant as.

import { editDistance } from '../names/compare.js';
import { type Key, parseQuery } from '../names/key.js';
import { append } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import { Analyzer } from '../text/analyzer.js';

const WORD = /[A-Za-z]{2,}/g;
/** Names are capitalised, so a word is ordinary once it has been written in lower case this often. */
const ORDINARY_FROM = 3;
const COMMON_FROM = 40;
/** The letters that a word needs before one and two typos in it are mended. */
const LETTERS_FOR_TYPOS = [5, 9];

interface Spelling {
  readonly word: string;
  readonly key: Key;
  readonly count: number;
}

export class Vocabulary {
  private constructor(
    /** By stem, how often it was written in lower case. Every known stem is here. */
    private readonly lowerCase: ReadonlyMap<string, number>,
    private readonly byInitial: ReadonlyMap<string, readonly Spelling[]>,
  ) {}

  static async build(texts: Iterable<string>): Promise<Vocabulary> {
    const counts = new Map<string, number>();
    await forEachInSlices(texts, (text) => {
      for (const word of text.match(WORD) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
    });
    const analyzer = new Analyzer('en');
    const lowerCase = new Map<string, number>();
    const byInitial = new Map<string, Spelling[]>();
    await forEachInSlices(counts, ([written, count]) => {
      const word = written.toLowerCase();
      const stem = analyzer.stem(word);
      lowerCase.set(stem, (lowerCase.get(stem) ?? 0) + (word === written ? count : 0));
      if (word === written || !counts.has(word))
        append(byInitial, word.charAt(0), { word, key: parseQuery(word).key, count });
    });
    return new Vocabulary(lowerCase, byInitial);
  }

  has(stem: string): boolean {
    return this.lowerCase.has(stem);
  }

  isOrdinary(stem: string): boolean {
    return (this.lowerCase.get(stem) ?? 0) >= ORDINARY_FROM;
  }

  /** Ordinary, yet seldom enough that a card which is called so is as likely meant: Feather. */
  isUncommon(stem: string): boolean {
    return (this.lowerCase.get(stem) ?? 0) < COMMON_FROM;
  }

  /** The nearest known word with the same first letter; of equally near ones, the commonest. */
  mend(word: string): string | undefined {
    const limit = LETTERS_FOR_TYPOS.filter((needed) => word.length >= needed).length;
    if (limit === 0) return undefined;
    const { key } = parseQuery(word);
    let best: { spelling: Spelling; edits: number } | undefined;
    for (const spelling of this.byInitial.get(word.charAt(0)) ?? []) {
      const edits = editDistance(key, spelling.key, limit);
      if (edits <= limit && (!best || (edits - best.edits || best.spelling.count - spelling.count) < 0))
        best = { spelling, edits };
    }
    return best?.spelling.word;
  }
}
