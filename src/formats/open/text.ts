import { badInput } from '../../errors.js';
import { checkedEncoding, detectEncoding, encodingsFor, iconv, isUtf8Text, UNICODE } from './encodings.js';

export interface DecodeOptions {
  /** The file's name in errors. */
  file?: string | undefined;
  /** The language of the text, which narrows the code pages of a file that is not Unicode. */
  locale?: string | undefined;
  /** Overrules detection. */
  encoding?: string | undefined;
}

/** In an XML declaration or a PO header. Editors leave it as it was, so it counts only for a code page in one. */
const DECLARED = /(?:^\s*<\?xml[^>]*encoding=["']|^"Content-Type:[^"]*charset=)(?!utf|charset|ascii|us-)([\w-]+)/im;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells binary data from text
const CONTROL_CHARACTER = /[\0-\x08\x0E-\x1F]/;
/** Past the 30 of Unicode's stream-safe format, counted across what a reader drops as invisible. */
const STACKED_MARKS = /(?:[\p{M}\uFF9E\uFF9F][\uFEFF\u200B\u00AD]*){31}/u;
const CUT_OFF = 'the file is cut off in the middle of a character.';

/** Reads text in whatever encoding an editor saved it, without its byte order mark. Line ends are left as they are. */
export function decodeText(bytes: Uint8Array, { file, locale, encoding: given }: DecodeOptions = {}): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const declared = isUtf8Text(buffer) ? undefined : DECLARED.exec(buffer.toString('latin1', 0, 8192))?.[1];
  const stated = given ? checkedEncoding(given) : declared && iconv().encodingExists(declared) ? declared : undefined;
  const encoding = stated ?? detectEncoding(buffer, encodingsFor(locale));
  const decoded = encoding === 'utf-8' ? buffer.toString() : iconv().decode(buffer, encoding);
  // DOS tools end a file with Ctrl-Z.
  const text = (decoded.endsWith('\x1A') ? decoded.slice(0, -1) : decoded).replace(/^\uFEFF+/, '');

  const refuse = (fault: RegExp, reason: string, within = text): void => {
    const index = within.search(fault);
    if (index >= 0) throw badInput(reason, { file, line: within.slice(0, index).split(/\r\n?|\n/).length });
  };
  const control = CONTROL_CHARACTER.exec(text)?.[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  if (control)
    refuse(
      CONTROL_CHARACTER,
      `expected text, found binary data (the control character U+${control}). Save it as UTF-8 text.`,
    );
  // Normalizing a run of combining marks takes quadratic time: a minute for a megabyte.
  refuse(STACKED_MARKS, 'a letter has more than 30 accents.');
  if (/^utf-?16/i.test(encoding)) {
    refuse(buffer.length % 2 === 1 ? /$/ : /\p{Cs}$/u, CUT_OFF);
    refuse(/\p{Cs}/u, 'expected text, found binary data or damaged UTF-16.');
  } else if (!isUtf8Text(buffer)) {
    if (/^utf-?8/i.test(encoding) || (!stated && isDamagedUtf8(buffer))) {
      refuse(/\uFFFD$/, CUT_OFF, buffer.toString());
      refuse(/\uFFFD/, 'the file is UTF-8, but this line has a byte that is not. Retype it.', buffer.toString());
    }
    refuse(/\uFFFD/, `this line is not valid ${encoding}. Name the file's encoding, or save it as UTF-8.`);
  }
  return text;
}

/** One bad byte makes a detector rule UTF-8 out. A code page forms UTF-8 by chance, but not mostly, nor for long. */
function isDamagedUtf8(bytes: Buffer): boolean {
  const letters = bytes.toString().replace(/\p{ASCII}+/gu, '');
  return letters.replaceAll('\uFFFD', '').length * 2 >= letters.length || /[^\uFFFD]{10}/.test(letters);
}

/** For JSON, which is Unicode and may be too large to hold. PowerShell writes UTF-16 for `>`. */
export async function* asUtf8(chunks: AsyncIterable<Buffer>, file: string): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | null | undefined;
  const decode = (chunk?: Buffer): Buffer => {
    try {
      return Buffer.from(decoder?.decode(chunk, { stream: !!chunk }) ?? '');
    } catch {
      throw badInput('the UTF-16 text is damaged or cut off.', { file });
    }
  };
  for await (let chunk of chunks) {
    if (decoder === undefined) {
      const encoding = detectEncoding(chunk.subarray(0, 4096), UNICODE);
      const order = encoding === 'utf-16-be' || chunk[0] === 0xfe ? 'utf-16be' : 'utf-16le';
      decoder = encoding === 'utf-8' ? null : new TextDecoder(order, { fatal: true });
      while (chunk.toString('hex', 0, 3) === 'efbbbf') chunk = chunk.subarray(3);
    }
    yield decoder ? decode(chunk) : chunk;
  }
  if (decoder) yield decode();
}
