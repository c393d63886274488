// PGlite runs its queries synchronously, so it gets a thread of its own.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';

const { folder, socketPath } = workerData as { folder: string; socketPath: string };

if (!existsSync(folder)) {
  // Made aside and then renamed, so that a crash during the first start leaves no half-made database.
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}

const database = await PGlite.create(folder);
// A second connection is allowed only so that the pool can replace one that has not quite closed.
const server = new PGLiteSocketServer({ db: database, path: socketPath, maxConnections: 2 });
await server.start();

parentPort?.once('message', async () => {
  await server.stop();
  await database.close();
  parentPort?.postMessage('stopped');
});
parentPort?.postMessage('ready');
