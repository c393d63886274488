// The notes that people attach to a workbook's cells, which the library does not read.
import { posix } from 'node:path';
import { append } from '../../runtime/collections.js';
import { tidyText } from './unit-fields.js';
import { descendantsNamed, readXml, type XmlElement } from './xml.js';

type Parts = Readonly<Record<string, Uint8Array>>;

const WORKBOOK = 'xl/workbook.xml';

/** By row, from 1. */
export function readCellNotes(parts: Parts, sheetName: string, file: string | undefined): Map<number, string[]> {
  const elements = (path: string, name: string): XmlElement[] =>
    parts[path] ? descendantsNamed(readXml(new TextDecoder().decode(parts[path]), file).root, name) : [];
  const linked = (from: string, isWanted: (link: XmlElement['attributes']) => unknown): string => {
    const links = elements(`${posix.dirname(from)}/_rels/${posix.basename(from)}.rels`, 'Relationship');
    const target = links.find(({ attributes }) => isWanted(attributes))?.attributes.Target;
    return target ? posix.resolve('/', posix.dirname(from), target).slice(1) : '';
  };
  const id = elements(WORKBOOK, 'sheet').find(({ attributes }) => attributes.name === sheetName)?.attributes['r:id'];
  const sheet = linked(WORKBOOK, ({ Id }) => Id === id);
  const threaded = elements(
    linked(sheet, ({ Type }) => Type?.endsWith('/threadedComment')),
    'threadedComment',
  );
  // Excel repeats each thread as a note, under a warning for older versions.
  const plain = elements(
    linked(sheet, ({ Type }) => Type?.endsWith('/comments')),
    'comment',
  ).filter(({ attributes }) => !threaded.some((thread) => thread.attributes.ref === attributes.ref));
  const byRow = new Map<number, string[]>();
  for (const note of [...threaded, ...plain]) {
    const runs = descendantsNamed(note, 't');
    const text = tidyText((runs.length > 0 ? runs : descendantsNamed(note, 'text')).map((run) => run.text).join(''));
    append(byRow, Number(/\d+/.exec(note.attributes.ref ?? '')?.[0]), text);
  }
  return byRow;
}
