import { badInput } from '../../errors.js';
import { isEnglish } from '../../text/locale.js';
import type { Format } from '../format.js';
import type { GlossaryFile, GlossaryTerm, IncomingTerm } from './records.js';
import { tidyText } from './unit-fields.js';
import {
  attribute,
  childrenNamed,
  descendantsNamed,
  escapeXml,
  hasRoot,
  languageOf,
  localName,
  type XmlElement,
  type XmlFile,
  xmlDocument,
  xmlOf,
} from './xml.js';

const oneLine = (element: XmlElement): string => element.text.replace(/\s+/g, ' ').trim();

function termsOf(section: XmlElement): Pick<GlossaryTerm, 'preferred' | 'discouraged'> {
  const terms = childrenNamed(section, 'tig', 'ntig', 'termSec')
    .map((group) => ({
      text: descendantsNamed(group, 'term').map(oneLine)[0] ?? '',
      status: descendantsNamed(group, 'termNote', 'administrativeStatus')
        .filter((note) =>
          /^(administrativeStatus|normativeAuthorization)$/.test(note.attributes.type ?? localName(note)),
        )
        .map(oneLine)
        .join(),
    }))
    .filter(({ text }) => text)
    .sort((a, b) => Number(b.status.startsWith('preferred')) - Number(a.status.startsWith('preferred')));
  const shunned = terms.filter(({ status }) => /deprecated|superseded|notRecommended|obsolete|forbidden/i.test(status));
  return {
    preferred: terms.filter((term) => !shunned.includes(term)).map(({ text }) => text),
    discouraged: shunned.map(({ text }) => text),
  };
}

function noteOf(element: XmlElement): string | undefined {
  const [note] = childrenNamed(element, 'note');
  if (note) return tidyText(note.text);
  const described = [element, ...childrenNamed(element, 'descripGrp')].flatMap((each) =>
    childrenNamed(each, 'descrip'),
  );
  return described.filter(({ attributes }) => attributes.type === 'definition').map(oneLine)[0];
}

/** TBX 2008 (`martif`) and 2019 (`tbx`): one term for each English synonym and other language of an entry. */
function readTbx({ root, file, lineOf }: XmlFile): GlossaryFile {
  const terms = descendantsNamed(root, 'termEntry', 'conceptEntry').flatMap((entry) => {
    const sections = childrenNamed(entry, 'langSet', 'langSec').map((section) => {
      const locale = languageOf(section);
      if (!locale) throw badInput(`the ${section.name} has no xml:lang.`, { file, line: lineOf(section) });
      return { locale, ...termsOf(section), note: noteOf(section) || noteOf(entry) || null };
    });
    const synonyms = sections.filter(({ locale }) => isEnglish(locale)).flatMap(({ preferred }) => preferred);
    return sections
      .filter(({ locale }) => !isEnglish(locale))
      .flatMap((section) =>
        (synonyms.length > 0 ? synonyms : ['']).map(
          (english): IncomingTerm => ({ ...section, english, line: lineOf(entry) }),
        ),
      );
  });
  return { kind: 'glossary', terms };
}

const termGroup = (term: string, status: string): string =>
  `          <tig><term>${escapeXml(term)}</term><termNote type="administrativeStatus">${status}Term-admn-sts</termNote></tig>`;

/** TBX 2008, which more tools read than the newer one. */
function writeTbx(terms: readonly GlossaryTerm[], locale: string): string {
  return xmlDocument([
    '<martif type="TBX" xml:lang="en">',
    '  <martifHeader><fileDesc><sourceDesc><p>Unmorph glossary</p></sourceDesc></fileDesc></martifHeader>',
    '  <text>',
    '    <body>',
    ...terms.flatMap((term, index) => [
      `      <termEntry id="term-${index + 1}">`,
      ...(term.note ? [`        <note>${escapeXml(term.note)}</note>`] : []),
      `        <langSet xml:lang="en"><tig><term>${escapeXml(term.english)}</term></tig></langSet>`,
      `        <langSet xml:lang=${attribute(locale)}>`,
      ...term.preferred.map((each, rank) => termGroup(each, rank === 0 ? 'preferred' : 'admitted')),
      ...term.discouraged.map((each) => termGroup(each, 'deprecated')),
      '        </langSet>',
      '      </termEntry>',
    ]),
    '    </body>',
    '  </text>',
    '</martif>',
  ]);
}

export const tbxFormat: Format = {
  id: 'tbx',
  name: 'TBX',
  extensions: ['tbx'],
  mediaType: 'application/x-tbx+xml',
  holds: ['glossary'],
  isMultilingual: true,
  recognizes: (file) => hasRoot(file, 'martif', 'tbx'),
  read: (file) => readTbx(xmlOf(file)),
  write: { glossary: (terms, { locale }) => writeTbx(terms, locale) },
};
