import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createStore, scratchFolder } from '../support/stores.js';
import { butForLogId, tablesOf, withPool } from '../support/tables.js';
import { projectPath, QUICKEST } from '../support/unmorph.js';

// `annotation` sorts before the table that it refers to.
const LATER = `
  CREATE TYPE "weight" AS ENUM ('LIGHT', 'HEAVY');
  ALTER TABLE "ruling" ADD COLUMN "weight" "weight" NOT NULL DEFAULT 'LIGHT';
  CREATE TABLE "annotation" ("id" SERIAL PRIMARY KEY, "ruling_id" TEXT NOT NULL REFERENCES "ruling"("id"));`;

test('a migration is all that backups need of a new table or column', async () => {
  const folder = scratchFolder();
  for (const name of ['package.json', 'dist', 'migrations', 'starter', 'schema.graphql'])
    cpSync(projectPath(name), join(folder, name), { recursive: true });
  symlinkSync(projectPath('node_modules'), join(folder, 'node_modules'));
  mkdirSync(join(folder, 'migrations/99990101000000_later'));
  writeFileSync(join(folder, 'migrations/99990101000000_later/migration.sql'), LATER);
  const run = ({ env }, ...args) =>
    execFileSync(process.execPath, ['dist/cli/main.js', ...args], {
      cwd: folder,
      env: { ...process.env, ...env },
      stdio: 'pipe',
    });

  const first = await createStore(QUICKEST);
  run(first, 'restore', projectPath('test/fixtures/releases/0.1.0/backup.jsonl.gz'));
  await withPool(first, (pool) => pool.query('INSERT INTO annotation (ruling_id) SELECT id FROM ruling'));
  const stored = await tablesOf(first);
  expect(new Set(stored.ruling.map(({ weight }) => weight))).toEqual(new Set(['LIGHT']));
  expect(stored.annotation).toHaveLength(stored.ruling.length);

  const second = await createStore(QUICKEST);
  run(first, 'backup', 'later.backup');
  run(second, 'restore', 'later.backup');
  expect(butForLogId(await tablesOf(second))).toEqual(butForLogId(stored));
  const { rows } = await withPool(second, (pool) =>
    pool.query('INSERT INTO annotation (ruling_id) SELECT min(id) FROM ruling RETURNING id'),
  );
  expect(rows[0].id).toBeGreaterThan(stored.annotation.length);
});
