import { InputError } from '../input-error.js';
import type { ExchangeFile, ExportedUnit, GlossaryTerm, IncomingTerm, IncomingUnit } from './records.js';
import { type Delimiter, findHeader, type Header, type Row, readRows, writeTable } from './table.js';
import { cardList, readVersion } from './unit-fields.js';

/** Our own heading first, then those of other tools. */
const headings = {
  id: ['id', 'context', 'key', 'passage id'],
  locale: ['locale', 'language', 'lang'],
  version: ['version'],
  english: ['english', 'source', 'en', 'source text', 'term'],
  translation: ['translation', 'target', 'target text', 'text'],
  fuzzy: ['fuzzy'],
  preferred: ['preferred'],
  discouraged: ['discouraged'],
  note: ['note', 'notes', 'comment'],
} as const;
type Column = keyof typeof headings;

const has = (names: readonly string[], column: Column): boolean =>
  headings[column].some((name) => names.includes(name));
const isGlossary = (names: readonly string[]): boolean => has(names, 'english') && has(names, 'preferred');
const isTranslations = (names: readonly string[]): boolean =>
  has(names, 'translation') && (has(names, 'english') || has(names, 'id'));

export const findCsvHeader = (text: string): Header | undefined =>
  findHeader(text, (names) => isGlossary(names) || isTranslations(names));

const alternatives = (cell: string): string[] =>
  cell
    .split(/[|\n]/)
    .map((each) => each.trim())
    .filter(Boolean);

export function readCsv(text: string, header: Header, file?: string): ExchangeFile {
  const { names } = header;
  const column = (wanted: Column): ((row: Row) => string) => {
    const name = headings[wanted].find((each) => names.includes(each));
    if (name === undefined) return () => '';
    const index = names.indexOf(name);
    if (index !== names.lastIndexOf(name))
      throw new InputError(`two columns are headed “${name}”.`, { file, line: header.line });
    return ({ cells }) => cells[index] ?? '';
  };
  const rows = readRows(text, header, file);
  const [locale, english] = [column('locale'), column('english')];

  if (isGlossary(names)) {
    const [preferred, discouraged, note] = [column('preferred'), column('discouraged'), column('note')];
    const terms = rows.map(
      (row): IncomingTerm => ({
        line: row.line,
        locale: locale(row) || null,
        english: english(row),
        preferred: alternatives(preferred(row)),
        discouraged: alternatives(discouraged(row)),
        note: note(row) || null,
      }),
    );
    return { kind: 'glossary', format: 'csv', terms };
  }

  const [id, version, translation, fuzzy] = [column('id'), column('version'), column('translation'), column('fuzzy')];
  const units = rows.map(
    (row): IncomingUnit => ({
      line: row.line,
      id: id(row) || null,
      version: readVersion(version(row), { file, line: row.line }),
      locale: locale(row) || null,
      english: english(row),
      text: translation(row),
      mark: /^(true|yes|1)$/i.test(fuzzy(row)) ? 'fuzzy' : null,
    }),
  );
  return { kind: 'translations', format: 'csv', units };
}

export function writeCsv(units: readonly ExportedUnit[], locale: string, delimiter: Delimiter): string {
  // The translation comes last: an unquoted comma in it then runs past the header, and is refused rather than misread.
  const header = ['id', 'locale', 'version', 'state', 'cards', 'note', 'english', 'translation'];
  const rows = units.map((unit) => {
    const { id, version, state, note, english, text } = unit;
    return [id, locale, String(version), state, cardList(unit), note ?? '', english, text];
  });
  return writeTable([header, ...rows], delimiter);
}

export function writeGlossaryCsv(terms: readonly GlossaryTerm[], locale: string, delimiter: Delimiter): string {
  const rows = terms.map(({ english, preferred, discouraged, note }) => [
    locale,
    english,
    preferred.join(' | '),
    discouraged.join(' | '),
    note ?? '',
  ]);
  return writeTable([['locale', 'english', 'preferred', 'discouraged', 'note'], ...rows], delimiter);
}
