/**
 * A ruling's text without the differences between publishers: quotes, dashes and spaces.
 * Ids are hashes of this, so what it returns must never change.
 */
export function foldPassage(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/[‘’‚‛′]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}
