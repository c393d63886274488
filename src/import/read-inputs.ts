import { decodeText } from '../formats/decode.js';
import { inspectFile, readWholeFile } from '../formats/detect.js';
import { MAX_SHEET_BYTES, parseSheet, sheetFileHints } from '../formats/sheet.js';
import type { InputFile, PublisherFile, Watcher } from './publisher-files.js';
import type { ReaderThread } from './reader-thread.js';
import type { SheetFile, SheetOptions } from './sheet-owner.js';

export interface Inputs {
  readonly publisherFiles: PublisherFile[];
  readonly sheets: SheetFile[];
}

/** Tells each file's format by its content. Small files are read now, so that a bad one holds no database. */
export async function readInputs(
  files: readonly InputFile[],
  reader: ReaderThread,
  options: SheetOptions & Watcher,
): Promise<Inputs> {
  const inputs: Inputs = { publisherFiles: [], sheets: [] };
  for (const file of files) {
    options.signal?.throwIfAborted();
    const { path, label } = file;
    if ((await inspectFile(path)).kind === 'publisher') {
      inputs.publisherFiles.push({ ...file, hash: await reader.hash(path) });
      continue;
    }
    const locale = options.locale ?? sheetFileHints(label).locale;
    const text = decodeText(await readWholeFile(path, MAX_SHEET_BYTES), { file: label, locale });
    inputs.sheets.push({ ...parseSheet(text, label), file: label });
  }
  return inputs;
}
