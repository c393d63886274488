// npm run bench [-- PART]. docs/performance.md says what each part measures.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const PARTS = {
  compare: 'serving/compare.mjs',
  scale: 'serving/scale.mjs',
  soak: 'serving/soak.mjs',
  delays: 'serving/delays.mjs',
  import: 'import.mjs',
  names: 'names.mjs',
  judge: 'judge.mjs',
  suggestions: 'suggestions.mjs',
};

const [part = 'compare'] = process.argv.slice(2);
if (Object.hasOwn(PARTS, part)) {
  const script = fileURLToPath(new URL(PARTS[part], import.meta.url));
  process.exitCode = spawnSync(process.execPath, ['--expose-gc', script], { stdio: 'inherit' }).status ?? 1;
} else {
  console.error(`Expected one of ${Object.keys(PARTS).join(', ')}; found "${part}".`);
  process.exitCode = 1;
}
