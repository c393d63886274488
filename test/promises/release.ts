// A release's folder: what it offered, its databases with a team's work in them, and what it answered from those.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { buildClientSchema, getIntrospectionQuery, printSchema } from 'graphql';
import { createStore, sql } from '../support/stores.js';
import { projectPath, Unmorph } from '../support/unmorph.js';

export const RELEASES = projectPath('test/fixtures/releases');

export const releasedVersions = () => (existsSync(RELEASES) ? readdirSync(RELEASES) : []);

/** What a server offers, by the name of its file in a release's folder. */
export async function offerOf(unmorph: Unmorph) {
  return {
    'schema.graphql': `${printSchema(buildClientSchema(await unmorph.query(getIntrospectionQuery())))}\n`,
    'openapi.json': `${JSON.stringify(await (await unmorph.fetch('/openapi.json')).json(), null, 1)}\n`,
  };
}

export class Release {
  constructor(readonly version: string) {}

  path(file: string) {
    return join(RELEASES, this.version, file);
  }

  text(file: string) {
    return readFileSync(this.path(file), 'utf8');
  }

  json(file: string) {
    return JSON.parse(this.text(file));
  }

  /** The data folder, file for file, so that a PGlite that can't read it shows too. */
  async onEmbedded() {
    const store = await createStore('embedded');
    mkdirSync(store.env.UNMORPH_DATA);
    const input = brotliDecompressSync(readFileSync(this.path('embedded.tar.br')));
    execFileSync('tar', ['-xf', '-', '-C', store.env.UNMORPH_DATA], { input });
    return new Unmorph(store);
  }

  async onPostgres() {
    const store = await createStore('postgres');
    await sql(store.env.DATABASE_URL, brotliDecompressSync(readFileSync(this.path('postgres.sql.br'))).toString());
    return new Unmorph(store);
  }
}
