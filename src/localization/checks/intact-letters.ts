import { isUtf8 } from 'node:buffer';
import { hasLostLetters } from '../../text/lost-letters.js';
import type { Finding } from './check.js';

/** The code pages in which Excel opens UTF-8 that has no byte order mark. */
const CODE_PAGES = ['windows-1252', 'windows-1251', 'windows-1250', 'macintosh'];
const UTF8_CHARACTER = /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}/g;
/** Real text forms a few others by chance: ß“ is a letter of N'Ko, and —É a Cyrillic one. */
const LIKELY_CHARACTER = /[\u00A0-\u017F\u2010-\u2026]/;
/** Not all, since tools trim the no-break spaces and soft hyphens that such text is full of. */
const MISREAD_SHARE = 0.8;

/** For each code page, by UTF-16 unit. What it lacks is a space. */
const bytesByCharacter = CODE_PAGES.map((codePage) => {
  const upperHalf = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);
  const characters = new TextDecoder(codePage).decode(upperHalf, { stream: true });
  const bytes = new Uint8Array(0x10000).fill(0x20);
  for (const [index, byte] of upperHalf.entries()) bytes[characters.charCodeAt(index)] = byte;
  return bytes;
});

function encoded(text: string, bytes: Uint8Array): string {
  const buffer = Buffer.allocUnsafe(text.length);
  for (let at = 0; at < text.length; at++) buffer[at] = bytes[text.charCodeAt(at)] as number;
  return buffer.toString('latin1');
}

/** Whether the text is UTF-8 that was read in a code page: “Ð¡Ð¸Ð»Ð°” or “fÃ¼r”. */
function isMisreadUtf8(text: string): boolean {
  if (!/\P{ASCII}{2}/u.test(text)) return false;
  const nonAscii = text.replace(/\p{ASCII}+/gu, ' ').slice(0, 200);
  const length = nonAscii.replaceAll(' ', '').length;
  return bytesByCharacter.some((bytes) => {
    const found = (encoded(nonAscii, bytes).match(UTF8_CHARACTER) ?? []).join('');
    const recovered = Buffer.from(found, 'latin1');
    if (found.length < MISREAD_SHARE * length || !isUtf8(recovered)) return false;
    return recovered.toString().length > 3 || LIKELY_CHARACTER.test(recovered.toString());
  });
}

/** No letter was lost or garbled on the way through a wrong encoding. */
export function intactLetters({ text }: { readonly text: string }): Finding[] {
  const blocked = (message: string): Finding[] => [{ code: 'INVALID_CHARACTER', message, blocking: true }];
  if (hasLostLetters(text)) return blocked('The text has “?” or “\ufffd” in place of letters. Save it as UTF-8.');
  return isMisreadUtf8(text)
    ? blocked('The letters are garbled: the text was opened in a wrong encoding. Open the original as UTF-8.')
    : [];
}
