import { badInput } from '../../errors.js';
import { isEnglish } from '../../text/locale.js';
import type { Format } from '../format.js';
import type { ExportedUnit, IncomingUnit, TranslationFile, UnitMark, UnitState } from './records.js';
import { commentOf, leftNeedingWork, likeliestId, tidyText, unitNotes, versionInNotes } from './unit-fields.js';
import { isXliff, xliffText } from './xliff-text.js';
import {
  attribute,
  childrenNamed,
  descendantsNamed,
  escapeXml,
  languageOf,
  type XmlElement,
  type XmlFile,
  xmlDocument,
  xmlOf,
} from './xml.js';

const targetStates: Record<UnitState, string> = {
  UNTRANSLATED: 'new',
  NEEDS_REVIEW: 'needs-review-translation',
  APPROVED: 'final',
  REJECTED: 'needs-translation',
  OUTDATED: 'needs-translation',
};

function markOf(unit: XmlElement, target: XmlElement | undefined, notes: readonly string[]): UnitMark | null {
  const segments = (target ? descendantsNamed(target, 'mrk') : []).filter(
    ({ attributes }) => attributes.mtype === 'seg',
  );
  if (segments.some((segment) => !xliffText(segment).trim())) return 'fuzzy';
  const { state = '', 'state-qualifier': qualifier = '' } = target?.attributes ?? {};
  if (unit.attributes.approved === 'yes' || ['translated', 'signed-off', 'final'].includes(state)) return 'done';
  if (state === targetStates.REJECTED && leftNeedingWork(notes)) return 'fuzzy';
  return /fuzzy|suggestion|-mt$/.test(qualifier) || ['needs-adaptation', 'needs-l10n'].includes(state) ? 'fuzzy' : null;
}

/** XLIFF 1.0 to 1.2. */
function readXliff1({ root, file, lineOf }: XmlFile): TranslationFile {
  const units = childrenNamed(root, 'file').flatMap((part) =>
    descendantsNamed(part, 'trans-unit').map((unit): IncomingUnit => {
      const line = lineOf(unit);
      const [source] = childrenNamed(unit, 'source');
      const [target, another] = childrenNamed(unit, 'target');
      if (!source) throw badInput('the trans-unit has no source.', { file, line });
      if (another) throw badInput('the trans-unit has a second target.', { file, line: lineOf(another) });
      const language = target && languageOf(target);
      const notes = childrenNamed(unit, 'note').map((note) => note.text);
      return {
        line,
        id: likeliestId(unit.attributes.resname, unit.attributes.id),
        version: versionInNotes(notes),
        // Some tools copy the source's xml:lang to the target.
        locale: language && !isEnglish(language) ? language : part.attributes['target-language']?.trim() || null,
        english: tidyText(xliffText(source)),
        text: tidyText(xliffText(target)),
        mark: markOf(unit, target, notes),
        comment: commentOf(
          childrenNamed(unit, 'note').flatMap((note) => (note.attributes.from === 'developer' ? [] : note.text)),
        ),
      };
    }),
  );
  return { kind: 'translations', units };
}

function writeXliff1(units: readonly ExportedUnit[], locale: string): string {
  return xmlDocument([
    '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">',
    `  <file original="rulings" datatype="plaintext" source-language="en" target-language=${attribute(locale)}>`,
    '    <body>',
    ...units.flatMap((unit) => [
      `      <trans-unit id=${attribute(unit.id)} approved="${unit.state === 'APPROVED' ? 'yes' : 'no'}" xml:space="preserve">`,
      `        <source>${escapeXml(unit.english)}</source>`,
      `        <target state="${targetStates[unit.state]}">${escapeXml(unit.text)}</target>`,
      ...unitNotes(unit).map(([, note]) => `        <note from="developer">${escapeXml(note)}</note>`),
      '      </trans-unit>',
    ]),
    '    </body>',
    '  </file>',
    '</xliff>',
  ]);
}

export const xliff1Format: Format = {
  id: 'xliff',
  name: 'XLIFF 1.2',
  extensions: ['xlf', 'xliff'],
  mediaType: 'application/x-xliff+xml',
  holds: ['translations'],
  recognizes: (file) => isXliff(file, 1),
  read: (file) => readXliff1(xmlOf(file)),
  write: { translations: (units, { locale }) => writeXliff1(units, locale) },
};
