// Release 0.1.0, built from this repository's history.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { projectPath } from './lab.mjs';

const COMMIT = '010694e';

const lockedIn = (folder) => JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages;

function hasOurPackages(folder) {
  const [theirs, ours] = [folder, projectPath('.')].map(lockedIn);
  return Object.keys({ ...theirs[''].dependencies, ...theirs[''].devDependencies })
    .map((name) => `node_modules/${name}`)
    .every((path) => theirs[path].version === ours[path]?.version);
}

/** Returns the path of its command. Its build installs its own packages, unless ours are the same. */
export function buildFirstRelease(inside) {
  const folder = join(inside, COMMIT);
  if (!existsSync(join(folder, 'scripts'))) {
    mkdirSync(folder, { recursive: true });
    const input = execFileSync('git', ['archive', COMMIT], { cwd: projectPath('.'), maxBuffer: 2 ** 30 });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    if (hasOurPackages(folder)) symlinkSync(realpathSync(projectPath('node_modules')), join(folder, 'node_modules'));
  }
  execFileSync(process.execPath, ['scripts/build.mjs', '--if-stale'], { cwd: folder, stdio: 'inherit' });
  return join(folder, 'dist/cli/main.js');
}
