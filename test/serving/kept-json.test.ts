import { expect, test } from '@jest/globals';
import { KeptJson } from '../../src/runtime/kept-json.js';

const MEGABYTE = 2 ** 20;

test('parts of any size and script come back as they were written', () => {
  const kept = new KeptJson<number>();
  const texts = Array.from({ length: 200 }, (_, at) => JSON.stringify('aя字🃏'.repeat(at % 50 ? at * 3 : 20_000) + at));
  const written = texts.map((text, at) => kept.keep('ru', at, text));
  expect(written.map(String)).toEqual(texts);
  expect(texts.every((_, at) => kept.get('ru', at) === written[at])).toBe(true);
  expect(kept.get('de', 0)).toBeUndefined();
});

test('many that hold one part each, as after many edits, stay within the limit together', () => {
  const all = Array.from({ length: 2000 }, () => new KeptJson<number>());
  for (const kept of all) kept.keep('', 0, '{}');
  const held = all.reduce((sum, kept) => sum + (kept.get('', 0)?.buffer.byteLength ?? 0), 0);
  expect(held / MEGABYTE).toBeLessThan(30);
  expect(all.at(-1).get('', 0)).toBeDefined();
});

test('a round of parts that is a little too large still mostly hits, and another round takes its place in time', () => {
  const kept = new KeptJson<number>();
  const json = JSON.stringify('a'.repeat(16_000));
  const hitsIn = (variant: string, count: number) => {
    let hits = 0;
    for (let key = 0; key < count; key += 1)
      if (kept.get(variant, key)) hits += 1;
      else kept.keep(variant, key, json);
    return hits / count;
  };
  hitsIn('old', 2100);
  expect(hitsIn('old', 2100)).toBeGreaterThan(0.75);
  expect(hitsIn('old', 2100)).toBeLessThan(1);
  expect(Array.from({ length: 12 }, () => hitsIn('new', 1000)).at(-1)).toBe(1);
});
