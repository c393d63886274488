import { createHash } from 'node:crypto';
import { badInput } from '../errors.js';
import { isBackupStart } from './backup.js';
import { detectUtf16 } from './decode.js';
import { fileBytes } from './file-bytes.js';

/** A bracket alone is not enough: a sheet's title may be `[Draft] Lightform`, or start with `{T}`. */
const JSON_START = /^(?:\{\s*(?:["'}]|$)|\[\s*(?:[[\]{"]|[-\d.]+\s*[,\]]|$))/;
/** JSON under a comment or a Markdown fence is still best refused as JSON, not as a sheet. */
const PREAMBLE = /^(?:(?:```|\/\/|#).*\s+){1,20}(?=\S)/;

/** Tells a publisher's JSON from any other text by the content, whatever the file is called. */
export async function inspectFile(path: string): Promise<{ kind: 'publisher' | 'text' }> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start = '';
  for await (const chunk of fileBytes(path)) {
    decoder ??= new TextDecoder(detectUtf16(chunk) ?? 'utf-8');
    start = (start + decoder.decode(chunk, { stream: true })).trimStart();
    if (start.length > 100) break;
  }
  start += decoder?.decode() ?? '';
  if (!start) throw badInput('the file is empty.', { file: path });
  if (isBackupStart(start)) throw badInput('this is a backup, which `unmorph restore` reads.', { file: path });
  return { kind: JSON_START.test(start.replace(PREAMBLE, '')) ? 'publisher' : 'text' };
}

/** The file's content, gunzipped. Reading stops as soon as it passes the limit. */
export async function readWholeFile(path: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of fileBytes(path)) {
    size += chunk.length;
    if (size > maxBytes) {
      const limit = maxBytes % 2 ** 20 === 0 ? `${maxBytes / 2 ** 20} MB` : `${maxBytes} bytes`;
      throw badInput(`the file is larger than the limit of ${limit} for its kind.`, { file: path });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** SHA-256 in hex, the same for a file and its gzipped copy. */
export async function contentHash(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of fileBytes(path)) hash.update(chunk);
  return hash.digest('hex');
}
