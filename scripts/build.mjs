// Installs what is missing, generates code, compiles and bundles. With --if-stale, only where the inputs changed.
// With --web-types, also generates the types of the web app's operations, which only its type check reads.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const at = (path) => join(root, path);
const readJson = (path) => JSON.parse(readFileSync(at(path), 'utf8'));

function run(command, args, options = {}) {
  try {
    execFileSync(command, args, { cwd: root, stdio: 'pipe', encoding: 'utf8', ...options });
  } catch ({ stdout, stderr, message }) {
    console.error(`${stdout ?? ''}${stderr ?? message}`);
    console.error(`The build failed at: ${[command, ...args].join(' ')}`);
    process.exit(1);
  }
}

const runTool = (script, args, env) =>
  run(process.execPath, [at(`node_modules/${script}`), ...args], { env: { ...process.env, ...env } });

const runCodegen = (config) => runTool('@graphql-codegen/cli/esm/bin.js', ['--config', config, '--errors-only']);

function needsInstall() {
  // `npm ci` would empty a linked folder, which belongs to another checkout.
  if (lstatSync(at('node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  if (!existsSync(at('node_modules/.package-lock.json'))) return true;
  const wanted = readJson('package-lock.json').packages;
  const installed = readJson('node_modules/.package-lock.json').packages;
  return Object.keys({ ...wanted[''].dependencies, ...wanted[''].devDependencies })
    .map((name) => `node_modules/${name}`)
    .some((path) => installed[path]?.version !== wanted[path].version);
}

function filesUnder(path) {
  if (!existsSync(at(path))) return [];
  if (!lstatSync(at(path)).isDirectory()) return [path];
  return readdirSync(at(path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

function step(name, { inputs, except = [], stamp, always = false }, action) {
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...inputs].flatMap(filesUnder))
    if (!except.some((folder) => file.startsWith(`${folder}/`))) hash.update(file).update(readFileSync(at(file)));
  const digest = hash.digest('hex');
  if (!always && existsSync(at(stamp)) && readFileSync(at(stamp), 'utf8') === digest) return;
  console.error(`${name}…`);
  action();
  mkdirSync(dirname(at(stamp)), { recursive: true });
  writeFileSync(at(stamp), digest);
}

export function build({ always, webTypes = false }) {
  if (needsInstall()) {
    console.error('Installing packages…');
    const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    run('npm', args, { shell: process.platform === 'win32' });
  }
  step('Generating the Prisma client', { inputs: ['prisma'], stamp: 'src/generated/.prisma-stamp' }, () =>
    // `generate` never runs the schema engine, but downloads it unless this names some file.
    runTool('prisma/build/index.js', ['generate', '--no-hints'], {
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      CHECKPOINT_DISABLE: '1',
    }),
  );
  step(
    'Generating the GraphQL types',
    { inputs: ['schema.graphql', 'codegen.mjs'], stamp: 'src/generated/.graphql-stamp' },
    () => runCodegen('codegen.mjs'),
  );
  step('Compiling', { inputs: ['src', 'tsconfig.json'], except: ['src/web'], stamp: 'dist/.stamp', always }, () => {
    run(process.execPath, ['scripts/build-server.mjs']);
    chmodSync(at(readJson('package.json').bin.unmorph), 0o755);
  });
  step('Writing the types of unmorph/rules', { inputs: ['src/rules'], stamp: 'dist/rules/.stamp' }, () =>
    runTool('typescript/bin/tsc', ['-p', 'src/rules']),
  );
  const web = { inputs: ['src/web', 'scripts/build-web.mjs'], except: ['src/web/generated'] };
  step('Bundling the web app', { ...web, stamp: 'dist/web/.stamp' }, () =>
    run(process.execPath, ['scripts/build-web.mjs']),
  );
  if (webTypes)
    step(
      "Generating the web app's types",
      { ...web, inputs: ['src/web', 'schema.graphql', 'codegen.web.mjs'], stamp: 'src/web/generated/.stamp' },
      () => runCodegen('codegen.web.mjs'),
    );
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  build({ always: !process.argv.includes('--if-stale'), webTypes: process.argv.includes('--web-types') });
