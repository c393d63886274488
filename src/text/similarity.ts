import { DENSE_SCRIPT, foldedWordsOf } from './words.js';

export type Counts = Map<string, number>;

export function countOf(items: Iterable<string>): Counts {
  const counts: Counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export function sizeOf(counts: Counts): number {
  let size = 0;
  for (const count of counts.values()) size += count;
  return size;
}

export function sharedCount(a: Counts, b: Counts): number {
  let shared = 0;
  for (const [item, count] of a) shared += Math.min(count, b.get(item) ?? 0);
  return shared;
}

/** Dice's coefficient: 1 for the same items, 0 for none in common. */
export const dice = (a: Counts, b: Counts): number => (2 * sharedCount(a, b)) / (sizeOf(a) + sizeOf(b) || 1);

/** Overlapping runs of characters, for comparing two texts of one language in any script. */
export function characterRuns(text: string): Counts {
  const dense = DENSE_SCRIPT.test(text);
  const letters = dense ? foldedWordsOf(text).join('') : ` ${foldedWordsOf(text).join(' ')} `;
  const size = dense ? 2 : 4;
  return countOf(
    Array.from({ length: Math.max(1, letters.length - size + 1) }, (_, at) => letters.slice(at, at + size)),
  );
}

/** The share of the longer list that is left after the fewest edits that make one list of the other, from 0 to 1. */
export function unchangedShare(a: readonly string[], b: readonly string[]): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (const [i, word] of a.entries()) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min((row[j] ?? 0) + (word === b[j] ? 0 : 1), (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return 1 - (row[b.length] ?? 0) / Math.max(a.length, b.length, 1);
}
