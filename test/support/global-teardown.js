import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import pg from 'pg';

async function dropOurDatabases(url, scratch) {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query('SELECT datname FROM pg_database WHERE starts_with(datname, $1)', [
    basename(scratch),
  ]);
  for (const { datname } of rows) await client.query(`DROP DATABASE ${pg.escapeIdentifier(datname)} WITH (FORCE)`);
  await client.end();
}

export default async function tearDown() {
  const { postgres, skipped } = globalThis.unmorphTestRun;
  const { UNMORPH_TEST_DATABASE_URL: url, UNMORPH_TEST_SCRATCH: scratch } = process.env;
  if (postgres) postgres.stop();
  else if (url) await dropOurDatabases(url, scratch);
  rmSync(scratch, { recursive: true, force: true });
  for (const what of skipped) console.error(`Skipped ${what}.`);
}
