// npm run bench [-- PART…]. docs/performance.md says what each part measures.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { keptFolder } from '../test/support/kept.js';
import { dropStoresOf, startPostgres } from '../test/support/postgres.js';

const PARTS = {
  prepare: 'serving/prepare.mjs',
  uncached: 'serving/uncached.mjs',
  start: 'serving/start.mjs',
  'second-day': 'serving/second-day.mjs',
  queue: 'serving/queue.mjs',
  floods: 'serving/floods.mjs',
  compare: 'serving/compare.mjs',
  soak: 'serving/soak.mjs',
  scale: 'serving/scale.mjs',
  delays: 'serving/delays.mjs',
  import: 'import.mjs',
  notes: 'notes.mjs',
  sync: 'sync.mjs',
  names: 'names.mjs',
  ask: 'ask.mjs',
  judge: 'judge.mjs',
  drafts: 'drafts.mjs',
  suggestions: 'suggestions.mjs',
};
const USUAL = ['uncached', 'start', 'second-day', 'queue', 'floods', 'compare', 'soak'];

const parts = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
const unknown = parts.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) {
  console.error(`Expected one of ${Object.keys(PARTS).join(', ')}; found "${unknown}".`);
  process.exit(1);
}

// The parts of one run share a PostgreSQL and what they prepare, even if nothing is to outlive the run.
const { env } = process;
const keeps = Boolean(env.UNMORPH_TEST_KEEP);
const postgres = env.UNMORPH_TEST_DATABASE_URL ? undefined : await startPostgres();
if (postgres) env.UNMORPH_TEST_DATABASE_URL = postgres.url;
env.UNMORPH_TEST_KEEP ||= `bench${process.pid}`;

const stopping = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
for (const part of parts) {
  if (stopping.signal.aborted) break;
  if (parts.length > 1) console.log(`\n## ${part}\n`);
  const script = fileURLToPath(new URL(PARTS[part], import.meta.url));
  const child = spawn(process.execPath, ['--expose-gc', script], { stdio: 'inherit' });
  stopping.signal.onabort = () => child.kill();
  const [code] = await once(child, 'close');
  if (code !== 0) process.exitCode = 1;
}
if (!keeps) await dropStoresOf(keptFolder(), postgres ? undefined : env.UNMORPH_TEST_DATABASE_URL);
postgres?.stop();
