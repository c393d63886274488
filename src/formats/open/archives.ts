import { badInput } from '../../errors.js';
import { tooLarge } from './bytes.js';

const packed = (what: string): string => `this is ${what} archive. Unpack it first, or use the .gz file.`;
const document = (what: string): string => `this is ${what} document. Save it as docx or plain text.`;
const workbook = (what: string): string => `this is ${what} workbook. Save it as xlsx or CSV.`;

/**
 * The containers that we tell, by file-type's names, and what to say of one that no format reads. Its other answers
 * are ignored: it takes any text that starts with "BM" for a picture.
 */
export const CONTAINERS = {
  zip: 'this is a zip archive. Unpack it first.',
  '7z': 'this is a 7z archive. Unpack it first.',
  rar: 'this is a RAR archive. Unpack it first.',
  xz: packed('an xz'),
  bz2: packed('a bzip2'),
  zst: packed('a Zstandard'),
  sqlite: 'this is an SQLite database. Use the JSON file.',
  pdf: document('a PDF'),
  rtf: document('an RTF'),
  docx: document('a Word'),
  odt: document('an OpenDocument'),
  xlsx: workbook('an Excel'),
  ods: workbook('an OpenDocument'),
  cfb: 'this is an old or a locked Word or Excel document. Save it without a password, as docx, xlsx or plain text.',
};
export type Container = keyof typeof CONTAINERS;

/** Of a file at a path, or of bytes. Undefined for text. */
export async function containerOf(source: string | Uint8Array): Promise<Container | undefined> {
  const { fileTypeFromBuffer, fileTypeFromFile } = await import('file-type');
  const type = await (typeof source === 'string' ? fileTypeFromFile(source) : fileTypeFromBuffer(source));
  return type && type.ext in CONTAINERS ? (type.ext as Container) : undefined;
}

/** Deflate unpacks to at most about a thousand times this. */
const PACKED_STEP = 16_384;

/** By unpacking, since an archive may understate its sizes. Stops as soon as it is past the limit. */
async function unpacksPast(maxBytes: number, bytes: Uint8Array, isWanted: (path: string) => boolean): Promise<boolean> {
  const { Unzip, UnzipInflate } = await import('fflate');
  let total = 0;
  const stream = new Unzip((entry) => {
    entry.ondata = (_, chunk) => {
      total += chunk?.length ?? 0;
    };
    if (isWanted(entry.name)) entry.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length && total <= maxBytes; at += PACKED_STEP)
    stream.push(bytes.subarray(at, at + PACKED_STEP));
  return total > maxBytes;
}

/** The wanted files of a zip archive, such as a docx, by path. None is kept if they are too large together. */
export async function zipEntries(
  { bytes, name: file }: { bytes: Uint8Array; name: string | undefined },
  isWanted: (path: string) => boolean,
  maxBytes: number,
): Promise<Record<string, Uint8Array>> {
  const { unzipSync } = await import('fflate');
  let total = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!isWanted(name)) return false;
    total += originalSize;
    if (total > maxBytes) throw tooLarge(maxBytes, file);
    return true;
  };
  try {
    if (!(await unpacksPast(maxBytes, bytes, isWanted))) return unzipSync(bytes, { filter });
  } catch {
    if (total <= maxBytes) throw badInput('the zip data is damaged or cut off.', { file });
  }
  throw tooLarge(maxBytes, file);
}
