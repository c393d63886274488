// PGlite runs its queries synchronously, so it gets a thread of its own.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { DURABLE_START, DurableFiles } from './embedded-files.js';
import { flushToDisk } from './flush.js';

const { folder, socketPath } = workerData as { folder: string; socketPath: string };

if (!existsSync(folder)) {
  // Made aside and then renamed, so that a crash during the first start leaves no half-made database.
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await flushToDisk(draft, { recursive: true });
  renameSync(draft, folder);
  await flushToDisk(dirname(folder));
}

// PGlite would carry on after a PANIC, with memory that no longer matches its files. Only the thread ends here.
const files = new DurableFiles(folder, () => process.exit(1));
const database = await PGlite.create({ fs: files, startParams: DURABLE_START });
// A second connection is allowed only so that the pool can replace one that has not quite closed.
const server = new PGLiteSocketServer({ db: database, path: socketPath, maxConnections: 2 });
await server.start();

parentPort?.once('message', async () => {
  await server.stop();
  await database.close();
  process.exit(0);
});
parentPort?.postMessage('ready');
