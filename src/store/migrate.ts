// Applies migrations as `prisma migrate deploy` would, in Prisma's own table, without its downloaded binary.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { packageFile } from '../runtime/package-files.js';
import { storeFailed } from './errors.js';
import { LOCKS } from './locks.js';
import type { Queries } from './queries.js';

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

type AppliedMigration = Omit<Migration, 'sql'>;

const SELECT_APPLIED = `
  SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY name`;

const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count int NOT NULL DEFAULT 0
  )`;

/** In the order that they are applied. */
export function readMigrations(folder = packageFile('migrations')): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

export function readAppliedMigrations(tx: Queries): Promise<AppliedMigration[]> {
  return tx.$queryRawUnsafe(SELECT_APPLIED);
}

async function pendingOf(client: pg.PoolClient, migrations: Migration[]): Promise<Migration[]> {
  const { rows } = await client.query<AppliedMigration>(SELECT_APPLIED);
  for (const applied of rows) {
    const known = migrations.find(({ name }) => name === applied.name);
    if (!known)
      throw storeFailed(
        `The database has migration ${applied.name}, which this version of Unmorph lacks. Upgrade Unmorph, or use another database.`,
      );
    if (known.checksum !== applied.checksum)
      throw storeFailed(`Migration ${applied.name} was edited after this database applied it. Restore the file.`);
  }
  return migrations.filter(({ name }) => !rows.some((applied) => applied.name === name));
}

/** All pending migrations or none, one server at a time. */
export async function migrate(pool: pg.Pool, folder?: string): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await client.query('SELECT pg_advisory_xact_lock($1)', [LOCKS.migrate]);
    await client.query(CREATE_HISTORY);
    for (const { name, sql, checksum } of await pendingOf(client, readMigrations(folder))) {
      await client.query(sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), checksum, name],
      );
    }
    await client.query('COMMIT');
  } catch (error) {
    await client.query('ROLLBACK').catch(() => undefined);
    throw error;
  } finally {
    client.release();
  }
}
