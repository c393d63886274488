import { csvFormat } from './exchange/csv.js';
import { jsonFormat } from './exchange/json.js';
import { poFormat } from './exchange/po.js';
import { tbxFormat } from './exchange/tbx.js';
import { tmxFormat } from './exchange/tmx.js';
import { xliff1Format } from './exchange/xliff1.js';
import { xliff2Format } from './exchange/xliff2.js';
import { xlsxFormat } from './exchange/xlsx.js';
import type { Format } from './format.js';
import { namesJsonFormat } from './names/json.js';
import { namesTableFormat } from './names/table.js';
import { notesFormats } from './notes/formats.js';
import { publishersFormat } from './publishers/format.js';
import { rulesFormat } from './rules/comprehensive-rules.js';
import { sheetFormat } from './sheet-format.js';

/** Menus list them in this order, and the first that recognizes a file reads it. A sheet is almost any text. */
export const FORMATS: readonly Format[] = [
  poFormat,
  xliff1Format,
  xliff2Format,
  tmxFormat,
  tbxFormat,
  namesJsonFormat,
  jsonFormat,
  rulesFormat,
  ...notesFormats,
  namesTableFormat,
  csvFormat,
  xlsxFormat,
  sheetFormat,
  publishersFormat,
];

export const UPLOAD_FORMATS = FORMATS.filter(({ read }) => read);

export const formatsWriting = (...kinds: (keyof NonNullable<Format['write']>)[]): Format[] =>
  FORMATS.filter(({ write }) => kinds.some((kind) => write?.[kind]));

export const idsOf = (formats: readonly Format[]): string[] => formats.map(({ id }) => id);

/** "PO, XLIFF or CSV": versions of one format are named once. */
export function namesOf(formats: readonly Format[]): string {
  const names = new Set(formats.map(({ name }) => name.replace(/ [\d.]+$/, '')));
  return [...names].join(', ').replace(/, (?!.*, )/, ' or ');
}
