// Times the import and takes its peak memory: npm run build && node bench/import.mjs
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createWriteStream, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { createGzip, gunzipSync } from 'node:zlib';
import pg from 'pg';
import { startPostgres } from '../test/support/postgres.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const shared = process.env.UNMORPH_TEST_SHARED ?? here('../../shared');
const [cardsFile, rulingsFile] = ['oracle-cards', 'rulings'].map((name) => `${shared}/data/scryfall/${name}.jsonl.gz`);
const scratch = mkdtempSync(join(tmpdir(), 'unmorph-bench-'));
const PRINT_USAGE = `data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))`;

function measure(what, env, files) {
  const started = performance.now();
  const output = execFileSync(
    process.execPath,
    ['--import', PRINT_USAGE, here('../dist/cli/main.js'), 'import', '--json', ...files],
    {
      env: { ...process.env, DATABASE_URL: '', ...env },
      encoding: 'utf8',
      stdio: 'pipe',
    },
  );
  const seconds = (performance.now() - started) / 1000;
  const [{ printings, rulings }, { maxRSS }] = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  console.log(
    `${what}: ${printings.added} printings and ${rulings.added} rulings in ${seconds.toFixed(1)} s, peak ${Math.round(maxRSS / 1024)} MB`,
  );
}

/** The corpus with each card printed this many times, in an order that scatters them as Scryfall's files do. */
async function reprints(times) {
  const cards = gunzipSync(readFileSync(cardsFile)).toString().trim().split('\n');
  const path = join(scratch, `reprints-${times}.jsonl.gz`);
  function* rows() {
    for (let round = 0; round < times; round += 1)
      for (const line of cards) {
        const card = JSON.parse(line);
        const id = createHash('md5')
          .update(`${card.id}${round}`)
          .digest('hex')
          .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
        yield `${JSON.stringify({ ...card, id, set: `${card.set}${round}` })}\n`;
      }
  }
  await pipeline(rows, createGzip({ level: 1 }), createWriteStream(path));
  return path;
}

const postgres = await startPostgres();
try {
  const runs = [
    ['corpus', [cardsFile, rulingsFile]],
    ['printings x1', [await reprints(1)]],
    ['printings x10', [await reprints(10)]],
  ];
  for (const [index, [what, files]] of runs.entries()) {
    measure(`Embedded, ${what}`, { UNMORPH_DATA: join(scratch, `data${index}`) }, files);
    if (!postgres) continue;
    const admin = new pg.Pool({ connectionString: postgres.url });
    await admin.query(`CREATE DATABASE run${index}`).finally(() => admin.end());
    measure(`PostgreSQL, ${what}`, { DATABASE_URL: postgres.url.replace(/postgres$/, `run${index}`) }, files);
  }
} finally {
  await postgres?.stop();
  rmSync(scratch, { recursive: true });
}
