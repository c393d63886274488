import { forEachRangeInSlices } from '../runtime/slices.js';

// Looked up once: a global is slow to reach inside a sandbox such as Jest's, and this runs for every letter.
const { imul } = Math;

export interface PackedPostings {
  readonly starts: Int32Array;
  readonly entries: Int32Array;
  readonly shift: number;
}

/** `hashesOf` calls `emit` with each hash of an entry. It is asked twice: to count, then to fill. */
export async function packPostings(
  entryCount: number,
  expectedHashes: number,
  hashesOf: (entry: number, emit: (hash: number) => void) => void,
): Promise<PackedPostings> {
  const shift = Math.clz32(Math.max(expectedHashes, 1024));
  const listCount = 2 ** (32 - shift);
  const starts = new Int32Array(listCount + 1);
  let entries = new Int32Array(0);
  let filling = -1;
  const emit = (hash: number): void => {
    const list = listOf(hash, shift);
    if (filling < 0) (starts[list] as number)++;
    else entries[--(starts[list] as number)] = filling;
  };
  await forEachRangeInSlices(entryCount, (start, end) => {
    for (let entry = start; entry < end; entry++) hashesOf(entry, emit);
  });
  await forEachRangeInSlices(listCount, (start, end) => {
    for (let list = start; list < end; list++) (starts[list + 1] as number) += starts[list] as number;
  });
  entries = new Int32Array(starts[listCount] as number);
  // Filled from the back, which leaves each list ascending and `starts` at its start.
  await forEachRangeInSlices(entryCount, (start, end) => {
    for (let done = start; done < end; done++) {
      filling = entryCount - 1 - done;
      hashesOf(filling, emit);
    }
  });
  return { starts, entries, shift };
}

/** Lists of entry numbers by hash, in two typed arrays. Hashes may share a list, so readers check what they find. */
export class Postings {
  private readonly starts: Int32Array;
  private readonly entries: Int32Array;
  private readonly shift: number;

  constructor({ starts, entries, shift }: PackedPostings) {
    this.starts = starts;
    this.entries = entries;
    this.shift = shift;
  }

  count(hash: number): number {
    const list = listOf(hash, this.shift);
    return (this.starts[list + 1] as number) - (this.starts[list] as number);
  }

  /** Visits up to `limit` entries, ascending and once each. Returns whether that was all of them. */
  scan(hash: number, limit: number, visit: (entry: number) => void): boolean {
    const start = this.starts[listOf(hash, this.shift)] as number;
    const count = this.count(hash);
    let previous = -1;
    for (let at = start, end = start + Math.min(count, limit); at < end; at++) {
      const entry = this.entries[at] as number;
      if (entry !== previous) visit(entry);
      previous = entry;
    }
    return count <= limit;
  }
}

function listOf(hash: number, shift: number): number {
  return imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> shift;
}

/** FNV-1a over `units[start]` up to `units[end]`, going on from `seed`. */
export function hashUnits(seed: number, units: Uint16Array, start: number, end: number): number {
  let hash = imul(seed + 1, 0x85ebca6b);
  for (let at = start; at < end; at++) hash = imul(hash ^ (units[at] as number), 0x01000193);
  return hash;
}
