// Databases for tests. Each is a copy of a template that is built once for the whole run.
import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

export type Kind = 'embedded' | 'postgres';

const scratch = process.env.UNMORPH_TEST_SCRATCH!;
const postgresUrl = process.env.UNMORPH_TEST_DATABASE_URL;

export const hasPostgres = postgresUrl !== undefined;

export interface Store {
  kind: Kind;
  name: string;
  /** The variables that point `unmorph` at it. */
  env: { UNMORPH_DATA: string; DATABASE_URL: string };
}

export function scratchFolder() {
  const folder = join(scratch, randomBytes(4).toString('hex'));
  mkdirSync(folder);
  return folder;
}

const databaseName = (name: string) => `${basename(scratch)}-${name}`;

function storeNamed(kind: Kind, name: string): Store {
  const url = kind === 'postgres' ? Object.assign(new URL(postgresUrl!), { pathname: databaseName(name) }).href : '';
  return { kind, name, env: { UNMORPH_DATA: join(scratch, `${kind}-${name}`), DATABASE_URL: url } };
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
    const template = from ? ` TEMPLATE "${databaseName(from.name)}"` : '';
    await sql(postgresUrl!, `CREATE DATABASE "${databaseName(name)}"${template}`);
  } else if (from) cpSync(from.env.UNMORPH_DATA, store.env.UNMORPH_DATA, { recursive: true });
  return store;
}

export async function dropStore({ kind, name, env }: Store) {
  if (kind === 'postgres') await sql(postgresUrl!, `DROP DATABASE "${databaseName(name)}" WITH (FORCE)`);
  rmSync(env.UNMORPH_DATA, { recursive: true, force: true });
}

/** The first test file to ask builds it, and the others wait. */
export async function template(
  kind: Kind,
  name: string,
  base: () => Promise<Store | undefined>,
  fill: (store: Store) => Promise<unknown>,
) {
  const claim = join(scratch, `building-${kind}-${name}`);
  const outcome = join(claim, 'outcome');
  try {
    mkdirSync(claim);
  } catch {
    while (!existsSync(outcome)) await sleep(100);
    const failure = readFileSync(outcome, 'utf8');
    if (failure) throw new Error(`The ${name} template could not be built: ${failure}`);
    return storeNamed(kind, name);
  }
  try {
    const store = await createStore(kind, await base(), name);
    await fill(store);
    writeFileSync(outcome, '');
    return store;
  } catch (error) {
    writeFileSync(outcome, String(error));
    throw error;
  }
}
