// A private PostgreSQL, a scratch folder, and the processes that a benchmark starts.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { startPostgres } from '../../test/support/postgres.js';

export const projectPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const SHARED = process.env.UNMORPH_TEST_SHARED ?? projectPath('../shared');
export const CORPUS = ['oracle-cards', 'rulings'].map((name) => `${SHARED}/data/scryfall/${name}.jsonl.gz`);

const UNMORPH = projectPath('dist/cli/main.js');
const PRINT_USAGE = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

export function mtgjsonFiles() {
  const folder = `${SHARED}/data/mtgjson`;
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.gz'));
  return names.map((name) => join(folder, name));
}

export async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

class Server {
  constructor(child, url, startSeconds) {
    Object.assign(this, { child, url, startSeconds });
  }

  /** The most that it has held so far. */
  get peakMegabytes() {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, 'utf8'))[1]) / 1024;
  }

  /** A request is `{ path, body, headers }`: a POST to /graphql, unless it says otherwise. */
  send({ path = '/graphql', body, headers }) {
    const post = { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } };
    return fetch(this.url + path, body === undefined ? { headers } : post);
  }

  async text(request) {
    const reply = await this.send(request);
    const text = await reply.text();
    if (!reply.ok || text.startsWith('{"errors"'))
      throw new Error(`${JSON.stringify(request).slice(0, 300)} got ${reply.status}: ${text.slice(0, 500)}`);
    return text;
  }

  async query(query, variables, token) {
    const headers = token && { authorization: `Bearer ${token}` };
    return JSON.parse(await this.text({ body: JSON.stringify({ query, variables }), headers })).data;
  }

  async stop() {
    if (this.child.kill('SIGKILL')) await once(this.child, 'close');
  }
}

class Lab {
  folder = mkdtempSync(join(tmpdir(), 'unmorph-bench-'));
  children = [];

  constructor(postgres) {
    this.postgres = postgres;
  }

  file(name, content) {
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }

  /** Returns the variables that point a program at it. */
  async database(name, copyOf = 'template1') {
    await sql(this.postgres.url, `CREATE DATABASE ${name} TEMPLATE ${copyOf}`);
    return { DATABASE_URL: this.postgres.url.replace(/postgres$/, name) };
  }

  embedded(name) {
    return { UNMORPH_DATA: join(this.folder, name) };
  }

  spawn(args, env) {
    const base = { NODE_ENV: 'production', HOST: '127.0.0.1', PORT: '0', DATABASE_URL: '' };
    const child = spawn(process.execPath, args, { env: { ...process.env, ...base, ...env } });
    child.said = '';
    child.stderr.setEncoding('utf8').on('data', (text) => {
      child.said = (child.said + text).slice(-2000);
    });
    this.children.push(child);
    return child;
  }

  /** Runs `unmorph` to its end. */
  async command(env, ...args) {
    const startedAt = performance.now();
    const child = this.spawn(['--import', PRINT_USAGE, UNMORPH, ...args, '--json'], env);
    const [output, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
    if (code !== 0) throw new Error(`unmorph ${args[0]} exited with ${code}: ${child.said}`);
    const lines = Buffer.concat(output).toString().trim().split('\n');
    const seconds = (performance.now() - startedAt) / 1000;
    return { result: JSON.parse(lines[0]), seconds, peakMegabytes: Number(lines.at(-1)) / 1024 };
  }

  async start(args, env) {
    const startedAt = performance.now();
    const child = this.spawn(args, env);
    const url = await new Promise((resolve, reject) => {
      child.stdout.setEncoding('utf8').on('data', (text) => {
        const address = /serving at (\S+)/.exec(text)?.[1];
        if (address) resolve(address);
      });
      child.once('close', (code) => reject(new Error(`${args[0]} exited with ${code}: ${child.said}`)));
    });
    return new Server(child, url, (performance.now() - startedAt) / 1000);
  }

  startUnmorph(env) {
    return this.start([UNMORPH, 'serve'], env);
  }

  /** A new server builds its search indexes in the background, which would be timed along with the work. */
  async startSettled(env) {
    const server = await this.startUnmorph(env);
    await server.query('{ searchRulings(text: "morph") { totalCount } searchCards(query: "set:ktk") { totalCount } }');
    return server;
  }

  close() {
    for (const child of this.children) child.kill('SIGKILL');
    this.postgres.stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

export async function inLab(work) {
  if (!existsSync(CORPUS[0])) throw new Error(`The benchmark needs the corpus, and ${CORPUS[0]} is not there.`);
  const postgres = await startPostgres();
  if (!postgres) throw new Error('The benchmark needs PostgreSQL’s programs: initdb and pg_ctl.');
  const lab = new Lab(postgres);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  process.once('exit', () => lab.close());
  await work(lab);
  process.exit();
}
