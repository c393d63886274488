// Translations that other projects keep as JSON, under their English: mtgch's rows and ParaTranz's export.
import { badInput } from '../../errors.js';
import type { Format, OpenFile } from '../format.js';
import type { IncomingUnit, UnitMark } from './records.js';
import { tidyText } from './unit-fields.js';

const ENGLISH_KEY = /"(?:comment|original)"\s*:/g;
/** ParaTranz's stages: hidden, not translated, and disputed. mtgch's rows use 0 for a text with no source. */
const MARKS: Record<number, UnitMark> = { [-1]: 'obsolete', 0: 'fuzzy', 2: 'fuzzy' };

/** By a file's start. Scryfall's rulings have a comment too, but no translation. */
export function isTranslationsJson(text: string): boolean {
  const start = text.slice(0, 16_384);
  return /^\s*\[?\s*\{/.test(start) && /"translation"\s*:/.test(start) && start.search(ENGLISH_KEY) >= 0;
}

function parsed(text: string, place: { file: string | undefined; line?: number }): unknown {
  // mtgch escapes its backslashes twice, so a row with a quotation mark is no JSON as it stands.
  for (const each of [text, text.replaceAll('\\\\', '\\')]) {
    try {
      return JSON.parse(each);
    } catch {}
  }
  throw badInput('the JSON is damaged or cut off.', place);
}

function rowsOf({ text, name: file }: OpenFile): { row: unknown; line: number }[] {
  const lines = text.split(/\r\n?|\n/);
  if (!text.trimStart().startsWith('['))
    return lines.flatMap((each, at) =>
      each.trim() ? { row: parsed(each, { file, line: at + 1 }), line: at + 1 } : [],
    );
  const englishLines = lines.flatMap((each, at) => (each.match(ENGLISH_KEY) ?? []).map(() => at + 1));
  return (parsed(text, { file }) as unknown[]).map((row, at) => ({ row, line: englishLines[at] ?? lines.length }));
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
  read(file) {
    const units = rowsOf(file).map(({ row, line }): IncomingUnit => {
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
