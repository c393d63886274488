// With UNMORPH_TEST_KEEP=NAME, the databases that hold the real data outlive the run, under that name.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MIGRATIONS = new URL('../../migrations/', import.meta.url);

/** Undefined where nothing is kept. The names of kept databases start with the folder's own. */
export function keptFolder() {
  const name = process.env.UNMORPH_TEST_KEEP;
  if (!name) return undefined;
  // PostgreSQL cuts a database's name at 63 bytes.
  if (!/^\w{1,20}$/.test(name)) throw new Error(`UNMORPH_TEST_KEEP must be 1 to 20 letters or digits, not "${name}".`);
  return join(tmpdir(), `unmorph-kept-${name}`);
}

export function migrationsKey() {
  const files = readdirSync(MIGRATIONS, { recursive: true }).filter((path) => path.endsWith('.sql'));
  const hash = createHash('sha256');
  for (const path of files.sort()) hash.update(path).update(readFileSync(new URL(path, MIGRATIONS)));
  return hash.digest('hex').slice(0, 8);
}
