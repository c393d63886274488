import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { zipEntries } from '../../src/formats/open/archives.js';
import { contentHash, wholeContent } from '../../src/formats/open/bytes.js';
import { isPublisherFile, readContent } from '../../src/formats/read.js';
import { folder, saved } from './files.js';

test.each([
  ['{"object":"card"}', 'publisher'],
  ['\uFEFF\r\n [\n {', 'publisher'],
  ['[      ]', 'publisher'],
  ['```json\n{"a":1}', 'publisher'],
  ['# Lightform\n20/09/2024', 'text'],
  ['Lightform\n', 'text'],
  ['BMX Rider\n', 'text'],
  ['[Draft] Lightform', 'text'],
  ['{T}: a title', 'text'],
])('%j is %s, however it is saved', async (text, kind) => {
  for (const content of [text, gzipSync(text), Buffer.from(text, 'utf16le')]) {
    expect(await isPublisherFile(saved(content))).toBe(kind === 'publisher');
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
  await expect(isPublisherFile(path)).rejects.toThrow(new RegExp(`^${path}: .*${reason}`));
});

test('the limit and the hash are of the unpacked content', async () => {
  expect(Buffer.from(await wholeContent(saved(gzipSync('abc')), { maxBytes: 3 })).toString()).toBe('abc');
  await expect(wholeContent(gzipSync('a'.repeat(5000)), { maxBytes: 1000 })).rejects.toThrow('limit of 1000 bytes');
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

test('an uploaded container that no format reads is named', async () => {
  const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml';
  const workbook = zipSync({ '[Content_Types].xml': strToU8(`<Types><Override ContentType="${type}"/></Types>`) });
  await expect(readContent(workbook, { file: 'a' })).rejects.toThrow('a: the workbook is damaged');
  await expect(readContent(Buffer.from('{\\rtf1 Text}'), { file: 'a' })).rejects.toThrow('a: this is an RTF');
});

test('a zip gives its wanted files, within a limit', async () => {
  const bytes = zipSync({ small: strToU8('abc'), large: new Uint8Array(5000) });
  const entries = await zipEntries({ bytes, name: 'a' }, (path) => path === 'small', 1000);
  expect(Object.entries(entries).map(([path, each]) => [path, Buffer.from(each).toString()])).toEqual([
    ['small', 'abc'],
  ]);
  await expect(zipEntries({ bytes, name: 'a' }, () => true, 1000)).rejects.toThrow('limit of 1000 bytes');
  await expect(zipEntries({ bytes: bytes.subarray(0, 50), name: 'a' }, () => true, 1000)).rejects.toThrow('cut off');
});
