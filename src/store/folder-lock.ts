// One process owns a data folder. A claim is a file that names a listening socket, so a crash releases it:
// nobody answers any more. Each contender claims first and looks for rivals second, so two can never both win.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { storeFailed } from './errors.js';
import { PrivateSocket } from './sockets.js';

const CLAIM = '.claim';

export interface FolderLock {
  /** For the embedded database's socket, so that whoever clears this claim clears that too. */
  readonly databaseSocketName: string;
  /** Who talks to other processes that connect. Until it is set, they are hung up on. */
  onVisitor: ((socket: Socket) => void) | undefined;
  release(): void;
}

/** Either the lock, or a connection to the process that has it or wants it. */
export type LockAttempt = { lock: FolderLock } | { rival: Socket };

function removeClaim(runFolder: string, name: string): void {
  rmSync(join(runFolder, name + CLAIM), { force: true });
  new PrivateSocket(runFolder, name).remove();
  new PrivateSocket(runFolder, `${name}db`).remove();
}

async function findRival(runFolder: string, ownName?: string): Promise<Socket | undefined> {
  for (const file of readdirSync(runFolder)) {
    const name = file.slice(0, -CLAIM.length);
    if (!file.endsWith(CLAIM) || name === ownName) continue;
    const socket = connect(new PrivateSocket(runFolder, name).path);
    try {
      await once(socket, 'connect');
      return socket.on('error', () => socket.destroy());
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A reset means that the claim is being given up at this moment.
      if (code !== 'ECONNREFUSED' && code !== 'ENOENT' && code !== 'ECONNRESET') throw error;
      removeClaim(runFolder, name);
    }
  }
  return undefined;
}

async function claim(runFolder: string): Promise<LockAttempt> {
  const name = randomBytes(8).toString('hex');
  const socket = new PrivateSocket(runFolder, name);
  const server = createServer((visitor) => {
    visitor.on('error', () => visitor.destroy());
    if (lock.onVisitor) lock.onVisitor(visitor);
    else visitor.destroy();
  });
  const lock: FolderLock = {
    databaseSocketName: `${name}db`,
    onVisitor: undefined,
    release(): void {
      server.close();
      removeClaim(runFolder, name);
    },
  };
  try {
    socket.prepare();
    await once(server.listen(socket.path), 'listening');
    writeFileSync(join(runFolder, name + CLAIM), `${process.pid}\n`);
    const rival = await findRival(runFolder, name);
    if (!rival) return { lock };
    lock.release();
    return { rival };
  } catch (error) {
    lock.release();
    throw error;
  }
}

export async function tryLockFolder(dataFolder: string): Promise<LockAttempt> {
  const runFolder = join(dataFolder, 'run');
  try {
    mkdirSync(runFolder, { recursive: true, mode: 0o700 });
    const rival = await findRival(runFolder);
    return rival ? { rival } : await claim(runFolder);
  } catch (error) {
    const reason = (error as Error).message;
    throw storeFailed(`The data folder ${dataFolder} can't be used (${reason}). UNMORPH_DATA names another.`);
  }
}
