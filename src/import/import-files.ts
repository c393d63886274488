import { linkSheets } from '../documents/sheets/auto-link.js';
import type { SheetOptions } from '../documents/sheets/owner.js';
import { reportSheet } from '../documents/sheets/report.js';
import { storeSheets } from '../documents/sheets/store.js';
import { carryTranslationsOver } from '../localization/carry-over.js';
import type { Database, ImportWrite, Queries } from '../store/database.js';
import { applyRulings } from './apply-rulings.js';
import { type ExchangeOptions, storeExchangeFiles } from './exchange-files.js';
import { type InputFile, streamPublisherFiles, type Watcher } from './publisher-files.js';
import { type Inputs, readInputs } from './read-inputs.js';
import { ReaderThread } from './reader-thread.js';
import { applyRelayed } from './relayed-rulings.js';
import { emptyReport, type ImportReport } from './report.js';

export interface ImportOptions extends SheetOptions, ExchangeOptions, Watcher {
  readonly dryRun?: boolean;
  /** Asked once this import's turn has come; false stores nothing. */
  readonly onlyIf?: (tx: Queries) => Promise<boolean>;
  /** More to write in the same transaction, once edits are held. */
  readonly alongside?: (tx: Queries) => Promise<unknown>;
}

async function store(
  write: ImportWrite,
  inputs: Inputs,
  job: ImportOptions & { reader: ReaderThread; report: ImportReport },
): Promise<void> {
  const { report } = job;
  const lists = await streamPublisherFiles(write, inputs.publisherFiles, job);
  await write.holdEdits();
  await job.alongside?.(write.tx);
  if (lists.byCard.size > 0) job.onProgress?.(`Comparing the rulings of ${lists.byCard.size} cards`);
  const reworded = await applyRulings(write, lists, report);
  const sheets = await storeSheets(write, inputs.sheets, job, report);
  const replacements = new Map(sheets.flatMap((sheet) => [...sheet.replacements]));
  const relinked = await linkSheets(write, replacements, sheets.length > 0 ? job.author : undefined);
  const rewordings = [...reworded, ...relinked, ...sheets.flatMap((sheet) => sheet.rewordings)];
  report.outdatedTranslations = await carryTranslationsOver(write, rewordings);
  await applyRelayed(write, lists.relayed, report);
  for (const sheet of sheets) await reportSheet(write.tx, sheet, report);
  await storeExchangeFiles(write, inputs.exchanges, job);
  job.signal?.throwIfAborted();
}

/** All the inputs or nothing, in one transaction. */
export async function importInputs(
  database: Database,
  inputs: Inputs,
  options: ImportOptions,
  reader = new ReaderThread(),
): Promise<ImportReport> {
  const { dryRun = false, onlyIf } = options;
  const report = emptyReport(inputs.labels, dryRun);
  await database.import(
    async (write) => {
      if (!onlyIf || (await onlyIf(write.tx))) await store(write, inputs, { ...options, reader, report });
    },
    { dryRun, bulk: inputs.publisherFiles.length > 0 },
  );
  return report;
}

/** All the files or nothing. Their order does not matter. */
export async function importFiles(
  database: Database,
  files: readonly InputFile[],
  options: ImportOptions = {},
): Promise<ImportReport> {
  const reader = new ReaderThread();
  try {
    return await importInputs(database, await readInputs(files, reader, options), options, reader);
  } finally {
    await reader.close();
  }
}
