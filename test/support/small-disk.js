// A real file system that can fill up: a tmpfs in a mount namespace of its own, which ends with its one process.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unprivilegedUser } from './postgres.js';

const { uid, gid } = unprivilegedUser();
// Others reach the mount through the process, so it belongs to the user that PostgreSQL runs as.
const [FLAGS, AS_USER] = uid ? ['-m', `setpriv --reuid=${uid} --regid=${gid} --clear-groups`] : ['-rm', ''];

export const hasSmallDisks = spawnSync('unshare', [FLAGS, 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir()]).status === 0;

export async function smallDisk(megabytes) {
  const mountPoint = mkdtempSync(join(tmpdir(), 'unmorph-disk-'));
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && exec ${AS_USER} sh -c 'echo mounted; exec cat'`;
  const holder = spawn('unshare', [FLAGS, 'sh', '-c', script, mountPoint]);
  await once(holder.stdout, 'data');
  const path = `/proc/${holder.pid}/root${mountPoint}`;
  const filler = join(path, 'filler');
  return {
    path,
    fill({ leaveBytes = 0 } = {}) {
      rmSync(filler, { force: true });
      const { bavail, bsize } = statfsSync(path);
      writeFileSync(filler, Buffer.alloc(bavail * bsize - leaveBytes));
    },
    free: () => rmSync(filler),
    remove() {
      holder.stdin.end();
      rmdirSync(mountPoint);
    },
  };
}
