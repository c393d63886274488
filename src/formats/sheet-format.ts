import { isXml } from './exchange/xml.js';
import type { Format, OpenFile } from './format.js';
import { isJsonStart } from './publishers/format.js';
import { MAX_SHEET_BYTES, makeSheet, parseSheet } from './sheet.js';

const DATE_LINE = /^\W*\d+[./-]\d+[./-]\d+\W*$/m;

const isTable = ({ name = '', text }: OpenFile): boolean =>
  /\.[ct]sv(\.gz)?$/i.test(name) || (!/\.txt(\.gz)?$/i.test(name) && /^.*[,;\t].*\r?\n.*[,;\t]/.test(text));

export const sheetFormat: Format = {
  id: 'sheet',
  name: 'ruling sheet',
  extensions: ['txt'],
  mediaType: 'text/plain',
  holds: ['sheet'],
  // A sheet's errors would only mislead the sender of a table, of XML or of JSON.
  recognizes: (file) =>
    file.bytes.length <= MAX_SHEET_BYTES &&
    !isXml(file) &&
    (DATE_LINE.test(file.text) || !(isJsonStart(file.text) || isTable(file))),
  read: ({ name, text }) => ({ kind: 'sheet', sheet: parseSheet(text, name), text }),
  write: { sheet: makeSheet },
};
