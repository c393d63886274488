import { findHeader, type Header, readRows } from '../exchange/table.js';
import { isXml } from '../exchange/xml.js';
import type { Format } from '../format.js';
import { type Columns, columnsOf, namesInRow, namesTheCard } from './columns.js';

const SAMPLED_LINES = 40;
const SENTENCE_END = /(?:\p{Ll}{2}|[\p{Lo}\d}]|\bX)[”’)}]*\.[”"’)]*(?:[\s,;|]|$)|。/u;
const PASSAGE_ID = /\b[\da-f]{24}\b/i;

/** "English" and "Russian" head translated rulings too, but those are sentences, or have a passage's id. */
function namesHeader(text: string): Header | undefined {
  const header = findHeader(text, (headings) => columnsOf(headings) !== undefined);
  const columns = header && columnsOf(header.names);
  if (!header || !columns) return undefined;
  if (columns.names.some(({ isNickname }) => isNickname)) return header;
  if (!namesTheCard(columns) && header.names.includes('id')) return undefined;
  const lines = text
    .slice(0, 65_536)
    .split(/\r\n?|\n/, header.line + SAMPLED_LINES)
    .slice(header.line)
    .filter((line) => /\p{L}/u.test(line));
  const rulings = lines.filter((line) => SENTENCE_END.test(line) || PASSAGE_ID.test(line));
  return rulings.length * 4 < lines.length ? header : undefined;
}

export const namesTableFormat: Format = {
  id: 'names-csv',
  name: 'CSV of card names',
  extensions: ['csv', 'tsv'],
  mediaType: 'text/csv',
  holds: ['names'],
  recognizes: (file) => !isXml(file) && namesHeader(file.text) !== undefined,
  read({ text, name: file }) {
    const header = namesHeader(text) as Header;
    const columns = columnsOf(header.names) as Columns;
    const names = readRows(text, header, file).flatMap(({ line, cells }) =>
      namesInRow(columns, line, (heading) => cells[header.names.indexOf(heading)] ?? ''),
    );
    const mayBeTerms = !namesTheCard(columns) && !columns.names.some(({ isNickname }) => isNickname);
    return { kind: 'names', names, mayBeTerms };
  },
};
