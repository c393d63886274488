import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { chunks } from '../runtime/collections.js';

const FILES_AT_ONCE = 32;

async function flush(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

/** Makes a folder's entries, or everything under it, outlast a power cut. Windows can't flush through a reader. */
export async function flushToDisk(folder: string, { recursive = false } = {}): Promise<void> {
  if (process.platform === 'win32') return;
  for (const names of chunks(recursive ? await readdir(folder, { recursive }) : [], FILES_AT_ONCE))
    await Promise.all(names.map((name) => flush(join(folder, name))));
  await flush(folder);
}
