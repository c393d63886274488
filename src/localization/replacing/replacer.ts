import { badInput } from '../../errors.js';
import { SYMBOL } from '../../text/symbols.js';
import { checkedText } from '../plain-text.js';

const MAX_LENGTH = 200;

export interface Search {
  readonly find: string;
  readonly replace: string;
  readonly matchCase?: boolean | null | undefined;
  readonly wholeWords?: boolean | null | undefined;
}

export const literalPattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

const isCapitalized = (text: string): boolean => /^\p{Lu}/u.test(text);

/** Both texts are plain, and never patterns. The inside of a symbol is left alone. */
export function replacerFor({ find, replace, matchCase, wholeWords }: Search): (text: string) => string {
  checkedText(find, 'find', MAX_LENGTH);
  if (replace.trim() || replace.length > MAX_LENGTH) checkedText(replace, 'replace', MAX_LENGTH);
  if (find === replace) throw badInput('find and replace are the same text.');
  const spellings = [...new Set([find, find.normalize('NFC')])].map(literalPattern).join('|');
  const letter = '[\\p{L}\\p{M}\\p{N}]';
  const term = wholeWords ? `(?<!${letter})(?:${spellings})(?!${letter})` : spellings;
  const pattern = new RegExp(`(${term})|${SYMBOL.source}`, matchCase ? 'gu' : 'giu');
  const capitalized = replace.replace(/^./u, (first) => first.toUpperCase());
  return (text) =>
    text.replace(pattern, (whole, found: string | undefined) => {
      if (found === undefined) return whole;
      return isCapitalized(found) && !isCapitalized(find) ? capitalized : replace;
    });
}
