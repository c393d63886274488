import type { Format } from '../format.js';
import { glossaryRows, isKnownTable, readTable, translationRows } from './columns.js';
import { findHeader, type Header, readRows, writeTable } from './table.js';
import { isXml } from './xml.js';

export const findCsvHeader = (text: string): Header | undefined => findHeader(text, isKnownTable);

export const csvFormat: Format = {
  id: 'csv',
  name: 'CSV',
  extensions: ['csv', 'tsv'],
  mediaType: 'text/csv',
  holds: ['translations', 'glossary'],
  hasDelimiter: true,
  recognizes: (file) => !isXml(file) && findCsvHeader(file.text) !== undefined,
  read({ text, name }) {
    const header = findCsvHeader(text) as Header;
    return readTable(header, readRows(text, header, name), name);
  },
  write: {
    translations: (units, { locale, delimiter }) => writeTable(translationRows(units, locale), delimiter),
    glossary: (terms, { locale, delimiter }) => writeTable(glossaryRows(terms, locale), delimiter),
  },
};
