import { expect, test } from '@jest/globals';
import { forEachInSlices, sortInSlices } from '../../src/runtime/slices.js';

test('a timer fires in the middle of a long loop', async () => {
  let fired = false;
  setTimeout(() => {
    fired = true;
  }, 30);
  const giveUp = Date.now() + 3000;
  function* untilFired() {
    while (!fired && Date.now() < giveUp) yield 0;
  }
  await forEachInSlices(untilFired(), () => {});
  expect(fired).toBe(true);
});

test('sorting in slices is stable, as sorting at once is', async () => {
  const items = Array.from({ length: 10_001 }, (_, at) => ({ at, value: (at * 7919) % 101 }));
  const byValue = (a, b) => a.value - b.value;
  const sorted = items.toSorted(byValue);
  for (const given of [items, sorted]) expect(await sortInSlices(given, byValue)).toEqual(sorted);
});
