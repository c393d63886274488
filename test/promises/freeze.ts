// `npm run release:freeze` runs this, and `npm test` does not. It stores what later releases must keep working.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { readMigrations } from '../../src/store/migrate.js';
import { canStartPostgres, postgresProgram } from '../support/postgres.js';
import { SHEETS } from '../support/sheets.js';
import { createStore, scratchFolder } from '../support/stores.js';
import { doTeamWork } from '../support/team-work.js';
import { projectPath, Unmorph } from '../support/unmorph.js';
import { offerOf, RELEASES } from './release.js';

const { version } = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));

const cardQuery = (name: string) => `{ card(name: "${name}") { id name names { text locale printed } oracleText
  english: rulings { id date text source }
  russian: rulings(locale: "ru") { id text locale passage { id
    comments(locale: "ru") { author text }
    translation(locale: "ru") { state version history { text author savedAt reviews { decision reviewer note } } } } } } }`;

const QUERIES = [
  '{ stats { cards rulings passages } me { name role locales } }',
  '{ sheets(locale: "ru") { title paragraphs { id date text } } sheetUploads(locale: "ru") { author text } }',
  ...['Рыжик', 'Roter Elch', 'Синий лось', ...SHEETS.map(({ title }) => title)].map(cardQuery),
];

const outputOf = (program: string, ...args: string[]) => execFileSync(program, args, { maxBuffer: 2 ** 30 });
const packed = (content: Uint8Array | string) =>
  brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 } });

test(`release ${version} is frozen`, async () => {
  const target = join(RELEASES, version);
  if (existsSync(target)) throw new Error(`${target} exists. Raise the version, or delete it if it never went out.`);
  if (!canStartPostgres) throw new Error('Freezing needs PostgreSQL, for its pg_dump.');
  const draft = scratchFolder();
  const save = (file: string, content: Uint8Array | string) => writeFileSync(join(draft, file), content);
  const saveJson = (file: string, value: object) => save(file, `${JSON.stringify(value, null, 1)}\n`);

  const embedded = new Unmorph(await createStore('embedded'));
  try {
    const { reviewer } = await doTeamWork(embedded);
    const answers = [];
    for (const query of QUERIES) answers.push({ query, data: await embedded.query(query, {}, reviewer) });
    // The token opens nothing but these made-up databases.
    saveJson('answers.json', { token: reviewer, answers });
    for (const [file, text] of Object.entries(await offerOf(embedded))) save(file, text);
    await embedded.json('backup', join(draft, 'backup.jsonl.gz'));
  } finally {
    expect(await embedded.stop()).toBe(0);
  }
  save('embedded.tar.br', packed(outputOf('tar', '-cf', '-', '-C', embedded.store.env.UNMORPH_DATA, 'database')));

  const postgres = new Unmorph(await createStore('postgres'));
  await postgres.json('restore', join(draft, 'backup.jsonl.gz'));
  const dump = outputOf(postgresProgram('pg_dump'), '--inserts', '--no-owner', postgres.store.env.DATABASE_URL);
  // Only psql knows these commands.
  save('postgres.sql.br', packed(dump.toString().replace(/^\\(un)?restrict .*\n/gm, '')));

  saveJson(
    'migrations.json',
    readMigrations().map(({ name, checksum }) => ({ name, checksum })),
  );
  cpSync(draft, target, { recursive: true });
});
