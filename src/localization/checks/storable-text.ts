import type { Finding } from './check.js';

/** Several times the longest ruling. */
export const maxTextLength = 10_000;

const visible = /[^\s\p{Default_Ignorable_Code_Point}]/u;
// XML cannot carry these, so a text with one could never be exported; PostgreSQL refuses NUL too.
const unwritable = /(?![\t\n\r\x7f-\x9f])[\p{Cc}\p{Cs}\ufffe\uffff]/u;

/** A text is not empty, not endless, and can be written to every format that we export. */
export function storableText({ text }: { readonly text: string }): Finding[] {
  if (text.length > maxTextLength) {
    const message = `The text has ${text.length} characters; the limit is ${maxTextLength}.`;
    return [{ code: 'TOO_LONG', message, blocking: true }];
  }
  if (!visible.test(text)) return [{ code: 'EMPTY', message: 'The text is empty.', blocking: true }];
  const found = unwritable.exec(text);
  if (!found) return [];
  const codePoint = found[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  const message = `Character ${found.index + 1} is U+${codePoint}, which is not text. Remove it.`;
  return [{ code: 'INVALID_CHARACTER', message, blocking: true }];
}
