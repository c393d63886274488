import { badInput } from '../../errors.js';
import { detectUtf16 } from '../decode.js';
import { type ByteOptions, fileBytes } from '../file-bytes.js';
import { JsonCursor } from './json-cursor.js';

/** The caller must close the cursor. */
export function openJson(path: string, options: ByteOptions): JsonCursor {
  const file = options.label ?? path;
  return new JsonCursor(asUtf8(fileBytes(path, options), file), file);
}

/** Drops a byte order mark, and converts UTF-16, which PowerShell writes for `>`. */
async function* asUtf8(chunks: AsyncIterable<Buffer>, file: string): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const decode = (chunk?: Buffer): Buffer => {
    try {
      return Buffer.from(decoder?.decode(chunk, { stream: !!chunk }) ?? '');
    } catch {
      throw badInput('the UTF-16 text is damaged or cut off.', { file });
    }
  };
  let isFirst = true;
  for await (let chunk of chunks) {
    if (isFirst) {
      isFirst = false;
      const utf16 = detectUtf16(chunk);
      if (utf16) decoder = new TextDecoder(utf16, { fatal: true });
      while (chunk.toString('hex', 0, 3) === 'efbbbf') chunk = chunk.subarray(3);
    }
    yield decoder ? decode(chunk) : chunk;
  }
  if (decoder) yield decode();
}
