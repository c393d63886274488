import { createHash } from 'node:crypto';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { badInput, hasCode } from '../errors.js';
import { fileBytes, UNPACKS_TOO_FAR } from '../formats/open/bytes.js';
import { downloadFailed, type RequestOptions, request, transientFault } from './download-request.js';

export interface DownloadOptions extends RequestOptions {
  /** The base address of Scryfall's API, or of a server that answers like it. */
  from: string;
  types: readonly string[];
  /** Those of `types` that are left out, not an error, if the server lists none: an Unmorph has only rulings. */
  optionalTypes?: readonly string[];
  folder: string;
  /** For each file, as it is saved. */
  maxBytes?: number;
}

export interface BulkFile {
  type: string;
  path: string;
  /** Its `contentHash`. */
  hash: string;
  updatedAt: Date;
}

const MAX_LIST_BYTES = 2 ** 20;
/** Three times the size of Scryfall's largest file, unpacked. */
const MAX_FILE_BYTES = 8e9;
const PROGRESS_EVERY_MS = 2000;

const bulkList = z.object({ data: z.array(z.looseObject({ type: z.string() })) });
const bulkEntry = z.object({
  updated_at: z.iso.datetime({ offset: true }),
  jsonl_download_uri: z.string().nullish(),
  download_uri: z.string().nullish(),
});

/** Saves the bulk files into the folder, as they are served. A file gets its name only once it is whole. */
export async function downloadBulkFiles(options: DownloadOptions): Promise<BulkFile[]> {
  const listUrl = bulkDataUrl(options.from);
  const list = await request(listUrl, options, (body) => readList(body, listUrl));
  const sources = options.types
    .filter((type) => !options.optionalTypes?.includes(type) || list.some((entry) => entry.type === type))
    .map((type) => findSource(list, type, listUrl));
  await mkdir(options.folder, { recursive: true });
  const files: BulkFile[] = [];
  for (const { type, url, updatedAt } of sources) {
    const path = join(options.folder, `${type}.bulk`);
    const partial = `${path}.part`;
    options.onProgress?.(`Downloading ${type}, updated ${updatedAt.toISOString().slice(0, 10)}`);
    try {
      const { bytes, hash } = await request(url, options, async (body, total) => {
        const report = (soFar: number): void => options.onProgress?.(`${type}: ${progress(soFar, total)}`);
        const saved = await save(limited(body, total, url, options.maxBytes), partial, report);
        return { bytes: saved, hash: await checkWhole(partial, url, options.signal) };
      });
      await rename(partial, path);
      options.onProgress?.(`Downloaded ${type} (${megabytes(bytes)})`);
      files.push({ type, path, hash, updatedAt });
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'ENOSPC' && code !== 'EDQUOT') throw error;
      throw downloadFailed(url, `the disk of ${options.folder} is full. TMPDIR names another place for downloads`);
    } finally {
      await rm(partial, { force: true });
    }
  }
  return files;
}

function bulkDataUrl(from: string): URL {
  const url = webUrl(from);
  if (!url) throw badInput(`expected an http or https address to sync from, found "${from}".`);
  if (url.username || url.password) throw badInput('the address to sync from may not hold a user or password.');
  url.pathname = `${url.pathname.replace(/\/+$/, '').replace(/\/bulk-data$/, '')}/bulk-data`;
  return url;
}

export function webUrl(address: string, base?: URL): URL | undefined {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : undefined;
}

async function readList(body: AsyncIterable<Uint8Array>, url: URL): Promise<{ type: string }[]> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_LIST_BYTES) break;
  }
  const text = new TextDecoder().decode(Buffer.concat(chunks));
  try {
    return bulkList.parse(JSON.parse(text)).data;
  } catch (error) {
    if (error instanceof SyntaxError && size <= MAX_LIST_BYTES && /^\s*(\{|$)/.test(text)) {
      throw transientFault('the reply was cut off');
    }
    throw downloadFailed(url, `expected Scryfall's list of bulk files, found ${JSON.stringify(text.slice(0, 60))}`);
  }
}

function findSource(list: { type: string }[], type: string, listUrl: URL): { type: string; url: URL; updatedAt: Date } {
  const listed = list.find((entry) => entry.type === type);
  if (!listed) {
    const offered = list.map((entry) => entry.type).join(', ') || 'none';
    throw downloadFailed(listUrl, `it lists no bulk file of type ${type} (it has ${offered})`);
  }
  const entry = bulkEntry.safeParse(listed);
  if (!entry.success) throw downloadFailed(listUrl, `${type} has no valid ${String(entry.error.issues[0]?.path[0])}`);
  const address = entry.data.jsonl_download_uri || entry.data.download_uri;
  const url = address ? webUrl(address, listUrl) : undefined;
  if (!url) throw downloadFailed(listUrl, `${type} has no http or https jsonl_download_uri or download_uri`);
  return { type, url, updatedAt: new Date(entry.data.updated_at) };
}

async function* limited(
  body: AsyncIterable<Uint8Array>,
  total: number | undefined,
  url: URL,
  maxBytes = MAX_FILE_BYTES,
): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (Math.max(bytes, total ?? 0) > maxBytes)
      throw downloadFailed(url, `the file is larger than the limit of ${megabytes(maxBytes)}`);
    yield chunk;
  }
}

async function save(body: AsyncIterable<Uint8Array>, path: string, report: (bytes: number) => void): Promise<number> {
  const file = await open(path, 'w');
  let bytes = 0;
  let reportedAt = performance.now();
  try {
    for await (const chunk of body) {
      await file.appendFile(chunk);
      bytes += chunk.length;
      if (performance.now() - reportedAt < PROGRESS_EVERY_MS) continue;
      reportedAt = performance.now();
      report(bytes);
    }
  } finally {
    await file.close();
  }
  return bytes;
}

/**
 * A proxy can end a reply cleanly in the middle, so the content is checked too: gzip by its checksum, JSON by its
 * last bracket. This matters because `sync` withdraws what the file lacks. Returns the content's hash.
 */
async function checkWhole(path: string, url: URL, signal: AbortSignal | undefined): Promise<string> {
  const hash = createHash('sha256');
  let start = '';
  let end = '';
  try {
    for await (const chunk of fileBytes(path)) {
      signal?.throwIfAborted();
      hash.update(chunk);
      start ||= chunk.toString('utf8', 0, 60).trimStart();
      end = (end + chunk.subarray(-60).toString('latin1')).trimEnd().slice(-1);
    }
  } catch (error) {
    if (hasCode(error, 'BAD_INPUT') && error.reason === UNPACKS_TOO_FAR)
      throw downloadFailed(url, error.reason.slice(0, -1));
    throw hasCode(error, 'BAD_INPUT') ? transientFault('the file was cut off or damaged') : error;
  }
  if (!start) throw transientFault('the file was empty');
  if (!/^[[{]/.test(start)) throw downloadFailed(url, `expected JSON, found ${JSON.stringify(start)}`);
  if (end !== (start.startsWith('[') ? ']' : '}')) throw transientFault('the file was cut off');
  return hash.digest('hex');
}

function progress(bytes: number, total: number | undefined): string {
  return total
    ? `${megabytes(bytes)} of ${megabytes(total)} (${Math.floor((bytes / total) * 100)}%)`
    : megabytes(bytes);
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}
