import { type FileHandle, open, stat } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { badInput } from '../errors.js';

export interface ByteOptions {
  /** The file's name in errors; its path by default. */
  label?: string;
  /** Counts the bytes on disk, so packed ones for a gzipped file. */
  onProgress?(bytesRead: number, totalBytes: number): void;
}

const CHUNK_BYTES = 256 * 1024;

/** Real card data packs about ten times, and a file made to exhaust its reader a thousand times. */
const UNPACKED = { anyFileBytes: 64 * 2 ** 20, timesPacked: 200 };
export const UNPACKS_TOO_FAR = 'the gzip data unpacks to more than 64 MB and more than 200 times its size.';

const OTHER_FORMATS: [hexStart: RegExp, reason: string][] = [
  [/^504b0[35]0[46]/, 'this is a zip archive, or a Word or Excel document. Unpack it, or save it as plain text.'],
  [/^fd377a585a00/, 'this is an xz archive. Unpack it first, or use the .gz file.'],
  [/^425a683[1-9]314159/, 'this is a bzip2 archive. Unpack it first, or use the .gz file.'],
  [/^28b52ffd/, 'this is a Zstandard archive. Unpack it first, or use the .gz file.'],
  [/^377abcaf271c/, 'this is a 7z archive. Unpack it first.'],
  [/^53514c69746520666f726d6174/, 'this is an SQLite database. Use the JSON file.'],
  [/^255044462d/, 'this is a PDF document. Save it as plain text.'],
  [/^7b5c727466/, 'this is an RTF document. Save it as plain text.'],
];

const SYSTEM_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file.',
  ENOTDIR: 'there is no such file.',
  EACCES: 'no permission to read the file.',
  Z_BUF_ERROR: 'the file is cut off: its gzip data ends early. Download or copy it again.',
  Z_DATA_ERROR: 'the gzip data is damaged. Download or copy the file again.',
};

/** A file's content in chunks, gunzipped if need be. */
export async function* fileBytes(path: string, options: ByteOptions = {}): AsyncGenerator<Buffer> {
  const file = options.label ?? path;
  let handle: FileHandle | undefined;
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) throw badInput('this is a folder. Name the files in it.', { file });
    if (!stats.isFile()) throw badInput('this is a pipe or a device. Save its content to a file.', { file });
    handle = await open(path);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(16), 0, 16, 0);
    const start = buffer.toString('hex', 0, bytesRead);
    const reason = OTHER_FORMATS.find(([magic]) => magic.test(start))?.[1];
    if (reason) throw badInput(reason, { file });

    const raw = handle.createReadStream({ start: 0, highWaterMark: CHUNK_BYTES, autoClose: false });
    // Errors reach the loop below through the last stream.
    const content: Readable = start.startsWith('1f8b')
      ? pipeline(raw, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
      : raw;
    let bytesLeft = Math.max(UNPACKED.anyFileBytes, UNPACKED.timesPacked * stats.size);
    for await (const chunk of content) {
      bytesLeft -= chunk.length;
      if (bytesLeft < 0) throw badInput(UNPACKS_TOO_FAR, { file });
      options.onProgress?.(raw.bytesRead, stats.size);
      yield chunk;
    }
  } catch (error) {
    const reason = SYSTEM_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw reason ? badInput(reason, { file }) : error;
  } finally {
    await handle?.close();
  }
}
