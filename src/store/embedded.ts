import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import pg from 'pg';
import { packageFile } from '../package-files.js';
import { StoreError } from './errors.js';
import { PrivateSocket } from './sockets.js';

export interface Engine {
  readonly pool: pg.Pool;
  stop(): Promise<void>;
}

/** pg would derive a socket's path from host and port, which can't name ours. */
function socketTo(path: string): Socket {
  const socket = new Socket();
  const connect = socket.connect.bind(socket);
  return Object.assign(socket, { connect: (): Socket => connect(path) });
}

/** Starts PGlite in a data folder. The caller must own the folder: two processes would lose each other's writes. */
export async function startEmbedded(dataFolder: string, socketName = randomBytes(8).toString('hex')): Promise<Engine> {
  const socket = new PrivateSocket(join(dataFolder, 'run'), socketName);
  socket.prepare();
  const worker = new Worker(packageFile('dist/store/embedded-worker.js'), {
    workerData: { folder: join(dataFolder, 'database'), socketPath: socket.path },
    execArgv: [],
  });
  try {
    await once(worker, 'message');
  } catch (error) {
    socket.remove();
    const reason = error instanceof Error ? error.message : JSON.stringify(error);
    throw new StoreError(`The embedded database in ${dataFolder} could not be opened: ${reason}`, { cause: error });
  }
  // PGlite is one session, so a second connection would run inside the first one's transaction.
  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: () => socketTo(socket.path),
  });
  return {
    pool,
    async stop(): Promise<void> {
      await pool.end();
      worker.postMessage('stop');
      await once(worker, 'message');
      await worker.terminate();
      socket.remove();
    },
  };
}
