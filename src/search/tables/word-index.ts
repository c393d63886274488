import { forEachInSlices } from '../../runtime/slices.js';
import { Selection } from './selection.js';

/** Anything between ASCII's spaces and punctuation. */
const WORD = /[^\0-/:-@[-`{-\x7f]+/g;

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Which rows have which words. The distinct words are few, so a part of a word is found by reading them all. */
export class WordIndex {
  private constructor(
    private readonly tableSize: number,
    /** Every word, with a space on either side. */
    private readonly words: string,
    /** Where each word's leading space is in `words`. */
    private readonly offsets: Uint32Array,
    /** Where each word's rows start in `rows`. */
    private readonly starts: Uint32Array,
    private readonly rows: Uint32Array,
  ) {}

  static async build<Row>(table: readonly Row[], textOf: (row: Row) => string): Promise<WordIndex> {
    const rowsOfWord = new Map<string, number[]>();
    let total = 0;
    await forEachInSlices(table, (each, row) => {
      for (const word of wordsIn(textOf(each))) {
        const rows = rowsOfWord.get(word);
        if (rows && rows[rows.length - 1] === row) continue;
        if (rows) rows.push(row);
        else rowsOfWord.set(word, [row]);
        total++;
      }
    });
    const offsets = new Uint32Array(rowsOfWord.size + 1);
    const starts = new Uint32Array(rowsOfWord.size + 1);
    const packed = new Uint32Array(total);
    await forEachInSlices(rowsOfWord, ([word, rows], at) => {
      packed.set(rows, starts[at]);
      starts[at + 1] = (starts[at] as number) + rows.length;
      offsets[at + 1] = (offsets[at] as number) + word.length + 1;
    });
    return new WordIndex(table.length, ` ${[...rowsOfWord.keys()].join(' ')} `, offsets, starts, packed);
  }

  knows(word: string): boolean {
    return this.words.includes(` ${word} `);
  }

  withWord(word: string): Selection {
    return this.withPart(` ${word} `);
  }

  /** The rows with a word that has `part` in it. */
  withPart(part: string): Selection {
    const { words, offsets, starts, rows } = this;
    const found = new Selection(this.tableSize);
    let word = 0;
    for (let at = words.indexOf(part); at >= 0; at = words.indexOf(part, offsets[word + 1])) {
      while ((offsets[word + 1] as number) <= at) word++;
      for (let each = starts[word] as number, end = starts[word + 1] as number; each < end; each++)
        found.add(rows[each] as number);
    }
    return found;
  }
}
