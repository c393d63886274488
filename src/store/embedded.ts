import { randomBytes } from 'node:crypto';
import { rmSync, statfsSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import pg from 'pg';
import { hasCode } from '../errors.js';
import { packageFile } from '../runtime/package-files.js';
import type { Engine } from './engine.js';
import { diskFull, storeFailed } from './errors.js';
import { PrivateSocket } from './sockets.js';

// PostgreSQL writes its log in files of 16 MB, and removes one that it could not finish.
const LEAST_FREE_BYTES = 32 * 2 ** 20;
const TIDY_EVERY_MS = 5 * 60_000;

interface Thread {
  readonly worker: Worker;
  readonly ended: Promise<unknown>;
}

/** pg would derive a socket's path from host and port, which can't name ours. */
function socketTo(path: string): Socket {
  const socket = new Socket();
  const connect = socket.connect.bind(socket);
  return Object.assign(socket, { connect: (): Socket => connect(path) });
}

/** PGlite in a data folder. If it crashes, as it does when its log can't be written, the next use starts it again. */
export class Embedded implements Engine {
  readonly pool: pg.Pool;
  private readonly socket: PrivateSocket;
  private tidiedAt = performance.now();
  private thread: Promise<Thread> | undefined;

  constructor(
    private readonly dataFolder: string,
    socketName: string,
  ) {
    this.socket = new PrivateSocket(join(dataFolder, 'run'), socketName);
    // PGlite is one session, so a second connection would run inside the first one's transaction.
    this.pool = new pg.Pool({
      max: 1,
      idleTimeoutMillis: 0,
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      stream: () => socketTo(this.socket.path),
    });
  }

  private get isDiskFull(): boolean {
    try {
      const { bavail, bsize } = statfsSync(this.dataFolder);
      return bavail * bsize < LEAST_FREE_BYTES;
    } catch {
      return false;
    }
  }

  async ready(): Promise<void> {
    this.thread ??= this.startThread();
    await this.thread;
  }

  /** A crash shows only as a lost connection. */
  explainLoss(error: unknown): unknown {
    const isLoss = hasCode(error, 'UNAVAILABLE') || (error as NodeJS.ErrnoException)?.syscall === 'mkdir';
    return isLoss && this.isDiskFull ? diskFull(error) : error;
  }

  /**
   * It has no background processes, so nothing else frees dead rows, or bounds the log and what a
   * crash leaves to replay.
   */
  async tidy({ wasBulk }: { wasBulk: boolean }): Promise<void> {
    if (wasBulk) await this.pool.query('VACUUM');
    await this.pool.query('CHECKPOINT');
    this.tidiedAt = performance.now();
  }

  get isTidyDue(): boolean {
    return performance.now() - this.tidiedAt > TIDY_EVERY_MS;
  }

  async stop(): Promise<void> {
    await this.pool.end();
    const thread = await this.thread?.catch(() => undefined);
    thread?.worker.postMessage('stop');
    await thread?.ended;
    this.socket.remove();
  }

  private startThread(): Promise<Thread> {
    this.socket.remove();
    this.socket.prepare();
    const folder = join(this.dataFolder, 'database');
    const worker = new Worker(packageFile('dist/store/embedded-worker.js'), {
      workerData: { folder, socketPath: this.socket.path },
      execArgv: [],
    });
    let cause: unknown = new Error('PostgreSQL stopped while it was starting.');
    worker.on('error', (error) => {
      cause = error;
    });
    const ended = new Promise((resolve) => worker.once('exit', resolve));
    return new Promise((resolve, reject) => {
      worker.once('message', () => resolve({ worker, ended }));
      worker.once('exit', () => {
        this.thread = undefined;
        this.socket.remove();
        const reason = cause instanceof Error ? cause.message : JSON.stringify(cause);
        const message = `The embedded database in ${this.dataFolder} could not be opened: ${reason}`;
        reject(this.isDiskFull ? diskFull(cause) : storeFailed(message, cause));
        rmSync(`${folder}.new`, { recursive: true, force: true });
      });
    });
  }
}

/** The caller must own the folder: two processes would lose each other's writes. */
export async function startEmbedded(
  dataFolder: string,
  socketName = randomBytes(8).toString('hex'),
): Promise<Embedded> {
  const engine = new Embedded(dataFolder, socketName);
  await engine.ready();
  return engine;
}
