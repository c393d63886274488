// Prisma's own `migrate` needs a binary that it downloads. Its WebAssembly engine does the same diff offline.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';

const engineFolder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm/schema_engine_bg'));
const engineModule = new WebAssembly.Module(readFileSync(join(engineFolder, 'schema_engine_bg.wasm')));
const { exports: wasm } = new WebAssembly.Instance(engineModule, { './schema_engine_bg.js': bindings });
bindings.__wbg_set_wasm(wasm);
wasm.__wbindgen_start();
globalThis.PRISMA_WASM_PANIC_REGISTRY = { set_message: console.error };

// The catalog's "char" and name types, and their arrays, which the adapter can only read as text.
const TEXT_TYPES = { 18: 25, 19: 25, 1002: 1009, 1003: 1009 };

function adaptForEngine(pool) {
  const query = pool.query.bind(pool);
  pool.query = async (...args) => {
    const result = await query(...args);
    // The engine panics on CHECK and NOT NULL constraint rows, and diffs neither.
    if (result.fields?.some((field) => field.name === 'constraint_definition')) result.rows = [];
    for (const field of result.fields ?? []) field.dataTypeID = TEXT_TYPES[field.dataTypeID] ?? field.dataTypeID;
    return result;
  };
  return bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool));
}

export function readPrismaSchema() {
  const folder = new URL('../prisma/', import.meta.url);
  return readdirSync(folder).map((path) => ({ path, content: readFileSync(new URL(path, folder), 'utf8') }));
}

/** The SQL that would take the pool's database to the Prisma schema, or null where they agree. */
export async function schemaDiff(pool, files = readPrismaSchema()) {
  const datamodels = files.map(({ path, content }) => [path, content]);
  const engine = await bindings.SchemaEngine.new({ datamodels }, () => {}, adaptForEngine(pool));
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}
