// Rows from an earlier release take the road that its database would have taken, in a schema of their own.
import pg from 'pg';
import { setForTransaction } from './locks.js';
import type { Migration } from './migrate.js';
import type { Queries } from './queries.js';
import { advanceSequences, copyRows, emptyTables, readTables } from './tables.js';

/** Temporary tables, since the user may have no right to create a schema. */
const STAGING = 'pg_temp';

async function apply(tx: Queries, migrations: readonly Migration[]): Promise<void> {
  // A prepared statement can't hold a whole script, but EXECUTE can.
  for (const { sql } of migrations)
    await tx.$executeRawUnsafe(`DO ${pg.escapeLiteral(`BEGIN EXECUTE ${pg.escapeLiteral(sql)}; END`)}`);
}

/**
 * Runs `fill` against empty tables as the `earlier` migrations made them, takes its rows through the `later` ones,
 * and adds them to the real tables.
 */
export async function fillThroughMigrations(
  tx: Queries,
  { earlier, later }: { earlier: readonly Migration[]; later: readonly Migration[] },
  fill: () => Promise<void>,
): Promise<void> {
  const tables = await readTables(tx);
  const [{ path }] = await tx.$queryRaw<[{ path: string }]>`SELECT current_setting('search_path') AS path`;
  await setForTransaction(tx, { search_path: `${STAGING}, ${path}` });
  await apply(tx, earlier);
  // A migration may have added rows, which `fill` brings again.
  await emptyTables(tx, await readTables(tx));
  await fill();
  await advanceSequences(tx, await readTables(tx));
  await apply(tx, later);
  await setForTransaction(tx, { search_path: `${path}, ${STAGING}` });
  for (const table of tables) await copyRows(tx, STAGING, table);
  await tx.$executeRawUnsafe('DISCARD TEMP');
}
