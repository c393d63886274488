// What the columns of a table mean, in CSV and in a workbook alike.
import { badInput } from '../../errors.js';
import { isEnglish } from '../../text/locale.js';
import { languageNamed } from './language-names.js';
import type { ExchangeFile, ExportedUnit, GlossaryTerm, IncomingTerm, IncomingUnit } from './records.js';
import type { Header, Row } from './table.js';
import { cardList, commentOf, likeliestId, readVersion, versionInNotes } from './unit-fields.js';

/** Our own heading first, then those of other tools. */
const headings = {
  id: ['id', 'context', 'key', 'passage id', 'msgctxt', 'identifier', 'string id'],
  locale: ['locale', 'language', 'lang'],
  version: ['version'],
  english: ['english', 'source', 'en', 'source text', 'source string', 'source phrase', 'original', 'msgid', 'term'],
  translation: ['translation', 'target', 'target text', 'target string', 'translated text', 'msgstr', 'text'],
  fuzzy: ['fuzzy'],
  preferred: ['preferred'],
  discouraged: ['discouraged'],
  note: ['note', 'notes', 'comment', 'comments', 'translator comments'],
  /** Weblate keeps our notes there, with the version among them. */
  ourNotes: ['developer comments'],
} as const;
type Column = keyof typeof headings;

const ownHeadings = new Set<string>(Object.values(headings).flat());
/** A column of row numbers, sooner than of Norwegian. */
const rowNumbers = 'no';

/** The language of a column that is headed “ru”, “Russian” or “Translation (ru)”. */
function languageOfColumn(name: string): string | undefined {
  if (ownHeadings.has(name) || name === rowNumbers) return undefined;
  if (/^english \([^)]*\)$/.test(name)) return 'en';
  const bare = name.replace(/\b(translation|target|source|text)\b|[()[\]:]/g, ' ').trim();
  return bare ? languageNamed(bare) : undefined;
}

function headingOf(names: readonly string[], column: Column): string | undefined {
  const own = headings[column].find((name) => names.includes(name));
  return own ?? (column === 'english' ? names.find((name) => isEnglish(languageOfColumn(name) ?? '')) : undefined);
}

const has = (names: readonly string[], column: Column): boolean => headingOf(names, column) !== undefined;
const languageColumns = (names: readonly string[]): string[] =>
  names.filter((name) => !isEnglish(languageOfColumn(name) ?? 'en'));
const isGlossary = (names: readonly string[]): boolean =>
  (has(names, 'preferred') && has(names, 'english')) ||
  (headingOf(names, 'english') === 'term' && has(names, 'translation') && !has(names, 'id'));
const isTranslations = (names: readonly string[]): boolean =>
  (has(names, 'id') || has(names, 'english')) && (has(names, 'translation') || languageColumns(names).length > 0);

export const isKnownTable = (names: readonly string[]): boolean => isGlossary(names) || isTranslations(names);

export const HEADINGS_HINT = '“translation” with “id” or “english”; or, for a glossary, “english” and “preferred”';

const alternatives = (cell: string): string[] =>
  cell
    .split(/[|\n]/)
    .map((each) => each.trim())
    .filter(Boolean);

export function readTable(header: Omit<Header, 'delimiter'>, rows: readonly Row[], file?: string): ExchangeFile {
  const { names } = header;
  const headed = (name: string | undefined): ((row: Row) => string) => {
    if (name === undefined) return () => '';
    const index = names.indexOf(name);
    if (index !== names.lastIndexOf(name))
      throw badInput(`two columns are headed “${name}”.`, { file, line: header.line });
    return ({ cells }) => cells[index] ?? '';
  };
  const column = (wanted: Column): ((row: Row) => string) => headed(headingOf(names, wanted));
  const everyColumn = (wanted: Column): ((row: Row) => string[]) => {
    const indexes = headings[wanted].flatMap((heading) =>
      names.flatMap((name, index) => (name === heading ? index : [])),
    );
    return ({ cells }) => indexes.map((index) => cells[index] ?? '');
  };
  const [locale, english] = [column('locale'), column('english')];

  if (isGlossary(names)) {
    const preferred = column(has(names, 'preferred') ? 'preferred' : 'translation');
    const [discouraged, note] = [column('discouraged'), column('note')];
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
    return { kind: 'glossary', terms };
  }

  const [version, fuzzy] = [column('version'), column('fuzzy')];
  const [ids, notes, ourNotes] = [everyColumn('id'), everyColumn('note'), everyColumn('ourNotes')];
  // Beside a language's own column, one that is headed “text” may as well be a remark.
  const hasLanguageColumns =
    (headingOf(names, 'translation') ?? 'text') === 'text' && languageColumns(names).length > 0;
  const targets = hasLanguageColumns
    ? languageColumns(names).map((name) => ({ text: headed(name), language: languageOfColumn(name) }))
    : [{ text: column('translation'), language: undefined }];
  const units = rows.flatMap((row) =>
    targets.map(
      ({ text, language }): IncomingUnit => ({
        line: row.line,
        id: likeliestId(...ids(row)),
        version: readVersion(version(row), { file, line: row.line }) ?? versionInNotes(ourNotes(row)),
        locale: language ?? (locale(row) || null),
        english: english(row),
        text: text(row),
        mark: /^(true|yes|1)$/i.test(fuzzy(row)) ? 'fuzzy' : null,
        comment: commentOf([...notes(row), ...(row.notes ?? [])]),
      }),
    ),
  );
  return { kind: 'translations', units, isMultilingual: hasLanguageColumns };
}

export function translationRows(units: readonly ExportedUnit[], locale: string): string[][] {
  // The translation comes last: an unquoted comma in it then runs past the header, and is refused rather than misread.
  const header = ['id', 'locale', 'version', 'state', 'cards', 'note', 'english', 'translation'];
  const rows = units.map((unit) => {
    const { id, version, state, note, english, text } = unit;
    return [id, locale, String(version), state, cardList(unit), note ?? '', english, text];
  });
  return [header, ...rows];
}

export function glossaryRows(terms: readonly GlossaryTerm[], locale: string): string[][] {
  const rows = terms.map(({ english, preferred, discouraged, note }) => [
    locale,
    english,
    preferred.join(' | '),
    discouraged.join(' | '),
    note ?? '',
  ]);
  return [['locale', 'english', 'preferred', 'discouraged', 'note'], ...rows];
}
