import { isUtf8 } from 'node:buffer';
import { badInput } from '../errors.js';
import { decodeCodePage } from './code-pages.js';

export interface DecodeOptions {
  /** The file's name in errors. */
  file?: string;
  /** The language of the text, which tells the likely code page of a file that is not Unicode. */
  locale?: string;
}

export type Utf16 = 'utf-16le' | 'utf-16be';

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells binary data from text
const CONTROL_CHARACTER = /[\0-\x08\x0E-\x1F]/;
const LONE_SURROGATE = /\p{Surrogate}/u;
/** One well-formed UTF-8 character, or else one stray byte, in bytes read as Latin-1. */
const NON_ASCII =
  /([\xC2-\xDF][\x80-\xBF]|(?:\xE0[\xA0-\xBF]|[\xE1-\xEC\xEE\xEF][\x80-\xBF]|\xED[\x80-\x9F])[\x80-\xBF]|(?:\xF0[\x90-\xBF]|[\xF1-\xF3][\x80-\xBF]|\xF4[\x80-\x8F])[\x80-\xBF]{2})|[\x80-\xFF]/g;
const UNFINISHED_CHARACTER = /^(?:[\xC2-\xF4]|[\xE0-\xF4][\x80-\xBF]|[\xF0-\xF4][\x80-\xBF]{2})$/;
/** Past the 30 of Unicode's stream-safe format, counted across what a reader drops as invisible. */
const STACKED_MARKS = /(?:[\p{M}\uFF9E\uFF9F][\uFEFF\u200B\u00AD]*){31}/u;
const CUT_OFF = 'the file is cut off in the middle of a character.';

/** Reads text in whatever encoding an editor saved it, without its byte order mark. Line ends are left as they are. */
export function decodeText(bytes: Uint8Array, options: DecodeOptions = {}): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const utf16 = detectUtf16(buffer);
  const decoded = utf16 ? decodeUtf16(buffer, utf16, options) : decodeBytes(buffer, options);
  // DOS tools end a file with Ctrl-Z.
  const text = (decoded.endsWith('\x1A') ? decoded.slice(0, -1) : decoded).replace(/^\uFEFF+/, '');
  refuseBinary(text, options);
  refuseStackedMarks(text, options);
  return text;
}

/** The byte order of UTF-16 text, told from its start, with or without a byte order mark. */
export function detectUtf16(bytes: Uint8Array): Utf16 | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // The high byte of a space, a digit or a letter of a European alphabet is below any byte of 8-bit text.
  const sample = bytes.subarray(0, 4096);
  let even = 0;
  let odd = 0;
  for (const [index, byte] of sample.entries()) {
    if (byte > 5) continue;
    if (index % 2 === 0) even++;
    else odd++;
  }
  if (Math.max(even, odd) < Math.max(2, sample.length / 200)) return undefined;
  if (odd > even * 1.5) return 'utf-16le';
  return even > odd * 1.5 ? 'utf-16be' : undefined;
}

function decodeUtf16(bytes: Buffer, order: Utf16, { file }: DecodeOptions): string {
  const whole = bytes.subarray(0, bytes.length - (bytes.length % 2));
  const text = (order === 'utf-16le' ? whole : Buffer.from(whole).swap16()).toString('utf16le');
  const broken = text.search(LONE_SURROGATE);
  if (broken >= 0 && broken < text.length - 1) {
    throw badInput('expected text, found binary data or damaged UTF-16.', { file, line: lineAt(text, broken) });
  }
  if (broken >= 0 || whole.length < bytes.length) {
    refuseBinary(text, { file });
    throw badInput(CUT_OFF, { file, line: lineAt(text, text.length) });
  }
  return text;
}

function decodeBytes(bytes: Buffer, { file, locale }: DecodeOptions): string {
  if (isUtf8(bytes)) return bytes.toString();
  const raw = bytes.toString('latin1');
  refuseBinary(raw.slice(0, -1), { file });
  const { firstStray, isMeantAsUtf8 } = surveyUtf8(raw);
  const place = { file, line: lineAt(raw, firstStray) };
  if (isMeantAsUtf8) {
    if (UNFINISHED_CHARACTER.test(raw.slice(firstStray))) throw badInput(CUT_OFF, place);
    const byte = raw.charCodeAt(firstStray).toString(16).toUpperCase();
    throw badInput(`the file is UTF-8, but this line has the byte 0x${byte}, which is not. Retype it.`, place);
  }
  const text = decodeCodePage(bytes, locale);
  if (text === undefined) throw badInput('cannot tell the encoding of this text. Save it as UTF-8.', place);
  return text;
}

/** Text in a code page forms a UTF-8 character now and then by chance, but not mostly, nor for a whole line. */
function surveyUtf8(raw: string): { firstStray: number; isMeantAsUtf8: boolean } {
  let firstStray = -1;
  let characters = 0;
  let strays = 0;
  let run = 0;
  let longestRun = 0;
  for (const match of raw.matchAll(NON_ASCII)) {
    if (match[1]) {
      characters++;
      longestRun = Math.max(longestRun, ++run);
    } else {
      if (strays++ === 0) firstStray = match.index;
      run = 0;
    }
  }
  const onlyItsEndIsMissing = /^(?:[\xC2\xC3\xD0\xD1]|\xE2\x80?)$/.test(raw.slice(firstStray));
  const hasMark = raw.startsWith('\xEF\xBB\xBF');
  return { firstStray, isMeantAsUtf8: hasMark || onlyItsEndIsMissing || characters >= strays || longestRun >= 10 };
}

function refuseBinary(text: string, { file }: DecodeOptions): void {
  const index = text.search(CONTROL_CHARACTER);
  if (index < 0) return;
  const code = text.charCodeAt(index).toString(16).toUpperCase().padStart(4, '0');
  throw badInput(`expected text, found binary data (the control character U+${code}). Save it as UTF-8 text.`, {
    file,
    line: lineAt(text, index),
  });
}

/** Normalizing a run of combining marks takes quadratic time: a minute for a megabyte. */
function refuseStackedMarks(text: string, { file }: DecodeOptions): void {
  const index = text.search(STACKED_MARKS);
  if (index >= 0) throw badInput('a letter has more than 30 accents.', { file, line: lineAt(text, index) });
}

function lineAt(text: string, index: number): number {
  return (text.slice(0, index).match(/\r\n?|\n/g)?.length ?? 0) + 1;
}
