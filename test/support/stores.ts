// Databases for tests. Each is a copy of a template that is built once for the whole run.
import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { keptFolder, migrationsKey } from './kept.js';

export type Kind = 'embedded' | 'postgres';

const scratch = process.env.UNMORPH_TEST_SCRATCH!;
const postgresUrl = process.env.UNMORPH_TEST_DATABASE_URL;

export const hasPostgres = postgresUrl !== undefined;

export interface Store {
  kind: Kind;
  /** That of its database, on PostgreSQL. */
  name: string;
  /** The variables that point `unmorph` at it. */
  env: { UNMORPH_DATA: string; DATABASE_URL: string };
}

export function scratchFolder() {
  const folder = join(scratch, randomBytes(4).toString('hex'));
  mkdirSync(folder);
  return folder;
}

function storeNamed(kind: Kind, label: string, folder = scratch): Store {
  const name = `${basename(folder)}-${label}`;
  const url = kind === 'postgres' ? Object.assign(new URL(postgresUrl!), { pathname: name }).href : '';
  return { kind, name, env: { UNMORPH_DATA: join(folder, `${kind}-${label}`), DATABASE_URL: url } };
}

/** A PostgreSQL that the test started, or another way to reach one. */
export const storeAt = (url: string): Store => ({
  kind: 'postgres',
  name: '',
  env: { UNMORPH_DATA: scratchFolder(), DATABASE_URL: url },
});

export async function sql(url: string, text: string, values: unknown[] = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

export async function createStore(kind: Kind, from?: Store, name = randomBytes(4).toString('hex')) {
  const store = storeNamed(kind, name);
  if (kind === 'postgres') {
    const template = from ? ` TEMPLATE "${from.name}"` : '';
    await sql(postgresUrl!, `CREATE DATABASE "${store.name}"${template}`);
  } else if (from) cpSync(from.env.UNMORPH_DATA, store.env.UNMORPH_DATA, { recursive: true });
  return store;
}

export async function dropStore({ kind, name, env }: Store) {
  if (kind === 'postgres') await sql(postgresUrl!, `DROP DATABASE "${name}" WITH (FORCE)`);
  rmSync(env.UNMORPH_DATA, { recursive: true, force: true });
}

async function exists({ kind, name, env }: Store) {
  if (kind === 'embedded') return existsSync(env.UNMORPH_DATA);
  return (await sql(postgresUrl!, 'SELECT FROM pg_database WHERE datname = $1', [name])).length > 0;
}

/** Built apart and then renamed, so that no run finds half a database, even after a Ctrl-C. */
async function keptOrBuilt(kind: Kind, name: string, build: () => Promise<Store>) {
  const folder = keptFolder();
  if (!folder) return build();
  const kept = storeNamed(kind, `${migrationsKey()}-${name}`, folder);
  if (await exists(kept)) return kept;
  const built = await build();
  try {
    mkdirSync(folder, { recursive: true });
    if (kind === 'embedded') renameSync(built.env.UNMORPH_DATA, kept.env.UNMORPH_DATA);
    else await sql(postgresUrl!, `ALTER DATABASE "${built.name}" RENAME TO "${kept.name}"`);
  } catch (error) {
    // Another run may have been quicker.
    if (!(await exists(kept))) throw error;
  }
  return kept;
}

/** The first test file to ask builds it, and the others wait. */
export async function template(kind: Kind, name: string, build: () => Promise<Store>, { keep = false } = {}) {
  const claim = join(scratch, `building-${kind}-${name}`);
  const outcome = join(claim, 'outcome');
  const announce = (result: { store: Store } | { failure: string }) => {
    writeFileSync(`${outcome}.new`, JSON.stringify(result));
    renameSync(`${outcome}.new`, outcome);
  };
  try {
    mkdirSync(claim);
  } catch {
    while (!existsSync(outcome)) await sleep(100);
    const { store, failure } = JSON.parse(readFileSync(outcome, 'utf8'));
    if (failure) throw new Error(`The ${name} template could not be built: ${failure}`);
    return store as Store;
  }
  try {
    const store = await (keep ? keptOrBuilt(kind, name, build) : build());
    announce({ store });
    return store;
  } catch (error) {
    announce({ failure: String(error) });
    throw error;
  }
}
