import { contentHash, wholeContent } from '../formats/open/bytes.js';
import { isPublisherFile, MAX_FILE_BYTES } from '../formats/read.js';
import { inWorker } from '../runtime/worker-pool.js';
import type { InputFile, PublisherFile, Watcher } from './publisher-files.js';
import { type ReadOptions, readTeamFile, type TeamInput } from './team-file.js';

export type Input = TeamInput | (PublisherFile & { readonly kind: 'publisher'; readonly file: string });

const FEW_FILES = 5;
/** Each on a thread of its own, since a PDF takes about a second. */
const READ_AT_ONCE = 2;

async function readInput(file: InputFile, options: ReadOptions, announce: () => void): Promise<Input> {
  const { path, label } = file;
  if (await isPublisherFile(path)) {
    const hash = file.hash ?? (await inWorker('formats/open/bytes.js', contentHash, path));
    return { ...file, kind: 'publisher', file: label, hash };
  }
  announce();
  return readTeamFile(await wholeContent(path, { maxBytes: MAX_FILE_BYTES }), label, options);
}

/** A team's files are read now, so that a bad one holds no database. */
export async function readInputs(files: readonly InputFile[], options: ReadOptions & Watcher): Promise<Input[]> {
  const readings: Promise<Input>[] = [];
  for (const [at, file] of files.entries()) {
    options.signal?.throwIfAborted();
    const reading = readInput(file, options, () => {
      if (files.length > FEW_FILES) options.onProgress?.(`Reading ${file.label} (${at + 1} of ${files.length})`);
    });
    // Awaited in order below, so that the first bad file is the one that is named.
    reading.catch(() => {});
    readings.push(reading);
    await readings[at + 1 - READ_AT_ONCE];
  }
  const inputs: Input[] = [];
  for (const reading of readings) inputs.push(await reading);
  return inputs;
}
