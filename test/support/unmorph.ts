// The built product, run as its users run it: real processes, a real database, real HTTP.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe } from '@jest/globals';
import { sharedPath } from './shared-data.js';
import { createStore, dropStore, hasPostgres, type Kind, type Store, scratchFolder, sql, template } from './stores.js';
import { outcomeOf } from './waiting.js';

export const projectPath = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const filesIn = (folder: string, ending = '') =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

export const CORPUS_FILES = ['oracle-cards', 'rulings'].map((name) => sharedPath(`data/scryfall/${name}.jsonl.gz`));

export const mtgjsonFiles = () =>
  ['', '/decks', '/rewrapped'].flatMap((folder) => filesIn(sharedPath(`data/mtgjson${folder}`), '.gz'));

/** Each has what the one before it has. `corpus` and `everything` need the real data. */
export type Data = 'empty' | 'starter' | 'corpus' | 'everything';

/** For suites that don't depend on the kind of database. PostgreSQL is quicker to copy and to start. */
export const QUICKEST: Kind = hasPostgres ? 'postgres' : 'embedded';

function templateWith(kind: Kind, data: Data): Promise<Store> {
  const plans = {
    empty: { base: undefined, files: () => [] },
    starter: { base: 'empty', files: () => [] },
    corpus: { base: 'starter', files: () => CORPUS_FILES },
    everything: { base: 'corpus', files: mtgjsonFiles },
  } as const;
  const { base, files } = plans[data];
  return template(
    kind,
    data,
    async () => base && templateWith(kind, base),
    async (store) => {
      const unmorph = new Unmorph(store, data === 'empty' ? { UNMORPH_STARTER_DATA: 'off' } : {});
      await unmorph.import(...(files().length > 0 ? files() : [unmorph.file('nothing.json', '[]')]));
    },
  );
}

export class Unmorph {
  /** Commands run here. */
  readonly folder = scratchFolder();
  url = '';
  /** What the server has printed, on both streams. */
  log = '';
  server: ChildProcess | undefined;

  constructor(
    readonly store: Store,
    readonly env: Record<string, string> = {},
  ) {}

  /** An installation of its own, not yet serving. Call `remove` when done. */
  static async create(kind: Kind, data: Data = 'starter', env: Record<string, string> = {}) {
    const store = await createStore(kind, await templateWith(kind, data));
    return new Unmorph(store, { ...(data === 'empty' && { UNMORPH_STARTER_DATA: 'off' }), ...env });
  }

  file(name: string, content: string | Uint8Array) {
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }

  spawn(...args: string[]) {
    const env = { ...process.env, NODE_ENV: '', PORT: '0', HOST: '127.0.0.1', ...this.store.env, ...this.env };
    return spawn(process.execPath, [projectPath('dist/cli/main.js'), ...args], { env, cwd: this.folder });
  }

  run(...args: string[]) {
    return outcomeOf(this.spawn(...args));
  }

  /** The JSON result of a command that must succeed. A server has caught up with it by the time it returns. */
  async json(...args: string[]) {
    const { code, stdout, stderr } = await this.run(...args, '--json');
    if (code !== 0) throw new Error(`unmorph ${args[0]} exited with ${code}: ${stderr}`);
    if (this.server && this.store.kind === 'postgres') await this.caughtUp();
    return JSON.parse(stdout);
  }

  import(...args: string[]) {
    return this.json('import', ...args);
  }

  /** On PostgreSQL a command writes by itself, and the server follows a moment later. */
  async caughtUp() {
    const [{ last_change }] = await sql(this.store.env.DATABASE_URL, 'SELECT last_change FROM installation');
    while ((await (await this.fetch('/readyz')).json()).lastChange < last_change) await sleep(25);
  }

  async serve() {
    const server = this.spawn('serve');
    this.server = server;
    this.log = '';
    this.url = await new Promise((resolve, reject) => {
      const hear = (text: string) => {
        this.log += text;
        const url = /serving at (\S+)\n/.exec(this.log)?.[1];
        if (url) resolve(url);
      };
      for (const stream of [server.stdout, server.stderr]) stream.setEncoding('utf8').on('data', hear);
      server.once('close', (code) => reject(new Error(`The server exited with ${code}: ${this.log}`)));
    });
    return this;
  }

  fetch(path: string, init?: RequestInit) {
    return fetch(this.url + path, init);
  }

  /** The whole reply, errors and all. */
  async graphql(query: string, variables: object = {}, token?: string) {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const reply = await this.fetch('/graphql', { method: 'POST', headers, body: JSON.stringify({ query, variables }) });
    return JSON.parse(await reply.text());
  }

  /** The data of an operation that must succeed. */
  async query(query: string, variables: object = {}, token?: string) {
    const { data, errors } = await this.graphql(query, variables, token);
    if (errors || !data) throw new Error(`${JSON.stringify(errors)}\n${this.log}`);
    return data;
  }

  /** Returns the server's exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const { server } = this;
    this.server = undefined;
    if (server?.kill(signal)) await once(server, 'close');
    return server?.exitCode;
  }

  async remove() {
    await this.stop('SIGKILL');
    await dropStore(this.store);
  }
}

/** One serving installation for the enclosing suite. Call the result inside tests and hooks. */
export function useServer(kind: Kind, data: Data = 'starter', env: Record<string, string> = {}) {
  let unmorph: Unmorph;
  beforeAll(async () => {
    unmorph = await Unmorph.create(kind, data, env);
    await unmorph.serve();
  }, 900_000);
  afterAll(() => unmorph?.remove());
  return () => unmorph;
}

/** Runs a suite on the embedded database and, where there is one, on PostgreSQL. */
export function describeOnBoth(name: string, suite: (kind: Kind) => void) {
  describe(`${name}, on the embedded database`, () => suite('embedded'));
  (hasPostgres ? describe : describe.skip)(`${name}, on PostgreSQL`, () => suite('postgres'));
}
