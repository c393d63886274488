import type { Database, Queries } from '../store/database.js';
import { openFolders } from './folders.js';
import type { InputFile } from './publisher-files.js';
import { type Input, readInputs } from './read-inputs.js';
import { emptyReport, type ImportReport } from './report.js';
import { runSteps, type StepOptions } from './steps.js';
import type { ReadOptions } from './team-file.js';

export interface ImportOptions extends StepOptions, ReadOptions {
  readonly dryRun?: boolean;
  /** Asked once this import's turn has come; false stores nothing. */
  readonly onlyIf?: (tx: Queries) => Promise<boolean>;
}

/** All the inputs or nothing, in one transaction. */
export async function importInputs(
  database: Database,
  inputs: readonly Input[],
  options: ImportOptions,
): Promise<ImportReport> {
  const { dryRun = false, onlyIf } = options;
  const report = emptyReport(
    inputs.map(({ file }) => file),
    dryRun,
  );
  await database.import(
    async (write) => {
      if (!onlyIf || (await onlyIf(write.tx))) await runSteps(write, inputs, { ...options, report });
    },
    { dryRun, bulk: inputs.some(({ kind }) => kind === 'publisher') },
  );
  return report;
}

/** All the files, and those in any folder among them, or nothing. Their order does not matter. */
export async function importFiles(
  database: Database,
  given: readonly InputFile[],
  options: ImportOptions = {},
): Promise<ImportReport> {
  const { files, passedOver } = await openFolders(given);
  const report = await importInputs(database, await readInputs(files, options), options);
  for (const file of passedOver)
    report.refused.push({ file, message: 'By its name, this is no file that can be imported.' });
  return report;
}
