// The built product, run as its users run it: a real database, real HTTP and, where that matters, real processes.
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

/** What a prepared database holds: that of `base`, and then these files of the real data. */
const PREPARED = {
  empty: { hasStarter: false },
  starter: { hasStarter: true, base: 'empty' },
  corpus: { hasStarter: true, base: 'starter', files: () => CORPUS_FILES },
  everything: { hasStarter: true, base: 'corpus', files: mtgjsonFiles },
  // The rulings come before their cards here, so that both orders are tried.
  corpusAlone: { hasStarter: false, base: 'empty', files: () => CORPUS_FILES.toReversed() },
} as const;

export type Data = keyof typeof PREPARED;

const needsRealData = (data: Data) => 'files' in PREPARED[data];

const envFor = (data: Data): Record<string, string> =>
  PREPARED[data].hasStarter ? {} : { UNMORPH_STARTER_DATA: 'off' };

/** For suites that don't depend on the kind of database. PostgreSQL is quicker to copy and to start. */
export const QUICKEST: Kind = hasPostgres ? 'postgres' : 'embedded';

function templateWith(kind: Kind, data: Data): Promise<Store> {
  const { base, files }: { hasStarter: boolean; base?: Data; files?: () => string[] } = PREPARED[data];
  async function build() {
    const store = await createStore(kind, base && (await templateWith(kind, base)));
    const unmorph = new (files ? Unmorph : InProcess)(store, envFor(data));
    await unmorph.import(...(files?.() ?? [unmorph.file('nothing.json', '[]')]));
    return store;
  }
  return template(kind, data, build, { keep: needsRealData(data) });
}

/** Each command and the server is a process. For signals, exit codes and the log; otherwise `InProcess` is quicker. */
export class Unmorph {
  /** Commands run here. */
  readonly folder = scratchFolder();
  url = '';
  server: ChildProcess | undefined;
  private printed = '';

  constructor(
    readonly store: Store,
    readonly env: Record<string, string> = {},
  ) {}

  /** An installation of its own, not yet serving. Call `remove` when done. */
  static async create(kind: Kind, data: Data = 'starter', env: Record<string, string> = {}) {
    const store = await createStore(kind, await templateWith(kind, data));
    return new this(store, { ...envFor(data), ...env });
  }

  /** What the server has printed, on both streams. */
  get log() {
    return this.printed;
  }

  protected get isServing() {
    return this.server !== undefined;
  }

  protected get variables() {
    return { ...process.env, NODE_ENV: '', PORT: '0', HOST: '127.0.0.1', ...this.store.env, ...this.env };
  }

  file(name: string, content: string | Uint8Array) {
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }

  spawn(...args: string[]) {
    const env = this.variables;
    return spawn(process.execPath, [projectPath('dist/cli/main.js'), ...args], { env, cwd: this.folder });
  }

  run(...args: string[]) {
    return outcomeOf(this.spawn(...args));
  }

  /** The JSON result of a command that must succeed. A server has caught up with it by the time it returns. */
  async json(...args: string[]) {
    const { code, stdout, stderr } = await this.run(...args, '--json');
    if (code !== 0) throw new Error(`unmorph ${args[0]} exited with ${code}: ${stderr}`);
    if (this.isServing && this.store.kind === 'postgres') await this.caughtUp();
    return JSON.parse(stdout);
  }

  import(...args: string[]) {
    return this.json('import', ...args);
  }

  /** On PostgreSQL a command writes by itself, and the server follows a moment later. */
  async caughtUp() {
    const [{ last_change }] = await sql(this.store.env.DATABASE_URL, 'SELECT last_change FROM installation');
    while ((await (await this.fetch('/readyz')).json()).lastChange < last_change) await sleep(10);
  }

  async serve() {
    const server = this.spawn('serve');
    this.server = server;
    this.printed = '';
    this.url = await new Promise((resolve, reject) => {
      const hear = (text: string) => {
        this.printed += text;
        const url = /serving at (\S+)\n/.exec(this.printed)?.[1];
        if (url) resolve(url);
      };
      for (const stream of [server.stdout, server.stderr]) stream.setEncoding('utf8').on('data', hear);
      server.once('close', (code) => reject(new Error(`The server exited with ${code}: ${this.printed}`)));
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
    if (errors || !data) throw new Error(`${JSON.stringify(errors)}\n${this.printed}`);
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

/** The same, inside the test's own process: the app of `createApp` on a port of its own, and the commands' code. */
export class InProcess extends Unmorph {
  private running: { url: string; stop(): Promise<void> } | undefined;

  override get log(): string {
    throw new Error('Only a process has a log of its own: use `useServerProcess` or `Unmorph.create`.');
  }

  protected override get isServing() {
    return this.running !== undefined;
  }

  protected override get variables() {
    // Such as NODE_OPTIONS or TZ: a test that leans on one would pass here without trying anything.
    const unheard = Object.keys(this.env).find((name) => !name.startsWith('UNMORPH_'));
    if (unheard) throw new Error(`Only a process heeds ${unheard}: use \`useServerProcess\` or \`Unmorph.create\`.`);
    return super.variables;
  }

  override async run(...args: string[]) {
    // `sync` would take its default address from this process's variables, and not from the test's.
    if (args.includes('sync') && !args.includes('--from')) return super.run(...args);
    return { ...(await (await globalThis.loadProduct()).run(args, this.variables, this.folder)) };
  }

  override async serve() {
    const env = { UNMORPH_LOG: 'error', ...this.variables };
    this.running = await (await globalThis.loadProduct()).serve(env, this.folder);
    this.url = this.running!.url;
    return this;
  }

  override async stop() {
    const { running } = this;
    this.running = undefined;
    await running?.stop();
    return undefined;
  }
}

function useInstallation(create: () => Promise<Unmorph>) {
  let unmorph: Unmorph;
  beforeAll(async () => {
    unmorph = await create();
    await unmorph.serve();
  }, 900_000);
  afterAll(() => unmorph?.remove());
  return () => unmorph;
}

/**
 * One serving installation for the enclosing suite. Call the result inside tests and hooks. It runs in process, unless
 * it holds the real data: a process gives that memory back.
 */
export function useServer(kind: Kind, data: Data = 'starter', env: Record<string, string> = {}) {
  return useInstallation(() => (needsRealData(data) ? Unmorph : InProcess).create(kind, data, env));
}

export function useServerProcess(kind: Kind, data: Data = 'starter', env: Record<string, string> = {}) {
  return useInstallation(() => Unmorph.create(kind, data, env));
}

/** Runs a suite on both kinds of database. `npm test` runs only the quicker one that the machine has. */
export function describeOnBoth(name: string, suite: (kind: Kind) => void) {
  describe(`${name}, on the embedded database${hasPostgres ? ' [slow]' : ''}`, () => suite('embedded'));
  (hasPostgres ? describe : describe.skip)(`${name}, on PostgreSQL`, () => suite('postgres'));
}
