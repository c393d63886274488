import { linkSheets } from '../localization/sheets/auto-link.js';
import { carryTranslationsOver } from '../localization/sheets/carry-over.js';
import type { Database, ImportWrite, Queries } from '../store/database.js';
import { applyRulings } from './apply-rulings.js';
import { type InputFile, streamPublisherFiles, type Watcher } from './publisher-files.js';
import { type Inputs, readInputs } from './read-inputs.js';
import { ReaderThread } from './reader-thread.js';
import { emptyReport, type ImportReport } from './report.js';
import { reportSheet, storeSheets } from './sheet-files.js';
import type { SheetOptions } from './sheet-owner.js';

export interface ImportOptions extends SheetOptions, Watcher {
  readonly dryRun?: boolean;
  /** Asked once this import's turn has come; false stores nothing. */
  readonly onlyIf?: (tx: Queries) => Promise<boolean>;
}

async function store(
  write: ImportWrite,
  inputs: Inputs,
  job: ImportOptions & { reader: ReaderThread; report: ImportReport },
): Promise<void> {
  const { report } = job;
  const lists = await streamPublisherFiles(write, inputs.publisherFiles, job);
  await write.holdEdits();
  if (lists.byCard.size > 0) job.onProgress?.(`Comparing the rulings of ${lists.byCard.size} cards`);
  const reworded = await applyRulings(write, lists, report);
  const sheets = await storeSheets(write, inputs.sheets, job);
  const relinked = await linkSheets(write, new Map(sheets.flatMap(({ replacements }) => [...replacements])));
  const rewordings = [...reworded, ...relinked, ...sheets.flatMap((sheet) => sheet.rewordings)];
  report.outdatedTranslations = await carryTranslationsOver(write, rewordings);
  for (const sheet of sheets) await reportSheet(write.tx, sheet, report);
  job.signal?.throwIfAborted();
}

/** All the files or nothing, in one transaction. Their order does not matter. */
export async function importFiles(
  database: Database,
  files: readonly InputFile[],
  options: ImportOptions = {},
): Promise<ImportReport> {
  const { dryRun = false, onlyIf } = options;
  const report = emptyReport(
    files.map(({ label }) => label),
    dryRun,
  );
  const reader = new ReaderThread();
  try {
    const inputs = await readInputs(files, reader, options);
    await database.import(
      async (write) => {
        if (!onlyIf || (await onlyIf(write.tx))) await store(write, inputs, { ...options, reader, report });
      },
      { dryRun, bulk: inputs.publisherFiles.length > 0 },
    );
  } finally {
    await reader.close();
  }
  return report;
}
