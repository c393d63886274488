import { badInput } from '../../errors.js';
import { compareText } from '../../runtime/collections.js';
import type { Format, OpenFile } from '../format.js';
import { zipEntries } from '../open/archives.js';
import { readCellNotes } from './cell-notes.js';
import { glossaryRows, HEADINGS_HINT, isKnownTable, readTable, translationRows } from './columns.js';
import type { ExchangeFile } from './records.js';
import { headingName, maxLinesAboveHeader, type Row } from './table.js';
import { tidyText } from './unit-fields.js';

/** A translated corpus unpacks to about 40 MB. */
const MAX_UNPACKED_BYTES = 128 * 2 ** 20;
const MAX_CELLS = 4_000_000;
/** In cells. */
const LEAST_ROW_COST = 20;
/** Excel takes a longer text for damage. Only a list of cards gets so long. */
const MAX_CELL_LENGTH = 32_767;
const WIDTHS: Record<string, number> = {
  english: 60,
  translation: 60,
  cards: 24,
  note: 30,
  comment: 30,
  preferred: 40,
  discouraged: 40,
};

/** The library makes a full grid out to the furthest cell, so one stray cell could fill the memory. */
function withoutEmptyCells(sheet: Uint8Array, file: string | undefined): Uint8Array {
  const xml = new TextDecoder()
    .decode(sheet)
    .replace(/<(?:\w+:)?(?:c|dimension)\sr(?:ef)?=[^<>]*\/>/g, '')
    .replace(/<(?:\w+:)?row\sr=[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '');
  const furthest = { row: 0, column: '' };
  for (const [, column = '', row] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)["']/g)) {
    furthest.row = Math.max(furthest.row, Number(row));
    if ((column.length - furthest.column.length || compareText(column, furthest.column)) > 0) furthest.column = column;
  }
  const columns = [...furthest.column].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  if (furthest.row * Math.max(columns, LEAST_ROW_COST) > MAX_CELLS)
    throw badInput(
      `a sheet reaches to the cell ${furthest.column}${furthest.row}, which is too far. Delete the rows and columns beyond its table.`,
      { file },
    );
  return new TextEncoder().encode(xml);
}

async function readWorkbook(file: OpenFile): Promise<ExchangeFile> {
  const { zipSync } = await import('fflate');
  const { default: readExcelFile } = await import('read-excel-file/node');
  const parts = await zipEntries(file, (path) => /\.(xml|rels)$/.test(path), MAX_UNPACKED_BYTES);
  for (const [path, part] of Object.entries(parts))
    if (Buffer.from(part.buffer, part.byteOffset, part.length).includes('sheetData'))
      parts[path] = withoutEmptyCells(part, file.name);
  // Packed again, so that the library unpacks only what has passed the limit.
  const sheets = await readExcelFile(Buffer.from(zipSync(parts, { level: 0 })), { parseNumber: String }).catch(() => {
    throw badInput('the workbook is damaged. Open it, and save it again as xlsx.', { file: file.name });
  });
  const tables = sheets.flatMap(({ sheet, data }) => {
    const notes = readCellNotes(parts, sheet, file.name);
    const rows = data.map(
      (cells, index): Row => ({
        line: index + 1,
        cells: cells.map((cell) => tidyText(String(cell ?? ''))),
        notes: notes.get(index + 1),
      }),
    );
    const namesOf = ({ cells }: Row): string[] => cells.map(headingName);
    const header = rows.slice(0, maxLinesAboveHeader).find((row) => isKnownTable(namesOf(row)));
    if (!header) return [];
    const names = namesOf(header);
    const body = rows
      .slice(header.line)
      .filter((row) => row.cells.some(Boolean) && String(namesOf(row)) !== String(names));
    const name = sheets.length > 1 ? `${file.name}, sheet “${sheet}”` : file.name;
    return readTable({ names, line: header.line }, body, name);
  });
  const [first] = tables;
  if (!first) throw badInput(`no sheet has a row of headings: ${HEADINGS_HINT}.`, { file: file.name });
  if (tables.some(({ kind }) => kind !== first.kind))
    throw badInput('the workbook has both translations and a glossary. Save them as two files.', { file: file.name });
  if (first.kind === 'glossary')
    return { ...first, terms: tables.flatMap((each) => ('terms' in each ? each.terms : [])) };
  const units = tables.flatMap((each) => ('units' in each ? each.units : []));
  return { ...first, units, isMultilingual: tables.length > 1 || first.isMultilingual };
}

/** Every cell is a string with the format Text, so that none is a formula, even after it has been edited. */
async function writeWorkbook([headings = [], ...rows]: string[][], sheet: string): Promise<Uint8Array> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const style = { type: String, format: '@', wrap: true, alignVertical: 'top' } as const;
  // The file's own escape, _x000D_, stands for a character.
  const escaped = (text: string): string =>
    text.replace(
      /_(?=x[\da-f]{4}_)|[\x7f-\x9f\ufdd0-\ufdef\ufffd]/gi,
      (found) => `_x${found.charCodeAt(0).toString(16).padStart(4, '0')}_`,
    );
  const cells = rows.map((row) =>
    row.map((text) => ({ ...style, value: escaped(tidyText(text).slice(0, MAX_CELL_LENGTH)) })),
  );
  const header = headings.map((value) => ({ value, fontWeight: 'bold' as const }));
  const columns = headings.map((name) => ({ width: WIDTHS[name] ?? 14 }));
  return writeExcelFile([header, ...cells], { sheet, columns, stickyRowsCount: 1 }).toBuffer();
}

export const xlsxFormat: Format = {
  id: 'xlsx',
  name: 'Excel',
  extensions: ['xlsx'],
  mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  holds: ['translations', 'glossary'],
  container: 'xlsx',
  read: readWorkbook,
  write: {
    translations(units, { locale }) {
      const rows = translationRows(units, locale).map((row, index) => [...row, index === 0 ? 'comment' : '']);
      return writeWorkbook(rows, 'Translations');
    },
    glossary: (terms, { locale }) => writeWorkbook(glossaryRows(terms, locale), 'Glossary'),
  },
};
