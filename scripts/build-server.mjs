// Compiles the server into dist, a file for a file. Types are checked apart, by `npm run typecheck`.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'esbuild';

const filesOf = (folder, ending) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((path) => path.endsWith(ending) && !path.startsWith(`web${sep}`))
    .map((path) => join(folder, path));

for (const file of filesOf('dist', '.js')) rmSync(file);
await build({
  entryPoints: filesOf('src', '.ts'),
  outdir: 'dist',
  outbase: 'src',
  format: 'esm',
  target: 'node20',
  charset: 'utf8',
});
