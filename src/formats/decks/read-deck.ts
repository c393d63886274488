import { badInput, UnmorphError } from '../../errors.js';
import { findCsvLayout, readCsvDeck } from './csv.js';
import type { DeckLine } from './deck-line.js';
import { readTextDeck } from './text.js';
import { readXmlDeck } from './xml.js';

const MAX_DECK_BYTES = 1024 * 1024;
/** Around a list that was copied from a chat. */
const CODE_FENCE = /^```(?:[a-z]*$)?|```$/gm;

export function checkDeckSize(bytes: number): void {
  if (bytes > MAX_DECK_BYTES)
    throw new UnmorphError(
      'TOO_LARGE',
      `A decklist can have 1 MB (${MAX_DECK_BYTES} bytes) at most; this one has ${bytes}.`,
    );
}

/** A decklist in any format that we know, told by its content. `namesACard` tells a title from a card with no count. */
export async function readDeck(text: string, namesACard = (_name: string): boolean => true): Promise<DeckLine[]> {
  checkDeckSize(Buffer.byteLength(text));
  // A file with CRLF that went through a second conversion has CR CR LF. DOS ends a file with Ctrl-Z.
  const list = text
    .replace(/^\ufeff+/, '')
    .replace(/\r{0,2}\n|[\r\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\u001a', '')
    .replace(CODE_FENCE, '');
  if (list.includes('\0')) throw badInput('A decklist is text, and this holds binary data. Export it as text or CSV.');
  if (/^<[?!A-Za-z]/.test(list.trimStart())) return readXmlDeck(list);
  const layout = findCsvLayout(list);
  return layout ? readCsvDeck(list, layout) : readTextDeck(list, namesACard);
}
