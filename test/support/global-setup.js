import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NOT_SLOW } from '../quick.config.js';
import { findChromium } from './chromium.js';
import { canStartPostgres, startPostgres } from './postgres.js';
import { hasSmallDisks } from './small-disk.js';

export default async function setUp({ testNamePattern }) {
  const { env } = process;
  env.UNMORPH_TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'unmorph-test-'));
  env.UNMORPH_TEST_SHARED ??= fileURLToPath(new URL('../../../shared', import.meta.url));
  const postgres = env.UNMORPH_TEST_DATABASE_URL ? undefined : await startPostgres();
  if (postgres) env.UNMORPH_TEST_DATABASE_URL = postgres.url;

  const skipped = [];
  if (testNamePattern === NOT_SLOW) skipped.push('the tests marked [slow], which `npm run test:all` adds');
  if (!env.UNMORPH_TEST_DATABASE_URL)
    skipped.push('the tests on PostgreSQL: install it, or name a server in UNMORPH_TEST_DATABASE_URL');
  else if (!canStartPostgres) skipped.push('the tests that crash a PostgreSQL of their own, since none is installed');
  if (!hasSmallDisks) skipped.push('the tests on a full disk, which need Linux and the right to run `unshare --mount`');
  if (!existsSync(join(env.UNMORPH_TEST_SHARED, 'data/scryfall')))
    skipped.push(`the tests on real card data, which is not in ${env.UNMORPH_TEST_SHARED}`);
  if (!findChromium())
    skipped.push('the tests in a browser: install Chromium, or name its program in UNMORPH_TEST_CHROMIUM');
  globalThis.unmorphTestRun = { postgres, skipped };
}
