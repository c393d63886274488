// What a database holds, read without the product's own code for that.
import pg from 'pg';
import { startEmbedded } from '../../src/store/embedded.js';
import type { Store } from './stores.js';

/** Nothing else may have an embedded database open meanwhile. */
export async function withPool<T>({ kind, env }: Store, work: (pool: pg.Pool) => Promise<T>) {
  const embedded = kind === 'embedded' ? await startEmbedded(env.UNMORPH_DATA) : undefined;
  const pool = embedded?.pool ?? new pg.Pool({ connectionString: env.DATABASE_URL, max: 1 });
  try {
    return await work(pool);
  } finally {
    await (embedded ? embedded.stop() : pool.end());
  }
}

/** Every row of every table but the history of migrations, in a fixed order. */
export function tablesOf(store: Store) {
  return withPool(store, async (pool) => {
    await pool.query("SET TimeZone = 'UTC'");
    const { rows } = await pool.query(
      "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations' ORDER BY 1",
    );
    const tables: Record<string, any[]> = {};
    for (const { tablename } of rows) {
      const found = await pool.query(`SELECT to_jsonb(t)::text AS row FROM "${tablename}" t`);
      tables[tablename] = found.rows
        .map(({ row }) => row)
        .sort()
        .map((row) => JSON.parse(row));
    }
    return tables;
  });
}

/** A restore starts a new change log. */
export const butForLogId = (tables: Record<string, any[]>) => ({
  ...tables,
  installation: tables.installation.map(({ log_id, ...rest }) => rest),
});
