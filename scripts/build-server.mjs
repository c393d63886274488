// Compiles the server into dist, a file for a file, for worker threads and `unmorph/rules` to import.
// Types are checked apart, by `npm run typecheck`.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'esbuild';

const filesOf = (folder, ending) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((path) => path.endsWith(ending) && !path.startsWith(`web${sep}`))
    .map((path) => join(folder, path));

for (const file of filesOf('dist', '.js')) rmSync(file);
const options = { outdir: 'dist', outbase: 'src', format: 'esm', target: 'node20', charset: 'utf8', platform: 'node' };
await build({ ...options, entryPoints: filesOf('src', '.ts') });
// The command is also joined into a few files, since Node takes a second to find and load its hundreds of modules.
// They lie one folder deep, as `packageFile` expects.
await build({
  ...options,
  entryPoints: ['src/cli/main.ts'],
  chunkNames: 'joined/[name]-[hash]',
  bundle: true,
  splitting: true,
  packages: 'external',
});
