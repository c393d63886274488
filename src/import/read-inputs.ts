import { contentHash, wholeContent } from '../formats/open/bytes.js';
import { isPublisherFile, MAX_FILE_BYTES } from '../formats/read.js';
import { inWorker } from '../runtime/worker-pool.js';
import type { InputFile, PublisherFile, Watcher } from './publisher-files.js';
import { type ReadOptions, readTeamFile, type TeamInput } from './team-file.js';

export type Input = TeamInput | (PublisherFile & { readonly kind: 'publisher'; readonly file: string });

const FEW_FILES = 5;

/** A team's files are read now, so that a bad one holds no database. */
export async function readInputs(files: readonly InputFile[], options: ReadOptions & Watcher): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const [at, file] of files.entries()) {
    options.signal?.throwIfAborted();
    const { path, label } = file;
    if (await isPublisherFile(path)) {
      const hash = file.hash ?? (await inWorker('formats/open/bytes.js', contentHash, path));
      inputs.push({ ...file, kind: 'publisher', file: label, hash });
    } else {
      if (files.length > FEW_FILES) options.onProgress?.(`Reading ${label} (${at + 1} of ${files.length})`);
      inputs.push(await readTeamFile(await wholeContent(path, { maxBytes: MAX_FILE_BYTES }), label, options));
    }
  }
  return inputs;
}
