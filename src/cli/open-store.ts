import { setTimeout as sleep } from 'node:timers/promises';
import { connectServices, type Services } from '../services.js';
import type { Settings } from '../settings.js';
import { Database } from '../store/database.js';
import { type FolderLock, tryLockFolder } from '../store/folder-lock.js';
import { greet, type Owner } from './forwarding.js';
import type { Terminal } from './terminal.js';

export interface OpenStore {
  readonly services: Services;
  /** Undefined on PostgreSQL, which any number of processes share. */
  readonly lock: FolderLock | undefined;
  close(): Promise<void>;
}

const SAY_WAITING_AFTER_TRIES = 10;

async function lockOrOwner(folder: string, terminal: Terminal): Promise<FolderLock | Owner> {
  for (let tries = 1; ; tries += 1) {
    const attempt = await tryLockFolder(folder);
    const outcome = 'lock' in attempt ? attempt.lock : await greet(attempt.rival);
    if (outcome) return outcome;
    if (tries === SAY_WAITING_AFTER_TRIES)
      terminal.err(`Waiting for another unmorph command to finish with ${folder}\n`);
    // At random, so that two contenders who both stood back don't meet again.
    await sleep(50 + Math.random() * 200, undefined, { signal: terminal.signal });
  }
}

/** Opens the database, or finds the server that has the embedded one open. */
export async function openStore(
  { drafting, databaseUrl, dataFolder }: Settings,
  terminal: Terminal,
): Promise<OpenStore | { owner: Owner }> {
  const opened = (database: Database, lock?: FolderLock): OpenStore => ({
    services: {
      ...connectServices(database, (error) => terminal.err(`The catalog is behind the database for now: ${error}\n`)),
      drafting,
    },
    lock,
    close: () => database.close().finally(() => lock?.release()),
  });
  if (databaseUrl) return opened(await Database.open({ url: databaseUrl }));
  const lock = await lockOrOwner(dataFolder, terminal);
  if ('url' in lock) return { owner: { ...lock, run: (args, typedAt) => lock.run(args, { ...typedAt, drafting }) } };
  try {
    return opened(await Database.open({ folder: dataFolder, lock }), lock);
  } catch (error) {
    lock.release();
    throw error;
  }
}
