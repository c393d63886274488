import { writeCsv, writeGlossaryCsv } from './csv.js';
import { writePo } from './po.js';
import type { ExchangeFormat, ExportedUnit, GlossaryFormat, GlossaryTerm } from './records.js';
import type { Delimiter } from './table.js';
import { writeTbx } from './tbx.js';
import { writeTmx } from './tmx.js';
import { writeXliff1 } from './xliff1.js';
import { writeXliff2 } from './xliff2.js';

export interface WriteOptions {
  readonly locale: string;
  /** For CSV. Excel expects a semicolon where the decimal mark is a comma. */
  readonly delimiter?: Delimiter;
}

export function writeUnits(format: ExchangeFormat, units: readonly ExportedUnit[], options: WriteOptions): string {
  const { locale, delimiter = ',' } = options;
  switch (format) {
    case 'po':
      return writePo(units, locale, new Date());
    case 'xliff':
      return writeXliff1(units, locale);
    case 'xliff2':
      return writeXliff2(units, locale);
    case 'tmx':
      return writeTmx(units, locale);
    case 'csv':
      return writeCsv(units, locale, delimiter);
  }
}

export function writeGlossary(format: GlossaryFormat, terms: readonly GlossaryTerm[], options: WriteOptions): string {
  const { locale, delimiter = ',' } = options;
  return format === 'tbx' ? writeTbx(terms, locale) : writeGlossaryCsv(terms, locale, delimiter);
}
