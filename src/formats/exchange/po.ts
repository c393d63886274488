import { type GetTextTranslations, po } from 'gettext-parser';
import type { Format, OpenFile } from '../format.js';
import { findCsvHeader } from './csv.js';
import { type PoEntry, readPoEntries } from './po-entries.js';
import type { ExportedUnit, IncomingUnit, TranslationFile, UnitMark } from './records.js';
import { commentOf, needsWork, tidyText, unitNotes, versionInNotes } from './unit-fields.js';
import { isXml } from './xml.js';

const isHeader = ({ fields, obsolete }: PoEntry): boolean =>
  !obsolete && fields.get('msgid') === '' && !fields.has('msgctxt');

function markOf({ obsolete, flags, fields }: PoEntry): UnitMark {
  if (obsolete) return 'obsolete';
  if (fields.has('msgid_plural')) return 'plural';
  return flags.includes('fuzzy') ? 'fuzzy' : 'done';
}

function readPo(text: string, file?: string): TranslationFile {
  const units: IncomingUnit[] = [];
  let locale: string | null = null;
  for (const entry of readPoEntries(text, file)) {
    const { fields, line } = entry;
    const translation = fields.get('msgstr') ?? fields.get('msgstr[0]') ?? '';
    if (isHeader(entry)) {
      locale = /^(?:X-Poedit-)?Language:[ \t]*(\S.*)$/im.exec(translation)?.[1]?.trim() ?? null;
      continue;
    }
    units.push({
      line,
      id: fields.get('msgctxt')?.trim() || null,
      version: versionInNotes(entry.comments),
      locale,
      english: tidyText(fields.get('msgid') ?? ''),
      text: tidyText(translation),
      mark: markOf(entry),
      comment: commentOf(entry.remarks),
    });
  }
  return { kind: 'translations', units };
}

function writePo(units: readonly ExportedUnit[], locale: string, now: Date): string {
  const translations: GetTextTranslations['translations'] = {};
  for (const unit of units) {
    const extracted = Array.from(unitNotes(unit), ([, note]) => note).join('\n');
    const comments = { extracted, flag: needsWork(unit) ? 'fuzzy' : '' };
    // Tidied, since msgfmt refuses a msgstr that starts or ends with a line break where its msgid does not.
    const msgid = tidyText(unit.english);
    translations[unit.id] = { [msgid]: { msgctxt: unit.id, msgid, msgstr: [tidyText(unit.text)], comments } };
  }
  const headers = {
    'Project-Id-Version': 'Unmorph rulings',
    'PO-Revision-Date': `${now.toISOString().slice(0, 16).replace('T', ' ')}+0000`,
    'Last-Translator': 'Unmorph',
    'Language-Team': 'none',
    Language: locale.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
    'X-Source-Language': 'en',
  };
  // No folding: the library would cut an emoji in half to keep a line short.
  return po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 }).toString();
}

const KEYWORD = /^[ \t]*(?:#~ )?msg(?:id|ctxt|str)[ \t]*"/m;

function isPo(file: OpenFile): boolean {
  const { text } = file;
  if (isXml(file) || !KEYWORD.test(text)) return false;
  // With a stray line at its top it is still best refused as PO, unless it is a table that quotes one.
  return KEYWORD.test(/^[ \t]*[^#\s].*/m.exec(text)?.[0] ?? '') || !findCsvHeader(text);
}

export const poFormat: Format = {
  id: 'po',
  name: 'PO',
  extensions: ['po'],
  mediaType: 'text/x-gettext-translation',
  holds: ['translations'],
  recognizes: isPo,
  read: ({ text, name }) => readPo(text, name),
  write: { translations: (units, { locale }) => writePo(units, locale, new Date()) },
};
