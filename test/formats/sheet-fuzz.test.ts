import { runInNewContext } from 'node:vm';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { UnmorphError } from '../../src/errors.js';
import { decodeText } from '../../src/formats/open/text.js';
import { MAX_SHEET_BYTES, parseSheet } from '../../src/formats/sheet.js';
import { isIsoDate } from '../../src/text/dates.js';
import { SHEETS } from '../support/sheets.js';

const PIECES = [
  ...['\n', '\n\n', '\r', '\r\n', '\f', '\u2028', ' ', '\t', '\u00A0', '\u3000', '\uFEFF', '\u00AD', '\u200F'],
  ...['20/09/2024', '2024-09-20', '31.02.2024', '09/20/2024', '2024年9月20日', '20 сентября 2024 г.', 'May', '1'],
  ...['/', '.', '-', '(', ')', '«', '"', '{2}{U}', 'a', 'Я', '漢', '😀', '\u0301', '\u0316\u0301', '\0', '\uD800'],
];

/** Undefined for a refusal, which must name the file. Any other error is a crash. */
function read(bytes: Uint8Array) {
  try {
    return parseSheet(decodeText(bytes, { file: 'f.txt', locale: 'ru' }), 'f.txt');
  } catch (error) {
    if (!(error instanceof UnmorphError)) throw error;
    expect(error.message).toMatch(/^f\.txt(, line \d+)?: /);
    return undefined;
  }
}

/** Both outcomes must come up, or the inputs would miss half of the parser. */
function fuzz(files: fc.Arbitrary<Uint8Array>, seed: number) {
  const outcomes = new Set<boolean>();
  const property = fc.property(files, (bytes) => {
    const sheet = read(bytes);
    outcomes.add(sheet !== undefined);
    if (!sheet) return;
    const texts = [sheet.title, ...sheet.paragraphs.map(({ text }) => text)];
    expect(texts.length).toBeGreaterThan(1);
    // PostgreSQL can store neither NUL nor half of a surrogate pair.
    expect(texts.filter((text) => !text.trim() || /[\r\n\0\p{Cs}]/u.test(text))).toEqual([]);
    expect(sheet.paragraphs.filter(({ date }) => !isIsoDate(date))).toEqual([]);
  });
  fc.assert(property, { seed, numRuns: 1500 });
  expect(outcomes.size).toBe(2);
}

const piece = fc.constantFrom(...PIECES);
const encoding = fc.constantFrom('utf8', 'utf8', 'utf16le') as fc.Arbitrary<BufferEncoding>;
const sheet = fc.constantFrom(...SHEETS.map(({ content }) => content.slice(0, content.indexOf('.\n', 900) + 2)));
const splices = <T>(insert: fc.Arbitrary<T>) =>
  fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(12), insert), { minLength: 1, maxLength: 4 });

test('a jumble of dates, breaks and odd characters is read or refused', () => {
  const text = fc.array(piece, { maxLength: 30 }).map((pieces) => `T\n01/02/2024\n${pieces.join('')}.\n`);
  fuzz(
    fc.tuple(text, encoding).map((args) => Buffer.from(...args)),
    1,
  );
});

test('a real sheet with edits is read or refused', () => {
  const edited = fc.tuple(sheet, splices(piece), encoding).map(([text, edits, as]) => {
    const characters = [...text];
    for (const [at, length, insert] of edits) characters.splice(at % characters.length, length, insert);
    return Buffer.from(characters.join(''), as);
  });
  fuzz(edited, 2);
});

test('a real sheet with damaged bytes is read or refused', () => {
  const damaged = fc.tuple(sheet, splices(fc.nat(255)), encoding).map(([text, edits, as]) => {
    const bytes = [...Buffer.from(text, as)];
    for (const [at, length, byte] of edits) bytes.splice(at % bytes.length, length % 3, byte);
    return Buffer.from(bytes);
  });
  fuzz(damaged, 3);
});

test('a sheet of the largest size that repeats anything does not stall', () => {
  const pairs = fc.sample(fc.tuple(piece, piece), { seed: 4, numRuns: 10 }).map((pair) => pair.join(''));
  for (const unit of [...PIECES, ...pairs, '\u0316\u00AD\u0301']) {
    const times = Math.floor((MAX_SHEET_BYTES - 20) / Buffer.byteLength(unit));
    const bytes = Buffer.from(`T\n01/02/2024\n1${unit.repeat(times)}x\n`);
    // Only this can interrupt a regular expression. Quadratic work would take minutes.
    const run = () => runInNewContext('read(bytes)', { read, bytes }, { timeout: 30_000 });
    expect(run).not.toThrow();
  }
});

test('thirty accents on a letter are read, and one more is refused with its line', () => {
  const stacked = (count: number) => Buffer.from(`T\n01/02/2024\nA${'\u0316\u00AD'.repeat(count)}.\n`);
  expect(read(stacked(30))?.paragraphs[0].text).toHaveLength(32);
  expect(() => decodeText(stacked(31), { file: 'f.txt' })).toThrow('f.txt, line 3: a letter has more than 30 accents');
});
