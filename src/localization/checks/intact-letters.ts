import { isUtf8 } from 'node:buffer';
import type { Finding } from './check.js';

/** The code pages in which Excel opens UTF-8 that has no byte order mark. */
const CODE_PAGES = ['windows-1252', 'windows-1251', 'windows-1250', 'macintosh'];
/** What is left of text that was saved in a code page without its letters. */
const LOST_LETTERS = /\ufffd|\?{3,}.*\?{3,}/s;
const UTF8_CHARACTER = /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}/g;
/** Real text forms a few others by chance: ß“ is a letter of N'Ko, and —É a Cyrillic one. */
const LIKELY_CHARACTER = /[\u00A0-\u017F\u2010-\u2026]/;
/** Not all, since tools trim the no-break spaces and soft hyphens that such text is full of. */
const MISREAD_SHARE = 0.8;

const bytesByCharacter = CODE_PAGES.map((codePage) => {
  const upperHalf = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);
  const characters = new TextDecoder(codePage).decode(upperHalf, { stream: true });
  return new Map(Array.from(characters, (character, index) => [character, String.fromCharCode(128 + index)]));
});

/** Whether the text is UTF-8 that was read in a code page: “Ð¡Ð¸Ð»Ð°” or “fÃ¼r”. */
function isMisreadUtf8(text: string): boolean {
  if (!/\P{ASCII}{2}/u.test(text)) return false;
  const nonAscii = text.replace(/\p{ASCII}+/gu, ' ').slice(0, 200);
  const length = nonAscii.replaceAll(' ', '').length;
  return bytesByCharacter.some((bytes) => {
    const raw = Array.from(nonAscii, (character) => bytes.get(character) ?? ' ').join('');
    const found = (raw.match(UTF8_CHARACTER) ?? []).join('');
    const recovered = Buffer.from(found, 'latin1');
    if (found.length < MISREAD_SHARE * length || !isUtf8(recovered)) return false;
    return recovered.toString().length > 3 || LIKELY_CHARACTER.test(recovered.toString());
  });
}

/** No letter was lost or garbled on the way through a wrong encoding. */
export function intactLetters({ text }: { readonly text: string }): Finding[] {
  const blocked = (message: string): Finding[] => [{ code: 'INVALID_CHARACTER', message, blocking: true }];
  if (LOST_LETTERS.test(text)) return blocked('The text has “?” or “\ufffd” in place of letters. Save it as UTF-8.');
  return isMisreadUtf8(text)
    ? blocked('The letters are garbled: the text was opened in a wrong encoding. Open the original as UTF-8.')
    : [];
}
