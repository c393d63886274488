import { isSliceOver, nextTurn } from './turns.js';

const MAX_ITEMS_BETWEEN_CLOCK_READS = 16;

/** For a loop of your own: `await pause()` between steps of up to a few milliseconds. It throws as `nextTurn` does. */
export function pause(): Promise<void> | undefined {
  return isSliceOver() ? nextTurn() : undefined;
}

/** Visits every item in order, and lets other work run every few milliseconds. It throws as `nextTurn` does. */
export async function forEachInSlices<T>(items: Iterable<T>, visit: (item: T, index: number) => void): Promise<void> {
  let index = 0;
  let stride = 1;
  let nextClockRead = 1;
  let lastClockRead = performance.now();
  for (const item of items) {
    visit(item, index++);
    if (index < nextClockRead) continue;
    const now = performance.now();
    // Reading the clock costs more than a quick visit does.
    stride = now - lastClockRead < 0.1 ? Math.min(stride * 2, MAX_ITEMS_BETWEEN_CLOCK_READS) : 1;
    nextClockRead = index + stride;
    lastClockRead = now;
    if (!isSliceOver(now)) continue;
    await nextTurn();
    lastClockRead = performance.now();
  }
}

/** Covers 0 to `length` with `visit(start, end)`, for loops over typed arrays whose single steps are tiny. */
export function forEachRangeInSlices(length: number, visit: (start: number, end: number) => void): Promise<void> {
  const size = 256;
  const starts = Array.from({ length: Math.ceil(length / size) }, (_, index) => index * size);
  return forEachInSlices(starts, (start) => visit(start, Math.min(start + size, length)));
}

/** A sorted copy. Short runs are sorted whole, then merged in slices. */
export async function sortInSlices<T>(items: readonly T[], compare: (a: T, b: T) => number): Promise<T[]> {
  if (items.length <= 4096) {
    let sorted: T[] = [];
    await forEachInSlices([items], (run) => {
      sorted = run.toSorted(compare);
    });
    return sorted;
  }
  const half = items.length >> 1;
  const left = await sortInSlices(items.slice(0, half), compare);
  const right = await sortInSlices(items.slice(half), compare);
  if (compare(left.at(-1) as T, right[0] as T) <= 0) return left.concat(right);
  const merged: T[] = [];
  let l = 0;
  let r = 0;
  await forEachRangeInSlices(items.length, (_, end) => {
    while (l + r < end) {
      const takeLeft = r === right.length || (l < left.length && compare(left[l] as T, right[r] as T) <= 0);
      merged.push((takeLeft ? left[l++] : right[r++]) as T);
    }
  });
  return merged;
}
