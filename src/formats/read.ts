// Tells a file's format by its content, whatever the file is called, and reads it.

import { badInput, type UnmorphError } from '../errors.js';
import { isBackupStart } from './backup.js';
import { isTranslationsJson } from './exchange/json.js';
import { isXml, localName, xmlOf } from './exchange/xml.js';
import type { Content, OpenFile } from './format.js';
import { isNamesJson } from './names/json.js';
import { CONTAINERS, type Container, containerOf } from './open/archives.js';
import { fileBytes } from './open/bytes.js';
import { asUtf8, type DecodeOptions, decodeText } from './open/text.js';
import { isJsonStart } from './publishers/format.js';
import { namesOf, UPLOAD_FORMATS } from './registry.js';
import { MAX_SHEET_BYTES } from './sheet.js';

/** For a file that is read whole: room for the corpus, translated, in the wordiest format. */
export const MAX_FILE_BYTES = 64 * 2 ** 20;
const MAX_ENTRIES = 500_000;

function refuseUnread(container: Container | undefined, file: string | undefined): void {
  if (container && !UPLOAD_FORMATS.some((format) => format.container === container))
    throw badInput(CONTAINERS[container], { file });
}

/** By the file's start: whether it is a publisher's, which is streamed. Any other is for `readContent`. */
export async function isPublisherFile(path: string): Promise<boolean> {
  let start = '';
  for await (const chunk of asUtf8(fileBytes(path), path)) {
    start = (start + chunk.toString()).trimStart();
    if (start.length > 100) break;
  }
  if (!start) throw badInput('the file is empty.', { file: path });
  if (isBackupStart(start)) throw badInput('this is a backup, which `unmorph restore` reads.', { file: path });
  if (isJsonStart(start)) return !isTranslationsJson(start) && !isNamesJson(start);
  refuseUnread(await containerOf(path), path);
  return false;
}

function unknownText(open: OpenFile): UnmorphError {
  const place = { file: open.name, line: 1 };
  if (isXml(open)) {
    const { root, lineOf } = xmlOf(open);
    if (localName(root) === 'xliff')
      return badInput(`expected XLIFF version 1.2 or 2.0, found “${root.attributes.version}”.`, {
        ...place,
        line: lineOf(root),
      });
    const expected = namesOf(UPLOAD_FORMATS.filter(({ mediaType }) => mediaType.endsWith('+xml')));
    return badInput(`expected ${expected}, found XML that starts with <${root.name}>.`, {
      ...place,
      line: lineOf(root),
    });
  }
  if (open.bytes.length > MAX_SHEET_BYTES) {
    const others = namesOf(UPLOAD_FORMATS.filter(({ holds }) => !holds.includes('sheet')));
    return badInput(`this is no ${others} file, and is larger than the limit of 1 MB for a sheet.`, {
      file: open.name,
    });
  }
  if (isJsonStart(open.text))
    return badInput(
      'this is JSON, but its rows have no “translation” beside an “original” or a “comment”. Import publishers’ files by command.',
      place,
    );
  const headings =
    '“translation” with “id” or “english”; or, for a glossary, “english” and “preferred”; or, for names, “card” with “name” or “nickname”';
  return badInput(`expected a row of headings: ${headings}.`, place);
}

export type ReadFile = Content & { readonly format: string; readonly isMultilingual: boolean };

export async function readContent(bytes: Uint8Array, options: DecodeOptions = {}): Promise<ReadFile> {
  const { file } = options;
  const container = await containerOf(bytes);
  const open = { name: file, bytes, text: container ? '' : decodeText(bytes, options) };
  for (const format of UPLOAD_FORMATS) {
    if (!format.read || format.container !== container || (await format.recognizes?.(open)) === false) continue;
    const content = await format.read(open);
    const entries =
      'units' in content ? content.units : 'terms' in content ? content.terms : 'names' in content ? content.names : [];
    if (entries.length > MAX_ENTRIES)
      throw badInput(`the file has more than ${MAX_ENTRIES.toLocaleString('en')} entries. Split it.`, { file });
    return { format: format.id, isMultilingual: format.isMultilingual ?? false, ...content };
  }
  throw container ? badInput(CONTAINERS[container], { file }) : unknownText(open);
}
