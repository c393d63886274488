import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

// macOS allows 104 bytes and Linux 108, and a longer path is cut short without an error.
const MAX_PATH_BYTES = 100;
const ON_WINDOWS = process.platform === 'win32';

/** A local socket that only this user can reach, at a path that any process can work out from its folder and name. */
export class PrivateSocket {
  readonly path: string;

  constructor(folder: string, name: string) {
    const inFolder = join(folder, `${name}.d`, 'socket');
    if (ON_WINDOWS) this.path = `\\\\.\\pipe\\unmorph-${name}`;
    // Not os.tmpdir(): processes with different TMPDIRs must find the same socket.
    else this.path = Buffer.byteLength(inFolder) <= MAX_PATH_BYTES ? inFolder : `/tmp/unmorph-${name}/socket`;
  }

  /** Call before listening. */
  prepare(): void {
    if (ON_WINDOWS) return;
    mkdirSync(dirname(dirname(this.path)), { recursive: true, mode: 0o700 });
    // Not recursive, so that a folder that someone else made first is an error.
    mkdirSync(dirname(this.path), { mode: 0o700 });
  }

  remove(): void {
    if (!ON_WINDOWS) rmSync(dirname(this.path), { recursive: true, force: true });
  }
}
