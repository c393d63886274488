import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { UnmorphError } from '../../errors.js';

// Loaded at first use: the detector's model takes a tenth of a second, and most files are UTF-8.
const require = createRequire(import.meta.url);
export const iconv = (): typeof import('iconv-lite') => require('iconv-lite');
const chardet = (): typeof import('jschardet').chardet => require('jschardet').chardet;

export const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
const CYRILLIC = ['cp1251', 'koi8-u', 'cp866', 'mac-cyrillic'];

/** The first row that fits counts. A short text cannot tell the code pages of one alphabet apart, but its locale can. */
const CODE_PAGES: [locales: RegExp, codePages: string[]][] = [
  [/^(pl|cs|sk|hu|sl|hr|bs|ro|sq|sr-latn)\b/i, ['cp1250', 'iso8859-2']],
  [/^(en|ru|uk|be|bg|mk|sr)\b/i, CYRILLIC],
  [/^el\b/i, ['cp1253']],
  [/^tr\b/i, ['cp1254']],
  [/^he\b/i, ['cp1255']],
  [/^(ar|fa)\b/i, ['cp1256']],
  [/^(et|lv|lt)\b/i, ['cp1257']],
  [/^th\b/i, ['cp874']],
  [/^ja\b/i, ['cp932', 'euc_jis_2004']],
  [/^ko\b/i, ['cp949']],
  [/^(zh-(hant|tw|hk|mo)|zht)\b/i, ['big5hkscs']],
  [/^zhs?\b/i, ['gb18030']],
  [/./, ['mac-roman', ...CYRILLIC]],
];

/** Where iconv-lite does not know the detector's name. */
const ICONV_NAMES: Record<string, string> = { 'utf-8-sig': 'utf-8', euc_jis_2004: 'euc-jp' };

export function encodingsFor(locale: string | undefined): string[] {
  const rows = locale ? CODE_PAGES.filter(([locales]) => locales.test(locale)).slice(0, 1) : CODE_PAGES;
  return [...UNICODE, 'cp1252', ...rows.flatMap(([, codePages]) => codePages)];
}

/** UTF-16 can be valid UTF-8 too, but then it has zero bytes. */
export const isUtf8Text = (bytes: Uint8Array): boolean => isUtf8(bytes) && !bytes.includes(0);

/** Bytes that are text in none of the candidates count as UTF-8, whose reader then names the line at fault. */
export function detectEncoding(bytes: Uint8Array, candidates: string[]): string {
  if (isUtf8Text(bytes)) return 'utf-8';
  // A Cyrillic word is a run of high bytes. The detector would take a lone à or è for the word а or и.
  const hasRun = bytes.some((byte, at) => byte > 0x7f && (bytes[at + 1] ?? 0) > 0x7f);
  const options = {
    includeEncodings: hasRun ? candidates : candidates.filter((each) => !CYRILLIC.includes(each)),
    compatNames: false,
    noMatchEncoding: 'utf-8',
    maxBytes: bytes.length,
  };
  const encoding = chardet().detect(bytes, options).encoding ?? 'utf-8';
  return ICONV_NAMES[encoding] ?? encoding;
}

export function checkedEncoding(name: string): string {
  // iconv-lite also has these two, which are no encodings of text.
  if (!/^(base64|hex)$/i.test(name) && iconv().encodingExists(name)) return name;
  const advice = 'Name one such as windows-1251 or shift_jis, or save the text as UTF-8.';
  throw new UnmorphError('UNSUPPORTED_MEDIA', `The encoding ${name.slice(0, 40)} is unknown. ${advice}`);
}

/** The charset of a Content-Type. Clients add UTF-8 or Latin-1 whatever they send, so those are not taken on trust. */
export function charsetOf(contentType: string | undefined, bytes: Uint8Array): string | undefined {
  const charset = /charset="?([\w-]+)/i.exec(contentType ?? '')?.[1] ?? 'utf-8';
  return /^(utf-?8|us-ascii)$/i.test(charset) || isUtf8Text(bytes) ? undefined : charset;
}
