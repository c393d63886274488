import { appendFileSync, cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { readPrismaSchema, schemaDiff } from '../../scripts/schema-diff.mjs';
import { startEmbedded } from '../../src/store/embedded.js';
import { migrate } from '../../src/store/migrate.js';
import { createStore, scratchFolder } from '../support/stores.js';
import { describeOnBoth, projectPath } from '../support/unmorph.js';

describeOnBoth('migrations', (kind) => {
  let engine;
  beforeAll(async () => {
    const { env } = await createStore(kind);
    const pool = new pg.Pool({ connectionString: env.DATABASE_URL });
    engine = kind === 'embedded' ? await startEmbedded(env.UNMORPH_DATA) : { pool, stop: () => pool.end() };
    await Promise.all([migrate(engine.pool), migrate(engine.pool)]);
  });
  afterAll(() => engine.stop());

  function copyOfMigrations(extra?: string) {
    const folder = scratchFolder();
    cpSync(projectPath('migrations'), folder, { recursive: true });
    if (!extra) return folder;
    mkdirSync(join(folder, '99990101000000_later'));
    writeFileSync(join(folder, '99990101000000_later/migration.sql'), extra);
    return folder;
  }

  test('give exactly the Prisma schema', async () => {
    expect(await schemaDiff(engine.pool)).toBeNull();
  });

  test('and the comparison would notice a drift', async () => {
    const drifted = [...readPrismaSchema(), { path: 'extra.prisma', content: 'model Extra {\n  id Int @id\n}\n' }];
    expect(await schemaDiff(engine.pool, drifted)).toContain('CREATE TABLE "Extra"');
  });

  test('a failing one leaves nothing behind', async () => {
    await expect(migrate(engine.pool, copyOfMigrations('CREATE TABLE half (id int); SELECT 1/0;'))).rejects.toThrow(
      'division by zero',
    );
    expect(await schemaDiff(engine.pool)).toBeNull();
  });

  test('an edited one is refused', async () => {
    const folder = copyOfMigrations();
    appendFileSync(join(folder, readdirSync(folder).sort()[0], 'migration.sql'), '-- edited');
    await expect(migrate(engine.pool, folder)).rejects.toThrow('was edited');
  });

  test('a database from a later version is refused', async () => {
    await migrate(engine.pool, copyOfMigrations('SELECT 1;'));
    await expect(migrate(engine.pool)).rejects.toThrow('Upgrade Unmorph');
  });
});
