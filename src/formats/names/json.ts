// Rows whose keys are a table's headings, or one object that pairs cards with their names.
import { Readable } from 'node:stream';
import type { Format } from '../format.js';
import { JsonCursor } from '../publishers/json-cursor.js';
import { type Columns, columnsOf, type IncomingName, type NamesFile, namesInRow } from './columns.js';

const FIRST_ROW = /^\s*\[?\s*\{([^{}]*)/;
const KEY = /"([^"]*)"\s*:/g;
/** One side of an early pair is a card's name, which has a capital; and no publisher's key comes soon after. */
const FIRST_PAIR =
  /^\s*\{\s*(?:"[^"]*"\s*:\s*(?:null|"[^"]*"|\[\s*\])\s*,\s*){0,20}(?:"\s*\p{Lu}[^"]*"\s*:\s*(?:\[\s*)?"|"[^"]*"\s*:\s*"\s*\p{Lu})/u;
const ROW_KEY = /"(?:object|name|id|oracle_id|comment|meta|data)"\s*:/;
const START_LENGTH = 4096;

const headingOf = (key: string): string =>
  key
    .replace(/[\s_]+/g, ' ')
    .trim()
    .toLowerCase();

function firstColumns(start: string): Columns | undefined {
  const keys = FIRST_ROW.exec(start)?.[1]?.matchAll(KEY) ?? [];
  const headings = Array.from(keys, ([, key = '']) => headingOf(key));
  return headings.includes('comment') && !headings.includes('card') ? undefined : columnsOf(headings);
}

/** By a file's start. */
export function isNamesJson(text: string): boolean {
  const start = text.slice(0, START_LENGTH);
  return firstColumns(start) !== undefined || (FIRST_PAIR.test(start) && !ROW_KEY.test(start));
}

const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((each) => typeof each === 'string');

async function readRow(cursor: JsonCursor): Promise<IncomingName[]> {
  const { line } = cursor;
  const row = await cursor.value();
  const cells = new Map(Object.entries(row ?? {}).map(([key, value]) => [headingOf(key), value]));
  const columns = columnsOf([...cells.keys()]);
  // A card that nobody has named yet may lack the key.
  if (typeof row !== 'object' || Array.isArray(row)) throw cursor.error('expected a row in braces.', line);
  if (!columns && ['card', 'name', 'english'].some((heading) => cells.has(heading))) return [];
  if (!columns) throw cursor.error('expected a row with a “card”, and a “name” or a “nickname”.', line);
  return namesInRow(columns, line, (heading) => {
    const value = cells.get(heading) ?? '';
    if (isTexts(value)) return value.join('\n');
    if (typeof value === 'object') throw cursor.error(`expected a text or a list of texts under “${heading}”.`, line);
    return String(value).trim();
  });
}

async function readRows(cursor: JsonCursor): Promise<NamesFile> {
  const names: IncomingName[] = [];
  for (let next = await cursor.peek(); next; next = await cursor.peek()) {
    if (next !== '[') names.push(...(await readRow(cursor)));
    else for await (const _ of cursor.elements()) names.push(...(await readRow(cursor)));
  }
  return { kind: 'names', names };
}

/** A card with one text is a name, and with a list, nicknames. A text that leads to a card is a nickname. */
async function readPairs(cursor: JsonCursor, file: string): Promise<NamesFile> {
  const names: IncomingName[] = [];
  const reversed: IncomingName[] = [];
  const saysNicknames = /(?:nick|alias)[^\\/]*$/i.test(file);
  for await (const key of cursor.members()) {
    const { line } = cursor;
    const value = (await cursor.value()) ?? [];
    const texts = typeof value === 'string' ? [value] : value;
    if (!isTexts(texts)) throw cursor.error(`expected a text or a list of texts under “${key.slice(0, 60)}”.`, line);
    for (const text of texts.filter((each) => each.trim())) {
      names.push({ line, card: key, text, locale: undefined, isNickname: saysNicknames || Array.isArray(value) });
      reversed.push({ line, card: text, text: key, locale: undefined, isNickname: true });
    }
  }
  if (await cursor.peek()) throw cursor.error('expected the file to end after its object.');
  return { kind: 'names', names, reversed };
}

export const namesJsonFormat: Format = {
  id: 'names-json',
  name: 'JSON of card names',
  extensions: ['json', 'jsonl'],
  mediaType: 'application/json',
  holds: ['names'],
  recognizes: ({ text }) => isNamesJson(text),
  read({ text, name = '' }) {
    const cursor = new JsonCursor(Readable.from([Buffer.from(text)])[Symbol.asyncIterator](), name);
    return firstColumns(text.slice(0, START_LENGTH)) ? readRows(cursor) : readPairs(cursor, name);
  },
};
