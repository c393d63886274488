// Translations that other projects keep as JSON, under their English: mtgch's rows and ParaTranz's export.
import { Readable } from 'node:stream';
import { badInput } from '../../errors.js';
import type { Format, OpenFile } from '../format.js';
import { JsonCursor } from '../publishers/json-cursor.js';
import type { IncomingUnit, UnitMark } from './records.js';
import { tidyText } from './unit-fields.js';

const ENGLISH_KEY = /"(?:comment|original)"\s*:/;
/** ParaTranz's stages: hidden, not translated, and disputed. mtgch's rows use 0 for a text with no source. */
const MARKS: Record<number, UnitMark> = { [-1]: 'obsolete', 0: 'fuzzy', 2: 'fuzzy' };

/** By a file's start. Scryfall's rulings have a comment too, but no translation. */
export function isTranslationsJson(text: string): boolean {
  const start = text.slice(0, 16_384);
  return /^\s*\[?\s*\{/.test(start) && /"translation"\s*:/.test(start) && ENGLISH_KEY.test(start);
}

interface Row {
  readonly row: unknown;
  readonly line: number;
}

function parsedLine(text: string, place: { file: string | undefined; line: number }): unknown {
  // mtgch escapes its backslashes twice, so a row with a quotation mark is no JSON as it stands.
  for (const each of [text, text.replaceAll('\\\\', '\\')]) {
    try {
      return JSON.parse(each);
    } catch {}
  }
  throw badInput('expected one row of JSON on this line. Is it damaged or cut off?', place);
}

async function rowsOf({ text, name: file }: OpenFile): Promise<Row[]> {
  if (!text.trimStart().startsWith('['))
    return text
      .split(/\r\n?|\n/)
      .flatMap((each, at) => (each.trim() ? { row: parsedLine(each, { file, line: at + 1 }), line: at + 1 } : []));
  const cursor = new JsonCursor(Readable.from([Buffer.from(text)])[Symbol.asyncIterator](), file ?? '');
  const rows: Row[] = [];
  for await (const line of cursor.elements()) rows.push({ row: await cursor.value(), line });
  if (await cursor.peek()) throw cursor.error('expected the file to end after its array.');
  return rows;
}

/** Both write a line break as a backslash and an n. */
const textOf = (value: string): string => tidyText(value.replace(/\\+n/g, '\n'));

export const jsonFormat: Format = {
  id: 'translations-json',
  name: 'mtgch’s and ParaTranz’s JSON',
  extensions: ['json', 'jsonl'],
  mediaType: 'application/json',
  holds: ['translations'],
  recognizes: ({ text }) => isTranslationsJson(text),
  async read(file) {
    const units = (await rowsOf(file)).map(({ row, line }): IncomingUnit => {
      const { comment, original, translation, stage } = (row ?? {}) as Record<string, unknown>;
      const [english, text] = [original ?? comment, translation ?? ''];
      if (typeof english !== 'string' || typeof text !== 'string')
        throw badInput('expected a row with the texts “translation” and either “original” or “comment”.', {
          file: file.name,
          line,
        });
      const mark = (typeof stage === 'number' && MARKS[stage]) || null;
      return { line, id: null, version: null, locale: null, english: textOf(english), text: textOf(text), mark };
    });
    return { kind: 'translations', units };
  },
};
