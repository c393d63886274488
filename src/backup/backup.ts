import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { badInput } from '../errors.js';
import { type BackupPart, writeBackup } from '../formats/backup.js';
import { VERSION } from '../runtime/package-files.js';
import { readLogPosition } from '../store/change-log.js';
import type { Database, Queries } from '../store/database.js';
import { readAppliedMigrations } from '../store/migrate.js';
import { countPeoplesWork } from '../store/peoples-work.js';
import { readTables, rowPages, useStandardNotation } from '../store/tables.js';
import { refuseToReplaceMore } from './earlier-backup.js';
import { writeWholeFile } from './whole-file.js';

export interface BackupFile {
  readonly path: string;
  /** Its name in messages. */
  readonly label: string;
}

export interface BackupSummary {
  file: string;
  /** The release of Unmorph that made it. */
  version: string;
  createdAt: string;
  /** By table. */
  rows: Record<string, number>;
}

const GZIP = { level: 3, chunkSize: 256 * 1024 };

async function* partsOf(tx: Queries, summary: BackupSummary, signal?: AbortSignal): AsyncGenerator<BackupPart> {
  await useStandardNotation(tx);
  const { version, createdAt } = summary;
  yield { header: { version, createdAt, migrations: await readAppliedMigrations(tx) } };
  for (const table of await readTables(tx)) {
    yield { heading: { table: table.name, columns: table.columns.map(({ name }) => name) } };
    let count = 0;
    for await (const rows of rowPages(tx, table)) {
      signal?.throwIfAborted();
      count += rows.length;
      yield { rows };
    }
    summary.rows[table.name] = count;
  }
}

async function isUnused(tx: Queries): Promise<boolean> {
  const { lastChange } = await readLogPosition(tx);
  return lastChange === 0 && Object.keys(await countPeoplesWork(tx, [])).length === 0;
}

/** Every table as of one moment. Gzipped, unless the file's name ends in .jsonl. */
export async function backUp(
  database: Database,
  file: BackupFile,
  { signal, replace }: { signal?: AbortSignal; replace?: boolean } = {},
): Promise<BackupSummary & { bytes: number }> {
  // A mistyped folder opens as a new database, whose backup would replace the last good one.
  if (await database.snapshot(isUnused, { patient: true }))
    throw badInput('The database is empty, so no backup was written. Check UNMORPH_DATA and DATABASE_URL.');
  const summary: BackupSummary = { file: file.label, version: VERSION, createdAt: '', rows: {} };
  const bytes = await writeWholeFile(file, async (append) => {
    const save = async (content: AsyncIterable<Uint8Array | string>): Promise<void> => {
      for await (const chunk of content) await append(chunk);
    };
    const { logId } = await database.snapshot(
      async (tx) => {
        summary.createdAt = new Date().toISOString();
        const text = writeBackup(partsOf(tx, summary, signal));
        await (/\.jsonl$/i.test(file.path) ? save(text) : pipeline(text, createGzip(GZIP), save));
        return readLogPosition(tx);
      },
      { patient: true, long: true },
    );
    if (!replace) await refuseToReplaceMore(file, { logId, rows: summary.rows, isEmbedded: database.isEmbedded });
  });
  return { ...summary, bytes };
}
