// Installs the last commit in each way that users do. It needs the npm registry, so it is no part of `npm test`.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { checkRulesImport, checkServer } from './installed.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'unmorph-release-'));
const clone = join(scratch, 'clone');
const gitUrl = `git+${pathToFileURL(clone)}`;
// `npm run` hands this project's own settings down, and a user's shell has none of them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_|global_)?prefix)/.test(name)),
);
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function serve(cwd, command, ...args) {
  const settings = { PORT: '0', DATABASE_URL: '', UNMORPH_DATA: mkdtempSync(join(scratch, 'data-')) };
  return checkServer(spawn(command, args, { cwd, env: { ...env, ...settings } }));
}

async function installInProject(source) {
  const project = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', source);
  await serve(project, 'node_modules/.bin/unmorph', 'serve');
  checkRulesImport(project);
}

async function installGlobally(source) {
  const prefix = join(scratch, 'global');
  mkdirSync(prefix);
  run(scratch, 'npm', 'install', '--global', '--install-links', '--prefix', prefix, source);
  await serve(scratch, join(prefix, 'bin/unmorph'), 'serve');
}

const checks = {
  '`npm start` in a fresh clone': () => serve(clone, 'npm', 'start'),
  'Installed from `npm pack`': () => installInProject(join(clone, run(clone, 'npm', 'pack', '--silent').trim())),
  'Installed from a git address': () => installInProject(gitUrl),
  'Installed globally from a git address': () => installGlobally(gitUrl),
};

try {
  run(scratch, 'git', 'clone', fileURLToPath(new URL('..', import.meta.url)), clone);
  for (const [what, check] of Object.entries(checks)) {
    try {
      await check();
      console.log(`${what}: works`);
    } catch (error) {
      console.log(`${what}: FAILED\n${error.message}`);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
