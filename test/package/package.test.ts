// What `npm pack` makes, beside only the libraries that it declares. `npm run release:check` installs it for real.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { checkRulesImport, checkServer } from '../../scripts/installed.mjs';
import { scratchFolder } from '../support/stores.js';
import { projectPath } from '../support/unmorph.js';

const project = scratchFolder();
const installed = join(project, 'node_modules/unmorph');
const manifest = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));
let packed: string[];

beforeAll(() => {
  const pack = ['pack', '--json', '--ignore-scripts', '--pack-destination', project];
  const [{ filename, files }] = JSON.parse(execFileSync('npm', pack, { cwd: projectPath(''), encoding: 'utf8' }));
  packed = files.map(({ path }) => path);
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', join(project, filename), '-C', installed, '--strip-components=1']);
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(projectPath(`node_modules/${name}`), link);
  }
});

test('holds no source, test or build stamp [slow]', () => {
  expect(packed).toContain('LICENSE');
  expect(packed.filter((path) => /^(src|test|bench|scripts)\/|\/\./.test(path))).toEqual([]);
});

test('serves the API and the web app [slow]', async () => {
  const env = { ...process.env, PORT: '0', DATABASE_URL: '', UNMORPH_DATA: join(project, 'data') };
  const server = spawn(join(installed, manifest.bin.unmorph), ['serve'], { cwd: project, env });
  await expect(checkServer(server)).resolves.toBeUndefined();
});

test('gives unmorph/rules, with its types [slow]', () => {
  expect(() => checkRulesImport(project)).not.toThrow();
});
