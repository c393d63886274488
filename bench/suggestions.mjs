// Times a team's work with the whole corpus translated, over HTTP: npm run bench -- suggestions
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';

const SAMPLES = 500;
const TARGET_MS = 50;
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const shared = process.env.UNMORPH_TEST_SHARED ?? here('../../shared');
const scratch = mkdtempSync(join(tmpdir(), 'unmorph-bench-'));
const main = here('../dist/cli/main.js');
const env = { ...process.env, DATABASE_URL: '', UNMORPH_DATA: join(scratch, 'data'), PORT: '0', HOST: '127.0.0.1' };

const unmorph = (...args) =>
  execFileSync(process.execPath, [main, ...args], { env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });

/** No real translation of the corpus exists. This one has the English's length, names and symbols. */
const madeUpRussian = (english) =>
  `${english.replace(/\b[a-z]+\b/g, (word) => word.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 975)))} Конец.`;

async function timed(work) {
  const started = performance.now();
  const result = await work();
  return { result, ms: performance.now() - started };
}

async function measure(what, items, work) {
  const times = [];
  for (const item of items) times.push((await timed(() => work(item))).ms);
  const [first] = times;
  const at = (share) => times.sort((a, b) => a - b)[Math.floor(times.length * share)];
  const figures = `median ${at(0.5).toFixed(1)} ms, p95 ${at(0.95).toFixed(1)} ms, first ${first.toFixed(0)} ms`;
  console.log(`${what}: ${figures}, of ${times.length}`);
  return at(0.5);
}

function addressOf(server) {
  return new Promise((resolve, reject) => {
    let log = '';
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (text) => {
        log += text;
        const url = /serving at (\S+)\n/.exec(log)?.[1];
        if (url) resolve(url);
      });
    server.once('close', () => reject(new Error(log)));
  });
}

let server;
try {
  unmorph('import', ...['oracle-cards', 'rulings'].map((name) => `${shared}/data/scryfall/${name}.jsonl.gz`));
  server = spawn(process.execPath, [main, 'serve'], { env });
  const url = await addressOf(server);
  const token = unmorph('token', 'create', '--name', 'bench', '--role', 'reviewer').trim();
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const ask = async (query, variables) => {
    const reply = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await reply.json();
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  };

  const exported = await timed(() => unmorph('export', '--locale', 'ru', '--format', 'csv'));
  const rows = parse(exported.result, { bom: true, columns: true }).filter(({ translation }) => !translation);
  const file = join(scratch, 'rulings.ru.csv');
  const translated = rows.map((row) => ({ ...row, translation: madeUpRussian(row.english) }));
  writeFileSync(file, stringify(translated, { header: true }));
  const imported = await timed(() => JSON.parse(unmorph('import', file, '--approve', '--json')));
  console.log(`Export as CSV: ${(exported.ms / 1000).toFixed(1)} s`);
  console.log(`Import of ${imported.result.approvedTranslations} translations: ${(imported.ms / 1000).toFixed(1)} s`);

  // Ids are hashes, so the first ones are a fair sample.
  const sample = translated.toSorted((a, b) => (a.id < b.id ? -1 : 1)).slice(0, SAMPLES);
  let answered = 0;
  const median = await measure('Suggestions', sample, async ({ id }) => {
    const query = 'query ($id: ID!) { passage(id: $id) { suggestions(locale: "ru") { text score nameSwapped } } }';
    answered += Number((await ask(query, { id })).passage.suggestions.length > 0);
  });
  console.log(
    `${answered} of ${SAMPLES} passages have a suggestion. Target of ${TARGET_MS} ms: ${median <= TARGET_MS ? 'met' : 'MISSED'}`,
  );
  await measure('A page of the queue', Array(20).fill(), () =>
    ask('{ translationQueue(locale: "ru") { totalCount nodes { passage { english } translation { text } } } }'),
  );
  await measure('Save and approve', sample.slice(0, 100), ({ id, translation }) =>
    ask('mutation ($input: SaveTranslationInput!) { saveTranslation(input: $input) { __typename } }', {
      input: { passageId: id, locale: 'ru', text: `${translation} Ещё.`, baseVersion: 1, approve: true },
    }),
  );
} finally {
  if (server?.kill()) await once(server, 'close');
  rmSync(scratch, { recursive: true });
}
