// The current Comprehensive Rules. Their file's address holds its date, so it is read from the page that links to it.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UnmorphError } from '../errors.js';
import type { Notice } from '../formats/notices.js';
import { compareText } from '../runtime/collections.js';
import { VERSION } from '../runtime/package-files.js';
import { webUrl } from './download.js';
import { downloadFailed, request } from './download-request.js';
import type { InputFile, Watcher } from './publisher-files.js';
import { readTeamFile } from './team-file.js';

const LABEL = 'the Comprehensive Rules';
/** Ten times the rules of 2026. */
const MAX_BYTES = 10e6;
/** A cut-off or missing file is not worth the 15 s that a bulk file gets: the next sync tries again. */
const RETRY_DELAY_MS = 200;

function download(url: URL, watcher: Watcher): Promise<Buffer> {
  const options = { ...watcher, userAgent: `Unmorph/${VERSION}`, retryDelayMs: RETRY_DELAY_MS };
  return request(url, options, async (body) => {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      if (size > MAX_BYTES) throw downloadFailed(url, `the file is larger than the limit of ${MAX_BYTES / 1e6} MB`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });
}

/** Of several text files, the one with the latest date in its name: `MagicCompRules 20260807.txt`. */
async function newestLink(html: string, page: URL): Promise<URL> {
  const { DomUtils, parseDocument } = await import('htmlparser2');
  const dateIn = ({ pathname }: URL): string => /\d{8}(?=\D*$)/.exec(pathname)?.[0] ?? '';
  const [newest] = DomUtils.getElementsByTagName('a', parseDocument(html))
    .flatMap(({ attribs }) => webUrl(attribs.href ?? '', page) ?? [])
    .filter(({ pathname }) => /\.txt$/i.test(pathname))
    .sort((a, b) => compareText(dateIn(b), dateIn(a)));
  if (!newest) throw downloadFailed(page, 'the page links to no text file');
  return newest;
}

async function fetchRules(from: URL, watcher: Watcher): Promise<Buffer> {
  watcher.onProgress?.(`Downloading ${LABEL}`);
  const first = await download(from, watcher);
  const isPage = first.toString('utf8', 0, 200).trimStart().startsWith('<');
  const url = isPage ? await newestLink(first.toString(), from) : from;
  const bytes = isPage ? await download(url, watcher) : first;
  // Read now, since a file that the import refused would take the cards with it.
  const read = await readTeamFile(bytes, `${url.origin}${url.pathname}`, {});
  if (read.kind !== 'rules' || read.locale !== 'en') throw downloadFailed(url, "it is not Wizards' English text file");
  return bytes;
}

/** A failure is only a warning: the day's cards and rulings are worth having without the rules. */
export async function downloadRules(
  from: string | undefined,
  folder: string,
  watcher: Watcher,
): Promise<{ files: InputFile[]; warnings: Notice[] }> {
  if (from === undefined) return { files: [], warnings: [] };
  const path = join(folder, 'rules.txt');
  try {
    await writeFile(path, await fetchRules(new URL(from), watcher));
    return { files: [{ path, label: LABEL }], warnings: [] };
  } catch (error) {
    if (!(error instanceof UnmorphError)) throw error;
    return { files: [], warnings: [{ file: LABEL, message: `they were not updated. ${error.message}` }] };
  }
}
