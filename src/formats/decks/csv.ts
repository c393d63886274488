import { CsvError, parse } from 'csv-parse/sync';
import { externalId } from '../../records/printing-summary.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { UUID } from '../../text/uuid.js';
import { type Column, type Columns, columnsOf, countColumns, hasIds, ID_COLUMNS, tellsCards } from './columns.js';
import {
  badCount,
  type CardLine,
  type DeckLine,
  type DeckSection,
  parseCount,
  type SourceLine,
  withoutEntities,
} from './deck-line.js';
import { sectionNamed, sectionOfCategories } from './sections.js';

export interface CsvLayout {
  readonly delimiter: string;
  /** Counts from 1; 0 where there is no header. */
  readonly headerLine: number;
  readonly columns: Columns;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** Room for `sep=,`, a title and empty rows. */
const HEADER_WITHIN_LINES = 20;
const MAX_HEADER_LENGTH = 4000;
const MAX_LINES_IN_ROW = 50;
/** Each costs a failed parse, and a megabyte of them would take half a minute. */
const MAX_OPEN_QUOTES = 1000;
const HEADERLESS_COLUMNS = [
  { count: 0, name: 1 },
  { count: 1, name: 0 },
];

/** A title above the header may look like one too, so the line that names the most columns is taken. */
function layoutByHeader(list: string): CsvLayout | undefined {
  const declared = /^"?sep=(.)/i.exec(list)?.[1];
  const layouts = list.split('\n', HEADER_WITHIN_LINES).flatMap((line, index) => {
    if (line.length > MAX_HEADER_LENGTH || /^\s*\d/.test(line)) return [];
    return (declared ? [declared, ...DELIMITERS] : DELIMITERS).flatMap((delimiter) => {
      const columns = columnsOf(line.split(delimiter));
      const isTable = line.includes(delimiter) ? tellsCards(columns) : hasIds(columns);
      return isTable ? { delimiter, headerLine: index + 1, columns } : [];
    });
  });
  return layouts.sort((a, b) => Object.keys(b.columns).length - Object.keys(a.columns).length)[0];
}

/** Every row near the top is `4,Name,…`, or every one `Name,4,…`. */
function layoutByRows(list: string): CsvLayout | undefined {
  const rows = list.split('\n', HEADER_WITHIN_LINES).filter((line) => /\d/.test(line));
  if (rows.length === 0 || rows.some(({ length }) => length > MAX_HEADER_LENGTH)) return undefined;
  // "4, Name" and "4<tab>Name" are text, which may have headings and set codes.
  if (rows.some((row) => /^\s*\d+x?(?:[,;]? |\t[^\t]*$)/i.test(row))) return undefined;
  for (const delimiter of DELIMITERS) {
    const table = rows.map((row) => cellsOf(row, delimiter) ?? []);
    const columns = HEADERLESS_COLUMNS.find(({ count, name }) =>
      table.every((cells) => parseCount(cells[count] ?? '') !== undefined && /\p{L}/u.test(cells[name] ?? '')),
    );
    if (columns) return { delimiter, headerLine: 0, columns };
  }
  return undefined;
}

/** Undefined for a list that is no table. */
export function findCsvLayout(list: string): CsvLayout | undefined {
  return layoutByHeader(list) ?? layoutByRows(list);
}

/** Names are matched without their punctuation. */
const withoutDelimiters = (name: string): string => name.replace(/[",;|]/g, '');

function readRow(
  cells: readonly string[],
  source: SourceLine,
  { columns }: CsvLayout,
  heading: DeckSection,
): DeckLine | undefined {
  const cell = (column: Column): string | undefined =>
    withoutEntities(cells[columns[column] ?? -1] ?? '')
      .replace(/\s+/g, ' ')
      .trim() || undefined;
  const isSet = (column: Column): boolean => /^(?:yes|y|true|1|x)$/i.test(cell(column) ?? '');
  const name = cell('name' in columns ? 'name' : 'title');
  const [set, number] = [cell('set'), cell('number')];
  const uuid = (column: Column): string | undefined =>
    UUID.test(cell(column) ?? '') ? cell(column)?.toLowerCase() : undefined;
  const [scryfallId, oracleId] = [uuid('scryfallId') ?? uuid('anyId'), uuid('oracleId')];
  // Archidekt writes 0 for none.
  const ids = ID_COLUMNS.flatMap((kind) =>
    /^[1-9]\d{0,11}$/.test(cell(kind) ?? '') ? externalId(kind, cell(kind) ?? '') : [],
  );
  const externalIds = ids.length > 0 ? ids : undefined;
  if (!(name || scryfallId || oracleId || externalIds || (set && number)))
    return { ...source, message: 'This row has no card name.' };
  if (/^totals?:?$/i.test(name ?? '')) return undefined;
  const counts = countColumns(columns).flatMap((column) => cell(column) ?? []);
  let count = counts.length > 0 ? 0 : 1;
  for (const text of counts) {
    const copies = parseCount(text);
    if (copies === undefined) return badCount(source, text);
    count += copies;
  }
  if (count === 0) return undefined;

  let section: DeckSection = sectionOfCategories(cell('section') ?? '') ?? heading;
  if (isSet('sideboarded')) section = 'SIDEBOARD';
  if (isSet('maybe')) section = 'MAYBE';
  if (isSet('commander')) section = 'COMMANDER';
  const request = { count, name: name ?? '', set, number, scryfallId, oracleId, externalIds };
  // Shops name a variant after the card: "Island (Full Art)", "Opt - Foil".
  const plainName = request.name.split(/ [([]| - /, 1)[0] ?? '';
  const readings: CardLine['readings'] = [request];
  if (plainName !== request.name) readings.push({ ...request, name: plainName });
  return { ...source, section, readings, escape: withoutDelimiters };
}

/** Undefined if a quote is left open. */
function cellsOf(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return text.split(delimiter);
  try {
    return parse(text, { delimiter, record_delimiter: '\0', relax_quotes: true, ltrim: delimiter !== '\t' })[0];
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** The row that starts at a line. A quoted cell may run on, to a line that closes it and has nothing else open. */
function rowAt(lines: readonly string[], start: number, delimiter: string): { cells?: string[]; length: number } {
  const cells = cellsOf((lines[start] ?? '').trimEnd(), delimiter);
  if (cells) return { cells, length: 1 };
  const following = lines.slice(start + 1, start + MAX_LINES_IN_ROW);
  const closing = following.findIndex((line) => line.split('"').length % 2 === 0);
  const whole = closing < 0 ? undefined : cellsOf(lines.slice(start, start + closing + 2).join('\n'), delimiter);
  return { cells: whole, length: whole ? closing + 2 : 1 };
}

/** Row by row, so that a stray quote costs its own row and not the rest of the file. */
export async function readCsvDeck(list: string, layout: CsvLayout): Promise<DeckLine[]> {
  const lines = list.split('\n');
  const header = lines[layout.headerLine - 1]?.trim();
  const deck: DeckLine[] = [];
  let nextRow = layout.headerLine;
  let heading: DeckSection = 'MAIN';
  let openQuotes = 0;
  await forEachInSlices(lines, (text, index) => {
    if (index < nextRow) return;
    const source = { line: index + 1, text: text.trim() };
    const { cells, length } = rowAt(lines, index, layout.delimiter);
    nextRow = index + length;
    if (!cells && ++openQuotes > MAX_OPEN_QUOTES) {
      deck.push({ ...source, message: 'Over 1,000 rows have a quote that never closes, so the rest was not read.' });
      nextRow = lines.length;
      return;
    }
    const filled = cells?.filter((cell) => cell.trim() !== '');
    const named = filled?.length === 1 ? sectionNamed(filled[0] ?? '') : undefined;
    heading = named ?? heading;
    if (named || source.text === header || filled?.length === 0) return;
    const line = cells
      ? readRow(cells, source, layout, heading)
      : { ...source, message: 'This row has a quote that never closes.' };
    if (line) deck.push(line);
  });
  return deck;
}
