import { randomBytes } from 'node:crypto';
import { lstat, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { badInput } from '../errors.js';
import { flushToDisk } from '../store/flush.js';

const WRITE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such folder.',
  ENOTDIR: 'there is no such folder.',
  EACCES: 'no permission to write there.',
  EROFS: 'that disk is read-only.',
  ENOSPC: 'the disk is full, so nothing was written.',
  EDQUOT: 'the disk quota is used up, so nothing was written.',
};

export type Append = (bytes: Uint8Array | string) => Promise<void>;

/** The file appears whole or not at all, and an earlier one stays until then. Only its owner can read it. */
export async function writeWholeFile(
  { path, label }: { path: string; label: string },
  write: (append: Append) => Promise<void>,
): Promise<number> {
  const explain = (error: NodeJS.ErrnoException): never => {
    throw badInput(WRITE_FAULTS[error.code ?? ''] ?? `cannot write the file (${error.message}).`, {
      file: label,
    });
  };
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile())
    throw badInput('this is a folder, a pipe or a device. Name a file.', { file: label });
  const target = existing && (await lstat(path)).isSymbolicLink() ? await realpath(path) : path;
  const draft = `${target}.${randomBytes(4).toString('hex')}.part`;
  const file = await open(draft, 'wx', 0o600).catch(explain);
  try {
    await write((bytes) => file.appendFile(bytes).catch(explain));
    await file.sync().catch(explain);
    const { size } = await file.stat();
    await file.close();
    await rename(draft, target).catch(explain);
    // Some file systems can't flush a folder, and the file is in place by now.
    await flushToDisk(dirname(target)).catch(() => undefined);
    return size;
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}
