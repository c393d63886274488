import { forEachInSlices, forEachRangeInSlices } from '../../runtime/slices.js';

// Looked up once: a global is slow to reach inside a sandbox such as Jest's.
const { clz32 } = Math;

const lowestBit = (word: number): number => 31 - clz32(word & -word);

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return (((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f) * 0x01010101) >>> 24;
}

/** Some of a table's rows, a bit for each. Only `add` changes it. */
export class Selection {
  private readonly words: Int32Array;

  constructor(readonly tableSize: number) {
    this.words = new Int32Array((tableSize + 31) >>> 5);
  }

  static all(tableSize: number): Selection {
    const all = new Selection(tableSize);
    all.words.fill(-1);
    if (tableSize % 32 > 0) all.words[all.words.length - 1] = -1 >>> (32 - (tableSize % 32));
    return all;
  }

  get isEmpty(): boolean {
    return this.words.every((word) => word === 0);
  }

  add(row: number): void {
    (this.words[row >>> 5] as number) |= 1 << row;
  }

  has(row: number): boolean {
    return ((this.words[row >>> 5] as number) & (1 << row)) !== 0;
  }

  and(other: Selection): Selection {
    return this.merge(other, (mine, theirs) => mine & theirs);
  }

  or(other: Selection): Selection {
    return this.merge(other, (mine, theirs) => mine | theirs);
  }

  without(other: Selection): Selection {
    return this.merge(other, (mine, theirs) => mine & ~theirs);
  }

  /** Ascending. */
  rows(): Uint32Array {
    const { words } = this;
    let count = 0;
    for (let at = 0; at < words.length; at++) count += countBits(words[at] as number);
    const rows = new Uint32Array(count);
    for (let at = 0, next = 0; at < words.length; at++)
      for (let word = words[at] as number; word !== 0; word &= word - 1) rows[next++] = at * 32 + lowestBit(word);
    return rows;
  }

  /** For a test that takes next to no time: thousands of rows pass between two pauses. */
  async filter(test: (row: number) => boolean): Promise<Selection> {
    const kept = new Selection(this.tableSize);
    await forEachRangeInSlices(this.words.length, (start, end) => {
      for (let at = start; at < end; at++)
        for (let word = this.words[at] as number; word !== 0; word &= word - 1)
          if (test(at * 32 + lowestBit(word))) (kept.words[at] as number) |= word & -word;
    });
    return kept;
  }

  /** As `filter`, for a test that may be slow: it can pause after any row. */
  async scan(test: (row: number) => boolean): Promise<Selection> {
    const kept = new Selection(this.tableSize);
    await forEachInSlices(this.rows(), (row) => {
      if (test(row)) kept.add(row);
    });
    return kept;
  }

  private merge(other: Selection, combine: (mine: number, theirs: number) => number): Selection {
    const merged = new Selection(this.tableSize);
    for (let at = 0; at < this.words.length; at++)
      merged.words[at] = combine(this.words[at] as number, other.words[at] as number);
    return merged;
  }
}
