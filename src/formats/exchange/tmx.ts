import { badInput } from '../../errors.js';
import { isEnglish } from '../../text/locale.js';
import type { Format } from '../format.js';
import type { ExportedUnit, IncomingUnit, TranslationFile } from './records.js';
import { cardList, readVersion, tidyText } from './unit-fields.js';
import {
  attribute,
  childrenNamed,
  descendantsNamed,
  escapeXml,
  hasRoot,
  languageOf,
  localName,
  textOf,
  type XmlElement,
  type XmlFile,
  xmlDocument,
  xmlOf,
} from './xml.js';

/** Formatting codes are dropped; a placeholder keeps its content, which may be a mana symbol. */
const withoutFormatting = (inline: XmlElement): string | undefined =>
  ['bpt', 'ept', 'it', 'ut'].includes(localName(inline)) ? '' : undefined;

/** One unit for each language but English that a `tu` has. */
function readTmx({ root, file, lineOf }: XmlFile): TranslationFile {
  const units = descendantsNamed(root, 'tu').flatMap((tu) => {
    const variants = childrenNamed(tu, 'tuv').map((tuv) => {
      const locale = languageOf(tuv);
      if (!locale) throw badInput('the tuv has no xml:lang.', { file, line: lineOf(tuv) });
      return { locale, text: tidyText(textOf(childrenNamed(tuv, 'seg')[0], withoutFormatting)) };
    });
    const line = lineOf(tu);
    const property = childrenNamed(tu, 'prop').find(({ attributes }) => attributes.type === 'x-version');
    const version = readVersion(property?.text, { file, line });
    const id = tu.attributes.tuid?.trim() || null;
    const english = variants.find(({ locale }) => isEnglish(locale))?.text ?? '';
    return variants
      .filter(({ locale }) => !isEnglish(locale))
      .map(({ locale, text }): IncomingUnit => ({ line, id, version, locale, english, text, mark: null }));
  });
  return { kind: 'translations', units };
}

/** A memory has no use for what is not translated, so those units are left out. */
function writeTmx(units: readonly ExportedUnit[], locale: string): string {
  return xmlDocument([
    '<tmx version="1.4">',
    '  <header creationtool="Unmorph" creationtoolversion="1" segtype="paragraph" o-tmf="Unmorph" adminlang="en" srclang="en" datatype="plaintext"/>',
    '  <body>',
    ...units
      .filter(({ text }) => text)
      .flatMap((unit) => [
        `    <tu tuid=${attribute(unit.id)}>`,
        `      <prop type="x-version">${unit.version}</prop>`,
        `      <prop type="x-state">${unit.state}</prop>`,
        `      <prop type="x-cards">${escapeXml(cardList(unit))}</prop>`,
        `      <tuv xml:lang="en"><seg>${escapeXml(unit.english)}</seg></tuv>`,
        `      <tuv xml:lang=${attribute(locale)}><seg>${escapeXml(unit.text)}</seg></tuv>`,
        '    </tu>',
      ]),
    '  </body>',
    '</tmx>',
  ]);
}

export const tmxFormat: Format = {
  id: 'tmx',
  name: 'TMX',
  extensions: ['tmx'],
  mediaType: 'application/x-tmx+xml',
  holds: ['translations'],
  isMultilingual: true,
  isMemory: true,
  recognizes: (file) => hasRoot(file, 'tmx'),
  read: (file) => readTmx(xmlOf(file)),
  write: { translations: (units, { locale }) => writeTmx(units, locale) },
};
