import { CsvError, parse } from 'csv-parse/sync';
import { forEachInSlices } from '../../runtime/slices.js';
import { badCount, type CardLine, type DeckLine, type DeckSection, parseCount, type SourceLine } from './deck-line.js';
import { sectionNamed, sectionOfCategories } from './sections.js';

/** For each thing that we read, the headers that tools give it, the most exact first. */
const HEADERS = {
  name: [
    'simplename',
    'cardname',
    'name',
    'card',
    'productname',
    'название',
    'карта',
    'nom',
    'nombre',
    'nome',
    'karte',
  ],
  count: [
    'quantity',
    'count',
    'qty',
    'amount',
    'copies',
    'totalqty',
    'quantityx',
    'количество',
    'anzahl',
    'quantité',
    'cantidad',
    'quantidade',
    'quantità',
  ],
  set: ['setcode', 'editioncode', 'setid', 'set', 'edition', 'printing'],
  number: ['collectornumber', 'cardnumber', 'collector', 'collectorsnumber', 'number', 'cn'],
  scryfallId: ['scryfallid'],
  section: ['board', 'section', 'zone', 'category', 'categories'],
  sideboarded: ['sideboarded', 'sideboard'],
  maybe: ['maybeboard'],
  commander: ['commander'],
} as const;

type Column = keyof typeof HEADERS;

export interface CsvLayout {
  readonly delimiter: string;
  /** Counts from 1; 0 where there is no header. */
  readonly headerLine: number;
  readonly columns: Partial<Record<Column, number>>;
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

function columnsOf(header: string, delimiter: string): CsvLayout['columns'] {
  const keys = header.split(delimiter).map((cell) => cell.normalize().toLowerCase().replace(/\P{L}/gu, ''));
  const columns: CsvLayout['columns'] = {};
  for (const [column, names] of Object.entries(HEADERS)) {
    const name = names.find((candidate) => keys.includes(candidate));
    if (name) columns[column as Column] = keys.indexOf(name);
  }
  return columns;
}

function layoutByHeader(list: string): CsvLayout | undefined {
  for (const [index, line] of list.split('\n', HEADER_WITHIN_LINES).entries()) {
    if (line.length > MAX_HEADER_LENGTH) continue;
    const declared = /^"?sep=(.)/i.exec(list)?.[1];
    for (const delimiter of declared ? [declared, ...DELIMITERS] : DELIMITERS) {
      const columns = columnsOf(line, delimiter);
      if (columns.name === undefined || /^\s*\d/.test(line)) continue;
      if (line.includes(delimiter)) return { delimiter, headerLine: index + 1, columns };
    }
  }
  return undefined;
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

function readRow(
  cells: readonly string[],
  source: SourceLine,
  { columns }: CsvLayout,
  heading: DeckSection,
): DeckLine | undefined {
  const cell = (column: Column): string | undefined =>
    cells[columns[column] ?? -1]?.replace(/\s+/g, ' ').trim() || undefined;
  const isSet = (column: Column): boolean => /^(?:yes|y|true|1|x)$/i.test(cell(column) ?? '');
  const name = cell('name');
  const scryfallId = cell('scryfallId')?.toLowerCase();
  if (name === undefined && scryfallId === undefined) return { ...source, message: 'This row has no card name.' };
  if (/^totals?:?$/i.test(name ?? '')) return undefined;
  const countText = cell('count') ?? '1';
  const count = parseCount(countText);
  if (count === undefined) return badCount(source, countText);
  if (count === 0) return undefined;

  let section: DeckSection = sectionOfCategories(cell('section') ?? '') ?? heading;
  if (isSet('sideboarded')) section = 'SIDEBOARD';
  if (isSet('maybe')) section = 'MAYBE';
  if (isSet('commander')) section = 'COMMANDER';
  const request = { count, name: name ?? '', set: cell('set'), number: cell('number'), scryfallId };
  // Shops name a variant after the card: "Island (Full Art)".
  const plainName = request.name.split(/ [([]/, 1)[0] ?? '';
  const readings: CardLine['readings'] = [request];
  if (plainName !== request.name) readings.push({ ...request, name: plainName });
  return { ...source, section, readings };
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
