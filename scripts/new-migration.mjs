// Writes the migration that takes the existing ones to the Prisma schema: npm run migration -- NAME
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbedded } from '../dist/store/embedded.js';
import { migrate } from '../dist/store/migrate.js';
import { schemaDiff } from './schema-diff.mjs';

const name = process.argv[2];
if (!/^\w+$/.test(name ?? '')) {
  console.error('Name the migration, in letters, digits and underscores: npm run migration -- add_comments');
  process.exit(1);
}

const scratch = mkdtempSync(join(tmpdir(), 'unmorph-migration-'));
const engine = await startEmbedded(scratch);
const { pool } = engine;
try {
  await migrate(pool);
  const sql = await schemaDiff(pool);
  if (sql === null) console.log('The migrations already match the Prisma schema.');
  else {
    const folder = `migrations/${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`;
    mkdirSync(folder);
    writeFileSync(`${folder}/migration.sql`, sql);
    console.log(`Wrote ${folder}/migration.sql`);
  }
} finally {
  await engine.stop();
  rmSync(scratch, { recursive: true });
}
