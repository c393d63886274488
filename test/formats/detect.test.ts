import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { contentHash, inspectFile, readWholeFile } from '../../src/formats/detect.js';
import { folder, saved } from './files.js';

test.each([
  ['{"object":"card"}', 'publisher'],
  ['\uFEFF\r\n [\n {', 'publisher'],
  ['[]', 'publisher'],
  ['```json\n{"a":1}', 'publisher'],
  ['# Lightform\n20/09/2024', 'text'],
  ['Lightform\n', 'text'],
  ['[Draft] Lightform', 'text'],
  ['{T}: a title', 'text'],
])('%j is %s, however it is saved', async (text, kind) => {
  for (const content of [text, gzipSync(text), Buffer.from(text, 'utf16le')]) {
    expect(await inspectFile(saved(content))).toEqual({ kind });
  }
});

test.each([
  [`${folder}/absent`, 'no such file'],
  [folder, 'a folder'],
  [saved(''), 'empty'],
  [saved(gzipSync(' \n')), 'empty'],
  [saved('PK\x03\x04'), 'zip'],
  [saved('BZh91AY&SY'), 'bzip2'],
  [saved(Buffer.from('fd377a585a0000', 'hex')), 'xz'],
])('refusal %#', async (path, reason) => {
  await expect(inspectFile(path)).rejects.toThrow(new RegExp(`^${path}: .*${reason}`));
});

test('the limit and the hash are of the unpacked content', async () => {
  expect(Buffer.from(await readWholeFile(saved(gzipSync('abc')), 3)).toString()).toBe('abc');
  await expect(readWholeFile(saved(gzipSync('a'.repeat(5000))), 1000)).rejects.toThrow('limit of 1000 bytes');
  for (const content of ['abc', gzipSync('abc')]) {
    expect(await contentHash(saved(content))).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
  }
});

test('gzip may unpack to 64 MB whatever its size, and past that to 200 times its size', async () => {
  const blank = gzipSync(Buffer.alloc(2 ** 20, ' '));
  const atLimit = Array(64).fill(blank);
  const hashOf = (...members: Buffer[]) => contentHash(saved(Buffer.concat(members)));
  await expect(hashOf(...atLimit)).resolves.toHaveLength(64);
  await expect(hashOf(...atLimit, gzipSync(' '))).rejects.toThrow('more than 200 times its size');
  await expect(hashOf(...atLimit, gzipSync(randomBytes(300_000)))).resolves.toHaveLength(64);
});
