// A private PostgreSQL for the tests, from the machine's own programs.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, closeSync, existsSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

function findPrograms(wanted = ['initdb', 'postgres']) {
  const debian = existsSync('/usr/lib/postgresql')
    ? readdirSync('/usr/lib/postgresql').map((version) => `/usr/lib/postgresql/${version}/bin`)
    : [];
  return [...process.env.PATH.split(delimiter), ...debian].find((folder) =>
    wanted.every((program) => existsSync(join(folder, program))),
  );
}

/** PostgreSQL refuses to run as root. */
export function unprivilegedUser() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function answers(url) {
  const client = new pg.Client(url).on('error', () => {});
  try {
    await client.connect();
    await client.end();
    return true;
  } catch {
    return false;
  }
}

/** Removes a folder of test stores, and from the server at `url` the databases that are named after it. */
export async function dropStoresOf(folder, url) {
  rmSync(folder, { recursive: true, force: true });
  if (!url) return;
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query('SELECT datname FROM pg_database WHERE starts_with(datname, $1)', [
    `${basename(folder)}-`,
  ]);
  for (const { datname } of rows) await client.query(`DROP DATABASE ${pg.escapeIdentifier(datname)} WITH (FORCE)`);
  await client.end();
}

export const canStartPostgres = findPrograms() !== undefined;

export const postgresProgram = (name) => join(findPrograms([name]) ?? '', name);

/** Undefined where PostgreSQL is not installed. */
export async function startPostgres({ inside = tmpdir() } = {}) {
  const programs = findPrograms();
  if (!programs) return undefined;
  const folder = mkdtempSync(join(inside, 'unmorph-postgres-'));
  const data = join(folder, 'data');
  const user = { ...unprivilegedUser(), cwd: tmpdir() };
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const setUp = ['-D', data, '-U', 'unmorph', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(join(programs, 'initdb'), setUp, { ...user, stdio: 'pipe' });
  const port = await freePort();
  const url = `postgresql://unmorph@127.0.0.1:${port}/postgres`;
  const options = `-p ${port} -h 127.0.0.1 -c unix_socket_directories= -F -N 300`.split(' ');
  // Our own child, so that a signal can reach no other process, whatever a stale postmaster.pid says.
  let server;

  async function start() {
    const log = openSync(join(folder, 'log'), 'w');
    server = spawn(join(programs, 'postgres'), ['-D', data, ...options], { ...user, stdio: ['ignore', log, log] });
    closeSync(log);
    server.unref();
    while (!(await answers(url))) {
      if (server.exitCode !== null) throw new Error(`PostgreSQL stopped: ${readFileSync(join(folder, 'log'), 'utf8')}`);
      await sleep(20);
    }
  }

  /** Every process quits at once, with no checkpoint, so the next start recovers from the log. */
  async function crash() {
    server.ref();
    if (server.kill('SIGQUIT')) await once(server, 'exit');
  }

  /** Synchronous, so that it can run while the process exits. */
  function stop() {
    server.kill('SIGQUIT');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  await start();
  return { url, start, crash, stop };
}
