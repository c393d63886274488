// Prepared databases. Each release fills its own, with its own importer.
import { cpSync, existsSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { buildFirstRelease } from './first-release.mjs';
import { CORPUS, mtgjsonFiles, SHARED, sql } from './lab.mjs';

export const KIND_NAMES = { postgres: 'PostgreSQL', embedded: 'embedded' };
export const KINDS = process.env.BENCH_DATABASE ? [process.env.BENCH_DATABASE] : Object.keys(KIND_NAMES);
if (!Object.hasOwn(KIND_NAMES, KINDS[0])) throw new Error('BENCH_DATABASE must be postgres or embedded.');
export const RELEASES = ['first', 'current'];
export const WHOLE_LOCALES = ['ru', 'uk', 'bg'];

/** No real translation of the corpus exists. This one has the English's length, names and symbols. */
export const madeUpRussian = (english) =>
  `${english.replace(/\b[a-z]+\b/g, (word) => word.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 975)))} Конец.`;

async function translateWholeLocales(lab, env) {
  for (const locale of WHOLE_LOCALES) {
    const { token } = (await lab.command(env, 'token', 'create', '--name', locale, '--role', 'admin')).result;
    const server = await lab.startUnmorph(env);
    const headers = { authorization: `Bearer ${token}` };
    const exported = await server.text({ path: `/translations/export?locale=${locale}&format=csv`, headers });
    await server.stop();
    const rows = parse(exported, { bom: true, columns: true })
      .filter(({ translation }) => !translation)
      .map((row) => ({ ...row, translation: madeUpRussian(row.english) }));
    await lab.command(env, 'import', lab.file(`all.${locale}.csv`, stringify(rows, { header: true })), '--approve');
  }
}

async function addNotesAndRules(lab, env) {
  const rules = ['20260807_En', '20260417_En', '20260417_Zh'].map((name) => `${SHARED}/data/rules/${name}.txt`);
  await lab.command(env, 'import', ...rules);
  await lab.command(env, 'import', `${SHARED}/data/release-notes/zh-Hans`, '--locale', 'zh-Hans');
}

/** Each holds what its `base` does, and what `add` brings. */
const DATA = {
  corpus: { add: (lab, env) => lab.command(env, 'import', ...CORPUS) },
  names: { base: 'corpus', add: (lab, env) => lab.command(env, 'import', ...mtgjsonFiles()) },
  locales: { base: 'corpus', add: translateWholeLocales },
  notes: { base: 'names', add: addNotesAndRules },
};

let firstRelease;
let copies = 0;

/** What `lab.command` and `lab.startUnmorph` need to run a release. */
function programOf(lab, release) {
  if (release === 'current') return {};
  firstRelease ??= buildFirstRelease(lab.kept);
  return { BENCH_PROGRAM: firstRelease };
}

const databaseOf = ({ DATABASE_URL }) => new URL(DATABASE_URL).pathname.slice(1);

/** An installation to write to, which goes with the lab. Without `data` it is empty. */
export async function installation(lab, { data, kind, release = 'current' }) {
  const from = data && (await prepared(lab, { data, kind, release }));
  const name = `copy${copies++}`;
  const env = kind === 'postgres' ? await lab.database(name, from && databaseOf(from)) : lab.embedded(name);
  if (from && kind === 'embedded')
    cpSync(join(from.UNMORPH_DATA, 'database'), join(env.UNMORPH_DATA, 'database'), { recursive: true });
  return { ...env, ...programOf(lab, release) };
}

/** An installation to read from. It is built apart and then renamed, so that no run finds half of one. */
export async function prepared(lab, { data, kind, release = 'current' }) {
  const name = `${basename(lab.kept)}-${release}-${data}`;
  const isPostgres = kind === 'postgres';
  const env = isPostgres ? { DATABASE_URL: lab.urlOf(name) } : { UNMORPH_DATA: join(lab.kept, `${release}-${data}`) };
  const isThere = isPostgres
    ? (await sql(lab.postgresUrl, `SELECT FROM pg_database WHERE datname = '${name}'`)).rowCount > 0
    : existsSync(env.UNMORPH_DATA);
  if (!isThere) {
    const built = await installation(lab, { data: DATA[data].base, kind, release });
    console.error(`Preparing "${data}" for the ${release} release, ${KIND_NAMES[kind]}…`);
    await DATA[data].add(lab, built);
    if (isPostgres) {
      await sql(built.DATABASE_URL, 'VACUUM ANALYZE');
      await sql(lab.postgresUrl, `ALTER DATABASE "${databaseOf(built)}" RENAME TO "${name}"`);
    } else renameSync(built.UNMORPH_DATA, env.UNMORPH_DATA);
  }
  return { ...env, ...programOf(lab, release) };
}
