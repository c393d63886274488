import type { Format } from '../format.js';

/** A bracket alone is not enough: a sheet's title may be `[Draft] Lightform`, or start with `{T}`. */
const JSON_START = /^(?:\{\s*(?:["'}]|$)|\[\s*(?:[[\]{"]|[-\d.]+\s*[,\]]|$))/;
/** JSON under a comment or a Markdown fence is still best refused as JSON, not as a sheet. */
const PREAMBLE = /^(?:(?:```|\/\/|#).*\s+){1,20}(?=\S)/;

export const isJsonStart = (text: string): boolean => JSON_START.test(text.trimStart().replace(PREAMBLE, ''));

/** Streamed by `readPublisherFile`. */
export const publishersFormat: Format = {
  id: 'json',
  name: 'Scryfall’s and MTGJSON’s JSON',
  extensions: ['json', 'jsonl'],
  mediaType: 'application/json',
  holds: ['cards'],
};
