// A PostgreSQL, a scratch folder, and the processes that a benchmark starts.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { keptFolder } from '../../test/support/kept.js';
import { dropStoresOf, startPostgres } from '../../test/support/postgres.js';

export const projectPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const SHARED = process.env.UNMORPH_TEST_SHARED ?? projectPath('../shared');
export const CORPUS = ['oracle-cards', 'rulings'].map((name) => `${SHARED}/data/scryfall/${name}.jsonl.gz`);

const UNMORPH = projectPath('dist/cli/main.js');
const PRINT_USAGE =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

/** As the manual recommends. An outer NODE_OPTIONS wins, even an empty one. */
export const heapCeiling = (megabytes) => ({
  NODE_OPTIONS: process.env.NODE_OPTIONS ?? `--max-old-space-size=${megabytes}`,
});

/** BENCH_ONLY is a pattern for the rows to run. */
export const isChosen = (title) => new RegExp(process.env.BENCH_ONLY ?? '', 'i').test(title);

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

/** User and system time, which Linux gives in hundredths of a second. */
function cpuIn(path) {
  const [user, system] = readFileSync(path, 'utf8').split(') ')[1].split(' ').slice(11);
  return (Number(user) + Number(system)) * 10;
}

class Server {
  constructor(child, url, startSeconds) {
    Object.assign(this, { child, url, startSeconds });
  }

  /** The most that it has held so far. */
  get peakMegabytes() {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, 'utf8'))[1]) / 1024;
  }

  /** Of all its threads, so far. */
  get cpuMilliseconds() {
    return cpuIn(`/proc/${this.child.pid}/stat`);
  }

  /** Of the thread that answers requests. */
  get threadMilliseconds() {
    return cpuIn(`/proc/${this.child.pid}/task/${this.child.pid}/stat`);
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

  async untilIdle() {
    for (let before = -100; this.cpuMilliseconds - before > 10; await sleep(100)) before = this.cpuMilliseconds;
  }

  async stop() {
    if (this.child.kill()) await once(this.child, 'close');
  }
}

class Lab {
  folder = mkdtempSync(join(tmpdir(), 'unmorph-bench-'));
  children = [];

  /** What is put here may outlive the run. */
  kept = keptFolder() ?? this.folder;

  constructor(postgresUrl) {
    this.postgresUrl = postgresUrl;
    mkdirSync(this.kept, { recursive: true });
  }

  urlOf(database) {
    return Object.assign(new URL(this.postgresUrl), { pathname: database }).href;
  }

  file(name, content) {
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }

  /** Returns the variables that point a program at it. */
  async database(name, copyOf = 'template1') {
    const database = `${basename(this.folder)}-${name}`;
    await sql(this.postgresUrl, `CREATE DATABASE "${database}" TEMPLATE "${copyOf}"`);
    return { DATABASE_URL: this.urlOf(database) };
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
    const child = this.spawn(['--import', PRINT_USAGE, env.BENCH_PROGRAM ?? UNMORPH, ...args, '--json'], env);
    const [output, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
    if (code !== 0) throw new Error(`unmorph ${args[0]} exited with ${code}: ${child.said}`);
    const lines = Buffer.concat(output).toString().trim().split('\n');
    const seconds = (performance.now() - startedAt) / 1000;
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(lines.at(-1));
    const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
    return { result: JSON.parse(lines[0]), seconds, cpuSeconds, peakMegabytes: maxRSS / 1024 };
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
    return this.start([env.BENCH_PROGRAM ?? UNMORPH, 'serve'], env);
  }

  /** A new server builds its search indexes in the background, which would be timed along with the work. */
  async startSettled(env) {
    const server = await this.startUnmorph(env);
    await server.query('{ searchRulings(text: "morph") { totalCount } searchCards(query: "set:ktk") { totalCount } }');
    await server.untilIdle();
    return server;
  }

  close() {
    for (const child of this.children) child.kill('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

export async function inLab(work) {
  if (!existsSync(CORPUS[0])) throw new Error(`The benchmark needs the corpus, and ${CORPUS[0]} is not there.`);
  const given = process.env.UNMORPH_TEST_DATABASE_URL;
  const postgres = given ? undefined : await startPostgres();
  if (!given && !postgres) throw new Error('The benchmark needs PostgreSQL’s programs: initdb and pg_ctl.');
  const lab = new Lab(given || postgres.url);
  process.once('exit', () => {
    lab.close();
    postgres?.stop();
  });
  const interrupted = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
  try {
    await Promise.race([work(lab), interrupted.then(() => Promise.reject('Interrupted.'))]);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
  lab.close();
  await dropStoresOf(lab.folder, given);
  process.exit();
}
