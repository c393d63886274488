import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startPostgres } from './postgres.js';

export default async function setUp() {
  const { env } = process;
  env.UNMORPH_TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'unmorph-test-'));
  env.UNMORPH_TEST_SHARED ??= fileURLToPath(new URL('../../../shared', import.meta.url));
  const postgres = env.UNMORPH_TEST_DATABASE_URL ? undefined : await startPostgres();
  if (postgres) env.UNMORPH_TEST_DATABASE_URL = postgres.url;

  const skipped = [];
  if (!env.UNMORPH_TEST_DATABASE_URL)
    skipped.push('the tests on PostgreSQL: install it, or name a server in UNMORPH_TEST_DATABASE_URL');
  if (!existsSync(join(env.UNMORPH_TEST_SHARED, 'data/scryfall')))
    skipped.push(`the tests on real card data, which is not in ${env.UNMORPH_TEST_SHARED}`);
  globalThis.unmorphTestRun = { postgres, skipped };
}
