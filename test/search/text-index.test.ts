import { expect, test } from '@jest/globals';
import { TextIndex } from '../../src/text/text-index.js';

test('words stay apart however many there are', async () => {
  const index = new TextIndex('qph');
  const texts = new Map(Array.from({ length: 35_000 }, (_, at) => [`a${at} b${at}`, true]));
  for (const text of texts.keys()) index.add(text);
  const found = async (query: string) => [...(await index.search(query, texts)).keys()];
  // Around the places where a word's character meets the surrogates, and where it needs two units.
  for (const at of [0, 27_646, 27_647, 27_648, 31_743, 31_744, 34_999]) {
    expect(await found(`"a${at} b${at}"`)).toEqual([`a${at} b${at}`]);
    expect(await found(`"b${at} a${at}"`)).toEqual([]);
  }
});
