import { badInput } from '../errors.js';
import { type BackupHeader, readBackup, type TableHeading } from '../formats/backup.js';
import type { Watcher } from '../import/publisher-files.js';
import { starterSheets } from '../import/starter.js';
import type { Database, Queries } from '../store/database.js';
import { refusalOfData } from '../store/errors.js';
import { type Migration, readMigrations } from '../store/migrate.js';
import { countPeoplesWork } from '../store/peoples-work.js';
import { keepingRevocations } from '../store/revocations.js';
import { fillThroughMigrations } from '../store/staging.js';
import {
  advanceSequences,
  emptyTables,
  insertRows,
  readTables,
  type Table,
  useStandardNotation,
} from '../store/tables.js';
import type { BackupFile, BackupSummary } from './backup.js';

export interface RestoreOptions extends Watcher {
  /** Even if that loses people's work. */
  readonly replace?: boolean;
}

function splitMigrations(header: BackupHeader, file: string): { earlier: Migration[]; later: Migration[] } {
  const known = readMigrations();
  for (const made of header.migrations)
    if (!known.some(({ name, checksum }) => name === made.name && checksum === made.checksum))
      throw badInput(
        `Unmorph ${header.version} made this backup, with migration ${made.name}, which this version lacks. Upgrade Unmorph.`,
        { file },
      );
  const isEarlier = ({ name }: Migration): boolean => header.migrations.some((made) => made.name === name);
  return { earlier: known.filter(isEarlier), later: known.filter((migration) => !isEarlier(migration)) };
}

/** Reads the whole file, so that a bad one holds no database. */
async function check({ path, label }: BackupFile, signal?: AbortSignal): Promise<BackupHeader> {
  let header: BackupHeader | undefined;
  for await (const part of readBackup(path, label)) {
    signal?.throwIfAborted();
    if ('header' in part) header = part.header;
  }
  // The reader throws for a file that has none.
  return header as BackupHeader;
}

async function refuseToLoseWork(tx: Queries): Promise<void> {
  const work = Object.entries(await countPeoplesWork(tx, starterSheets()));
  if (work.length === 0) return;
  const found = work.map(([table, count]) => `${table}: ${count.toLocaleString('en')}`).join(', ');
  throw badInput(
    `This database holds people's work (${found}), which a restore would replace. Back it up if you need it, then run this again with --replace.`,
  );
}

/** With its columns in the backup's order. */
function tableFor({ table: name, columns: names }: TableHeading, tables: readonly Table[], file: string): Table {
  const table = tables.find((each) => each.name === name);
  const columns = names.flatMap((wanted) => table?.columns.find((column) => column.name === wanted) ?? []);
  if (table?.columns.length === names.length && columns.length === names.length) return { ...table, columns };
  throw badInput(`the backup's table ${name} is not as its migrations made it.`, { file });
}

async function insert(tx: Queries, table: Table, rows: readonly string[], file: string): Promise<void> {
  try {
    await insertRows(tx, table, `[${rows.join()}]`);
  } catch (error) {
    const refusal = refusalOfData(error);
    throw refusal ? badInput(`the backup's table ${table.name} cannot be stored: ${refusal}.`, { file }) : error;
  }
}

async function load(tx: Queries, file: BackupFile, counts: BackupSummary['rows'], watcher: Watcher): Promise<void> {
  const tables = await readTables(tx);
  let table: Table | undefined;
  for await (const part of readBackup(file.path, file.label)) {
    watcher.signal?.throwIfAborted();
    if ('heading' in part) {
      table = tableFor(part.heading, tables, file.label);
      counts[table.name] = 0;
    } else if ('rows' in part && table) {
      await insert(tx, table, part.rows, file.label);
      counts[table.name] = (counts[table.name] ?? 0) + part.rows.length;
    }
  }
  const missing = tables.find(({ name }) => !(name in counts));
  if (missing) throw badInput(`the backup lacks the table ${missing.name}.`, { file: file.label });
}

export interface RestoreSummary extends BackupSummary {
  /** The holders of tokens that work in the backup, and were revoked here since. */
  stillRevoked: string[];
  /** Those of the tokens that work now. */
  workingTokens: string[];
}

/** Replaces everything in one transaction, and starts a new change log. */
export async function restore(database: Database, file: BackupFile, options: RestoreOptions): Promise<RestoreSummary> {
  options.onProgress?.(`Checking ${file.label}`);
  const header = await check(file, options.signal);
  const migrations = splitMigrations(header, file.label);
  const summary: BackupSummary = { file: file.label, version: header.version, createdAt: header.createdAt, rows: {} };
  return database.import(
    async ({ tx, changes, holdEdits }) => {
      await holdEdits();
      if (!options.replace) await refuseToLoseWork(tx);
      options.onProgress?.(`Restoring ${file.label}`);
      await useStandardNotation(tx);
      const tables = await readTables(tx);
      const tokens = await keepingRevocations(tx, async () => {
        await emptyTables(tx, tables);
        const fill = (): Promise<void> => load(tx, file, summary.rows, options);
        await (migrations.later.length === 0 ? fill() : fillThroughMigrations(tx, migrations, fill));
      });
      await advanceSequences(tx, tables);
      changes.startNewLog();
      return { ...summary, ...tokens };
    },
    { bulk: true },
  );
}
