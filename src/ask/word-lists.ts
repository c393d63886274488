import { forEachInSlices } from '../runtime/slices.js';
import { occurrences, type Words } from '../text/text-index.js';
import { WEIGHTS } from './weights.js';

const COUNT_BITS = 4;
const MAX_COUNT = 2 ** COUNT_BITS - 1;
const MAX_REMEMBERED_PHRASES = 2000;

/** Each entry is a text's number and how often it has the word: see `textOf` and `countOf`. */
export type Hits = Int32Array;

export const textOf = (hit: number): number => hit >> COUNT_BITS;
export const countOf = (hit: number): number => hit & MAX_COUNT;

export const rarityOf = (count: number, among: number): number =>
  count === 0 ? 0 : Math.min(WEIGHTS.rarestWord, Math.log(1 + among / count));

const hit = (text: number, count: number): number => (text << COUNT_BITS) | Math.min(count, MAX_COUNT);
const NONE: Hits = new Int32Array(0);

/** For each word, the texts that have it. Unlike a search, a question scores every text with any of its words. */
export class WordLists {
  private readonly phrases = new Map<Words, Hits>();

  /** How many of the texts are not empty. */
  readonly size: number;
  /** In words. Beside each other, since scoring reads thousands. */
  readonly lengths: Uint16Array;

  private constructor(
    readonly texts: readonly Words[],
    private readonly byWord: ReadonlyMap<string, Hits>,
  ) {
    this.lengths = Uint16Array.from(texts, ({ length }) => length);
    this.size = texts.filter(Boolean).length;
  }

  static async build(texts: readonly Words[]): Promise<WordLists> {
    const lists = new Map<string, number[]>();
    await forEachInSlices(texts, (text, number) => {
      for (const word of text) {
        const list = lists.get(word);
        const last = list?.at(-1) ?? -1;
        if (!list) lists.set(word, [hit(number, 1)]);
        else if (textOf(last) !== number) list.push(hit(number, 1));
        else list[list.length - 1] = hit(number, countOf(last) + 1);
      }
    });
    const byWord = new Map<string, Hits>();
    await forEachInSlices(lists, ([word, list]) => byWord.set(word, Int32Array.from(list)));
    return new WordLists(texts, byWord);
  }

  /** Of one word, or of several in a row. */
  hits(phrase: Words): Hits {
    const known = this.byWord.get(phrase) ?? this.phrases.get(phrase);
    if (known) return known;
    const [rarest = NONE] = [...phrase]
      .map((word) => this.byWord.get(word) ?? NONE)
      .sort((a, b) => a.length - b.length);
    if (rarest.length === 0) return NONE;
    const found: number[] = [];
    for (const each of rarest) {
      const count = occurrences(this.texts[textOf(each)] as Words, phrase);
      if (count > 0) found.push(hit(textOf(each), count));
    }
    if (this.phrases.size >= MAX_REMEMBERED_PHRASES) this.phrases.clear();
    const hits = Int32Array.from(found);
    this.phrases.set(phrase, hits);
    return hits;
  }
}
