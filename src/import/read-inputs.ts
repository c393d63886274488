import type { SheetFile, SheetOptions } from '../documents/sheets/owner.js';
import { inspectFile, readWholeFile } from '../formats/detect.js';
import { maxExchangeBytes } from '../formats/exchange/read.js';
import type { InputFile, PublisherFile, Watcher } from './publisher-files.js';
import type { ReaderThread } from './reader-thread.js';
import { type ExchangeInput, readTeamFile } from './team-file.js';

export interface Inputs {
  readonly labels: string[];
  readonly publisherFiles: PublisherFile[];
  readonly sheets: SheetFile[];
  readonly exchanges: ExchangeInput[];
}

/** Tells each file's format by its content. A team's files are read now, so that a bad one holds no database. */
export async function readInputs(
  files: readonly InputFile[],
  reader: ReaderThread,
  options: SheetOptions & Watcher,
): Promise<Inputs> {
  const inputs: Inputs = { labels: files.map(({ label }) => label), publisherFiles: [], sheets: [], exchanges: [] };
  for (const file of files) {
    options.signal?.throwIfAborted();
    const { path, label } = file;
    if ((await inspectFile(path)).kind === 'publisher') {
      inputs.publisherFiles.push({ ...file, hash: await reader.hash(path) });
      continue;
    }
    const read = await readTeamFile(await readWholeFile(path, maxExchangeBytes), label, options.locale);
    if ('sheet' in read) inputs.sheets.push(read.sheet);
    else inputs.exchanges.push(read.exchange);
  }
  return inputs;
}
