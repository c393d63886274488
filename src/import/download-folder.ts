// A killed sync can't delete its downloads, so each folder is named for its process, and others delete it once that
// is gone.
import { randomBytes } from 'node:crypto';
import { lstat, mkdtemp, readdir, rm } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { digestOf } from '../records/digest.js';

const PREFIX = 'unmorph-sync-';
/** Containers may share the folder, and each has process numbers of its own. */
const MACHINE = digestOf(hostname()).replace(/[-_]/g, '');
/** In a container, every run may get the same process number. */
const RUN = randomBytes(4).toString('hex');
const SURELY_ABANDONED_MS = 24 * 60 * 60 * 1000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

async function isAbandoned(name: string): Promise<boolean> {
  const [machine, pid, run] = name.slice(PREFIX.length).split('-');
  if (machine === MACHINE && (Number(pid) === process.pid ? run !== RUN : !isRunning(Number(pid)))) return true;
  return Date.now() - (await lstat(join(tmpdir(), name))).mtimeMs > SURELY_ABANDONED_MS;
}

/** What can't be deleted, such as another user's, is left. */
export async function removeAbandonedDownloads(): Promise<void> {
  const names = (await readdir(tmpdir()).catch(() => [])).filter((name) => name.startsWith(PREFIX));
  await Promise.allSettled(
    names.map(async (name) => (await isAbandoned(name)) && rm(join(tmpdir(), name), { recursive: true, force: true })),
  );
}

export async function withDownloadFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  await removeAbandonedDownloads();
  const folder = await mkdtemp(join(tmpdir(), `${PREFIX}${MACHINE}-${process.pid}-${RUN}-`));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
