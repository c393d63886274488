// CSV as spreadsheets open and save it.

import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { badInput } from '../../errors.js';
import { excerpt, tidyText } from './unit-fields.js';

export type Delimiter = ',' | ';' | '\t';

export interface Header {
  readonly delimiter: string;
  /** In lower case, with single spaces. */
  readonly names: readonly string[];
  readonly line: number;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** Attached to its cells, in a workbook. */
  readonly notes?: readonly string[] | undefined;
}

export const maxLinesAboveHeader = 20;
const maxHeadingLength = 80;
// An apostrophe stops a spreadsheet from running a cell. One that is already there gets another, so that reading
// can always take exactly one off.
const formula = /^'*[=+\-@＝＋－＠]/;

const withoutGuard = (cell: string): string => (cell.startsWith("'") && formula.test(cell) ? cell.slice(1) : cell);
const guarded = (cell: string): string => (formula.test(cell) ? `'${cell}` : cell);

export const headingName = (cell: string): string =>
  cell
    .replace(/[\s"_]+/g, ' ')
    .trim()
    .toLowerCase();

/** The first line that reads as a header with any common delimiter: a title or `sep=;` may stand above it. */
export function findHeader(text: string, accepts: (names: readonly string[]) => boolean): Header | undefined {
  const lines = text.slice(0, 65_536).split(/\r\n?|\n/, maxLinesAboveHeader);
  for (const [index, line] of lines.entries()) {
    for (const delimiter of [',', ';', '\t', '|']) {
      const names = line.split(delimiter).map(headingName);
      // A sheet's paragraph may well have “…, source, target, …” in it.
      const isProse = names.some((name) => name.length > maxHeadingLength) || /\w \w.*\.$/.test(names.at(-1) ?? '');
      if (names.length > 1 && !isProse && accepts(names)) return { delimiter, names, line: index + 1 };
    }
  }
  return undefined;
}

const causes = new Map([
  ['CSV_QUOTE_NOT_CLOSED', 'a quoted cell in this row is never closed.'],
  ['CSV_INVALID_CLOSING_QUOTE', 'a quote inside a quoted cell must be doubled.'],
  ['CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE', 'a quote inside a quoted cell must be doubled.'],
  ['INVALID_OPENING_QUOTE', 'a cell that contains a quote must be quoted, with that quote doubled.'],
]);

/** Google Sheets saves tab-separated text with no quoting at all: a quote in it is just a quote. */
function isUnquotedTabs(body: string, { delimiter, names }: Header): boolean {
  if (delimiter !== '\t') return false;
  const rows = body
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => line.split('\t'));
  const isWellQuoted = (cell: string): boolean => !cell.includes('"') || /^"(?:[^"]|"")*"$/.test(cell.trim());
  return rows.every((cells) => cells.length === names.length) && !rows.every((cells) => cells.every(isWellQuoted));
}

/** The rows under the header, without empty ones. */
export function readRows(text: string, header: Header, file?: string): Row[] {
  const body = text
    .split(/\r\n?|\n/)
    .slice(header.line)
    .join('\n');
  const rows: Row[] = [];
  let line = header.line + 1;
  const collect = (record: string[], { lines }: { lines: number }): null => {
    const cells = record.map((cell) => withoutGuard(tidyText(cell)));
    const stray = cells.slice(header.names.length).find(Boolean);
    if (stray !== undefined) {
      const reason = `“${excerpt(stray)}” is under no heading. A cell that contains “${header.delimiter}” must be quoted.`;
      throw badInput(reason, { file, line });
    }
    const repeatsHeader = cells.every((cell, index) => cell.toLowerCase() === header.names[index]);
    const isCodeFence = cells.join('') === '```';
    if (cells.some(Boolean) && !repeatsHeader && !isCodeFence) rows.push({ line, cells });
    line = header.line + lines + 1;
    return null;
  };
  try {
    parse(body, {
      delimiter: header.delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      trim: true,
      quote: isUnquotedTabs(body, header) ? false : '"',
      on_record: collect,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw badInput(causes.get(error.code) ?? `not valid CSV (${error.code}).`, { file, line });
  }
  return rows;
}

/** With the byte order mark without which Excel misreads UTF-8. */
export function writeTable(rows: readonly (readonly string[])[], delimiter: Delimiter): string {
  const cells = rows.map((row) => row.map((cell) => guarded(tidyText(cell))));
  return stringify(cells, { bom: true, delimiter, record_delimiter: 'windows', quoted_match: /[\n,;\t]/ });
}
