import { badInput } from '../../errors.js';
import type { Format } from '../format.js';
import type { ExportedUnit, IncomingUnit, TranslationFile, UnitState } from './records.js';
import { commentOf, leftNeedingWork, likeliestId, tidyText, unitNotes, versionInNotes } from './unit-fields.js';
import { isXliff, xliffText } from './xliff-text.js';
import {
  attribute,
  childrenNamed,
  descendantsNamed,
  escapeXml,
  localName,
  type XmlElement,
  type XmlFile,
  xmlDocument,
  xmlOf,
} from './xml.js';

const segmentStates: Record<UnitState, string> = {
  UNTRANSLATED: 'initial',
  NEEDS_REVIEW: 'translated',
  APPROVED: 'final',
  REJECTED: 'initial',
  OUTDATED: 'initial',
};

/** A tool may have split the unit into sentences, and their translations may stand in another order. */
function readUnit(unit: XmlElement, { root, file, lineOf }: XmlFile): IncomingUnit {
  const line = lineOf(unit);
  const data = childrenNamed(unit, 'originalData').flatMap((list) => childrenNamed(list, 'data'));
  const originalData = new Map(data.map((each) => [each.attributes.id ?? '', each.text]));
  const parts = childrenNamed(unit, 'segment', 'ignorable').map((part, index) => {
    const [source] = childrenNamed(part, 'source');
    const [target, another] = childrenNamed(part, 'target');
    if (!source) throw badInput('the segment has no source.', { file, line: lineOf(part) });
    if (another) throw badInput('the segment has a second target.', { file, line: lineOf(another) });
    const ignorable = localName(part) === 'ignorable';
    return {
      ignorable,
      done: (part.attributes.state ?? 'initial') !== 'initial',
      order: Number(target?.attributes.order) || index + 1,
      english: xliffText(source, originalData),
      text: xliffText(target ?? (ignorable ? source : undefined), originalData),
    };
  });
  const segments = parts.filter(({ ignorable }) => !ignorable);
  if (segments.length === 0) throw badInput('the unit has no segment.', { file, line });
  const translated = segments.filter(({ text }) => text.trim()).length;
  const inTargetOrder = translated > 0 ? parts.toSorted((a, b) => a.order - b.order) : [];
  const halfDone = translated > 0 && translated < segments.length;
  const notes = childrenNamed(unit, 'notes').flatMap((list) => childrenNamed(list, 'note').map((note) => note.text));
  const unfinished = leftNeedingWork(notes) ? 'fuzzy' : null;
  const mark = segments.every((segment) => segment.done) ? 'done' : unfinished;
  return {
    line,
    id: likeliestId(unit.attributes.id, unit.attributes.name),
    version: versionInNotes(notes),
    locale: root.attributes.trgLang?.trim() || null,
    english: tidyText(parts.map(({ english }) => english).join('')),
    text: tidyText(inTargetOrder.map(({ text }) => text).join('')),
    mark: halfDone ? 'fuzzy' : mark,
    comment: commentOf(notes),
  };
}

function readXliff2(xml: XmlFile): TranslationFile {
  const units = descendantsNamed(xml.root, 'unit').map((unit) => readUnit(unit, xml));
  return { kind: 'translations', units };
}

function writeXliff2(units: readonly ExportedUnit[], locale: string): string {
  return xmlDocument([
    `<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" trgLang=${attribute(locale)}>`,
    '  <file id="rulings">',
    // The schema wants a unit or a group in every file.
    ...(units.length === 0 ? ['    <group id="empty"/>'] : []),
    ...units.flatMap((unit) => [
      `    <unit id=${attribute(unit.id)} xml:space="preserve">`,
      '      <notes>',
      ...unitNotes(unit).map(([name, note]) => `        <note category="${name}">${escapeXml(note)}</note>`),
      '      </notes>',
      `      <segment state="${segmentStates[unit.state]}">`,
      `        <source>${escapeXml(unit.english)}</source>`,
      `        <target>${escapeXml(unit.text)}</target>`,
      '      </segment>',
      '    </unit>',
    ]),
    '  </file>',
    '</xliff>',
  ]);
}

export const xliff2Format: Format = {
  id: 'xliff2',
  name: 'XLIFF 2.0',
  extensions: ['xlf', 'xliff'],
  mediaType: 'application/xliff+xml',
  holds: ['translations'],
  recognizes: (file) => isXliff(file, 2),
  read: (file) => readXliff2(xmlOf(file)),
  write: { translations: (units, { locale }) => writeXliff2(units, locale) },
};
