import { forEachInSlices } from '../runtime/slices.js';
import { searchableForm } from './fold.js';
import { type Key, letterBits, writeKey } from './key.js';

/** Typed arrays alone, so that they pass between threads without a copy. */
export interface PackedKeys {
  readonly units: Uint16Array;
  readonly wordStarts: Uint8Array;
  /** Where each entry's key starts, and then where the last one ends. */
  readonly offsets: Int32Array;
  readonly letters: Int32Array;
}

function grown<A extends Uint8Array | Uint16Array>(array: A, length: number): A {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => A)(Math.ceil(length * 1.5));
  larger.set(array);
  return larger;
}

export async function packKeys(texts: readonly string[]): Promise<PackedKeys> {
  // Folding drops spaces and seldom adds a letter, so this is nearly always room enough.
  let units = new Uint16Array(texts.reduce((sum, text) => sum + text.length, 0));
  let wordStarts = new Uint8Array(units.length);
  const offsets = new Int32Array(texts.length + 1);
  const letters = new Int32Array(texts.length);
  await forEachInSlices(texts, (text, entry) => {
    const folded = searchableForm(text);
    const start = offsets[entry] as number;
    units = grown(units, start + folded.length);
    wordStarts = grown(wordStarts, start + folded.length);
    const end = writeKey(folded, units, wordStarts, start);
    offsets[entry + 1] = end;
    letters[entry] = letterBits({ units, wordStarts, start, end });
  });
  return { units, wordStarts, offsets, letters };
}

/** The keys of a name table's entries, by entry number. */
export class NameKeys {
  constructor(private readonly packed: PackedKeys) {}

  get size(): number {
    return this.packed.letters.length;
  }

  key(entry: number): Key {
    const { units, wordStarts, offsets } = this.packed;
    return { units, wordStarts, start: offsets[entry] as number, end: offsets[entry + 1] as number };
  }

  keyLength(entry: number): number {
    const { offsets } = this.packed;
    return (offsets[entry + 1] as number) - (offsets[entry] as number);
  }

  mayHaveLetters(entry: number, bits: number): boolean {
    return (bits & ~(this.packed.letters[entry] as number)) === 0;
  }
}
