import { createHash } from 'node:crypto';
import { type FileHandle, open, stat } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { badInput, UnmorphError } from '../../errors.js';

export interface ByteOptions {
  /** The file's name in errors; its path by default. */
  label?: string;
  /** Of the unpacked content. Reading stops as soon as it is passed. */
  maxBytes?: number;
  /** Counts the bytes on disk, so packed ones for a gzipped file. */
  onProgress?(bytesRead: number, totalBytes: number): void;
}

const CHUNK_BYTES = 256 * 1024;

/** Real card data packs about ten times, and a file made to exhaust its reader a thousand times. */
const UNPACKED = { anyFileBytes: 64 * 2 ** 20, timesPacked: 200 };
export const UNPACKS_TOO_FAR = 'the gzip data unpacks to more than 64 MB and more than 200 times its size.';

const SYSTEM_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file.',
  ENOTDIR: 'there is no such file.',
  EACCES: 'no permission to read the file.',
  Z_BUF_ERROR: 'the file is cut off: its gzip data ends early. Download or copy it again.',
  Z_DATA_ERROR: 'the gzip data is damaged. Download or copy the file again.',
};

function explained(error: unknown, file: string | undefined): unknown {
  const reason = SYSTEM_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
  return reason ? badInput(reason, { file }) : error;
}

export function tooLarge(maxBytes: number, file: string | undefined): UnmorphError {
  const limit = maxBytes % 2 ** 20 === 0 ? `${maxBytes / 2 ** 20} MB` : `${maxBytes} bytes`;
  return new UnmorphError('TOO_LARGE', `the file is larger than the limit of ${limit} for its kind.`, {
    place: { file },
  });
}

async function* unpacked(raw: Readable, start: Uint8Array, size: number, options: ByteOptions): AsyncGenerator<Buffer> {
  const { label: file, maxBytes = Infinity } = options;
  const isGzip = start[0] === 0x1f && start[1] === 0x8b;
  let total = 0;
  // Errors reach the loop through the last stream.
  for await (const chunk of isGzip ? pipeline(raw, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : raw) {
    total += chunk.length;
    if (total > maxBytes) throw tooLarge(maxBytes, file);
    if (total > Math.max(UNPACKED.anyFileBytes, UNPACKED.timesPacked * size)) throw badInput(UNPACKS_TOO_FAR, { file });
    yield chunk;
  }
}

/** A file's content in chunks, gunzipped if need be. */
export async function* fileBytes(path: string, options: ByteOptions = {}): AsyncGenerator<Buffer> {
  const file = options.label ?? path;
  let handle: FileHandle | undefined;
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) throw badInput('this is a folder. Name the files in it.', { file });
    if (!stats.isFile()) throw badInput('this is a pipe or a device. Save its content to a file.', { file });
    handle = await open(path);
    const { buffer: start } = await handle.read(Buffer.alloc(2), 0, 2, 0);
    const raw = handle.createReadStream({ start: 0, highWaterMark: CHUNK_BYTES, autoClose: false });
    for await (const chunk of unpacked(raw, start, stats.size, { ...options, label: file })) {
      options.onProgress?.(raw.bytesRead, stats.size);
      yield chunk;
    }
  } catch (error) {
    throw explained(error, file);
  } finally {
    await handle?.close();
  }
}

/** All the content of a file at a path, or of an upload, gunzipped if need be. */
export async function wholeContent(source: string | Uint8Array, options: ByteOptions): Promise<Buffer> {
  const content =
    typeof source === 'string'
      ? fileBytes(source, options)
      : unpacked(Readable.from([source]), source, source.length, options);
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of content) chunks.push(chunk);
  } catch (error) {
    throw explained(error, options.label);
  }
  return Buffer.concat(chunks);
}

/** SHA-256 in hex, the same for a file and its gzipped copy. */
export async function contentHash(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of fileBytes(path)) hash.update(chunk);
  return hash.digest('hex');
}
