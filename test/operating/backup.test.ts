import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import pg from 'pg';
import { elks } from '../support/publisher-files.js';
import { sheetOf, textsOf } from '../support/sheets.js';
import { createStore, hasPostgres, type Kind, sql } from '../support/stores.js';
import { butForLogId, tablesOf } from '../support/tables.js';
import type { Team } from '../support/team.js';
import { doTeamWork } from '../support/team-work.js';
import { describeOnBoth, InProcess, projectPath, QUICKEST, type Unmorph } from '../support/unmorph.js';
import { eventually } from '../support/waiting.js';

let source: Unmorph;
let team: Team;
let backup: string;
let original: Record<string, any[]>;

beforeAll(async () => {
  source = await InProcess.create(QUICKEST);
  team = await doTeamWork(source);
  await source.stop();
  backup = join(source.folder, 'all.backup');
  await source.json('backup', backup);
  original = await tablesOf(source.store);
});
afterAll(() => source.remove());

const made: Unmorph[] = [];
const fresh = async (kind: Kind) => made[made.push(await InProcess.create(kind)) - 1];
afterEach(() => Promise.all(made.splice(0).map((unmorph) => unmorph.remove())));

const backupLines = () => gunzipSync(readFileSync(backup)).toString().trimEnd().split('\n');

/** With the checksum that its lines call for. */
function sealed(lines: string[]) {
  const text = `${lines.join('\n')}\n`;
  return `${text}${JSON.stringify({ sha256: createHash('sha256').update(text).digest('hex') })}\n`;
}

test('the work that is backed up here fills every table, so one that is left out would show', () => {
  expect(Object.keys(original).filter((name) => original[name].length === 0)).toEqual([]);
  expect(Object.keys(original).length).toBeGreaterThan(15);
});

test('a backup of the wrong, empty database is refused, however often, and leaves the good file', async () => {
  const wrong = new InProcess(await createStore(QUICKEST));
  made.push(wrong);
  const good = wrong.file('good.backup', readFileSync(backup));
  for (let night = 0; night < 2; night += 1)
    expect(await wrong.run('backup', good)).toMatchObject({ code: 1, stderr: expect.stringContaining('is empty') });
  expect(readFileSync(good).equals(readFileSync(backup))).toBe(true);
});

test("the starter data doesn't replace a fuller backup of another database, unless it is told to", async () => {
  const wrong = await fresh(QUICKEST);
  // Test databases are copies of one, so this one needs a history of its own.
  await wrong.json('backup', 'own');
  await wrong.json('restore', 'own');
  const good = wrong.file('good.backup', readFileSync(backup));
  expect(await wrong.run('backup', good)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/good.backup: .*another database.*holds more.*DATABASE_URL.*--replace/),
  });
  expect(readFileSync(good).equals(readFileSync(backup))).toBe(true);
  expect(readdirSync(wrong.folder).sort()).toEqual(['good.backup', 'own']);
  expect(await wrong.run('backup', good, '--replace')).toMatchObject({ code: 0 });
  expect(await wrong.run('backup', good)).toMatchObject({ code: 0 });
});

test('a token that was revoked after the backup stays revoked, and the restore says so', async () => {
  const unmorph = await fresh(QUICKEST);
  await unmorph.json('restore', backup);
  await unmorph.json('token', 'revoke', 'reviewer');
  const { stdout } = await unmorph.run('restore', backup, '--replace');
  expect(stdout).toMatch(/stay revoked: reviewer\.\nTokens that work: admin/);
  await unmorph.serve();
  const holderOf = async (token) => (await unmorph.graphql('{ me { name } }', {}, token)).data?.me?.name;
  expect([await holderOf(team.reviewer), await holderOf(team.admin)]).toEqual([undefined, 'admin']);
});

test('a backup goes into the embedded database and back, equal in every table [slow]', async () => {
  const [there, back] = [await fresh('embedded'), await fresh(QUICKEST)];
  await there.json('restore', backup);
  const restored = await tablesOf(there.store);
  expect(butForLogId(restored)).toEqual(butForLogId(original));
  expect(restored.installation[0].log_id).not.toBe(original.installation[0].log_id);

  const { rows } = await there.json('backup', 'plain.jsonl');
  expect(rows).toEqual(Object.fromEntries(Object.entries(original).map(([name, all]) => [name, all.length])));
  const withCrlf = readFileSync(join(there.folder, 'plain.jsonl'), 'utf8').replaceAll('\n', '\r\n');
  await back.json('restore', back.file('copied', `\uFEFF${withCrlf}`));
  expect(butForLogId(await tablesOf(back.store))).toEqual(butForLogId(original));
});

describeOnBoth('a later release', (kind) => {
  test("takes this one's backup through its new migration [slow]", async () => {
    const { folder, store } = await fresh(kind);
    const { files } = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));
    for (const name of ['package.json', ...files.filter((each) => existsSync(projectPath(each)))])
      cpSync(projectPath(name), join(folder, name), { recursive: true });
    symlinkSync(projectPath('node_modules'), join(folder, 'node_modules'));
    const migration = join(folder, 'migrations/99990101000000_later');
    mkdirSync(migration);
    writeFileSync(
      join(migration, 'migration.sql'),
      `ALTER TABLE card ADD letters int; UPDATE card SET letters = length(name); ALTER TABLE card ALTER letters SET NOT NULL;`,
    );
    const env = { ...process.env, ...store.env };
    execFileSync(process.execPath, ['dist/cli/main.js', 'restore', backup], { cwd: folder, env, stdio: 'pipe' });
    const card = original.card.map((row) => ({ ...row, letters: row.name.length }));
    expect(butForLogId(await tablesOf(store))).toEqual(butForLogId({ ...original, card }));
  });
});

describeOnBoth('a running server', (kind) => {
  test("follows a restore, which replaces people's work only when told to", async () => {
    const unmorph = await (await fresh(kind)).serve();
    const edited = sheetOf('Lightform').content.replace('старых выпусках', 'прежних выпусках');
    await unmorph.import(unmorph.file('lightform.ru.txt', edited), unmorph.file('elks.jsonl', elks(2)));
    const { cursor } = await (await unmorph.fetch('/changes')).json();
    const lightform = async () => (await textsOf(unmorph, 'Lightform', 'ru')).join();

    expect(await unmorph.run('restore', backup)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/people's work \(sheet_paragraph: 2\).*--replace/),
    });
    expect(await lightform()).toContain('прежних выпусках');

    expect(await unmorph.run('restore', backup, '--replace')).toMatchObject({ code: 0 });
    await eventually(async () => expect(await textsOf(unmorph, 'Рыжик', 'ru')).toContain('Он красный.'));
    expect(await lightform()).toContain('старых выпусках');
    expect((await unmorph.fetch('/cards/named?exact=Elk 1')).status).toBe(404);
    expect((await unmorph.fetch(`/changes?cursor=${cursor}`)).status).toBe(410);
    expect(await unmorph.query('{ me { name } }', {}, team.reviewer)).toEqual({ me: { name: 'reviewer' } });

    await unmorph.import(unmorph.file('elks.jsonl', elks(2)));
    expect((await unmorph.fetch('/cards/named?exact=Elk 1')).status).toBe(200);
    expect((await unmorph.run('restore', backup)).stderr).toMatch(/comment: 1,.*glossary_entry: 1,.*token: 3/);
  });
});

test('a cut-off, damaged or foreign file is refused, and changes nothing', async () => {
  const unmorph = await fresh(QUICKEST);
  const before = await tablesOf(unmorph.store);
  const lines = backupLines();
  const [header, ...body] = lines.slice(0, -1);
  const packed = readFileSync(backup);
  const lastTable = body.findLastIndex((line) => line.startsWith('{"table"'));
  const files: [string | Uint8Array, RegExp][] = [
    [packed.subarray(0, packed.length - 20), /is cut off/],
    [`${lines.slice(0, -1).join('\n')}\n`, /the backup is cut off/],
    [gzipSync(lines.join('\n').replace('Он красный', 'Он зелёный')), /line \d+: .*does not match its checksum/],
    [[...lines, ...lines].join('\n'), /more after its end/],
    [elks(1), /this is not a backup/],
    [sealed([header.replace('"unmorphBackup":1', '"unmorphBackup":2'), ...body]), /Upgrade Unmorph/],
    [sealed([header.replace('"name":"2', '"name":"9'), ...body]), /migration 9.*Upgrade Unmorph/],
    [sealed([header, ...body.slice(0, lastTable)]), /lacks the table/],
    [sealed([header, ...body, body.at(-1)!]), /table \w+ cannot be stored/],
  ];
  for (const [content, reason] of files) {
    const { code, stderr } = await unmorph.run('restore', '--replace', unmorph.file('bad', content));
    expect({ code, error: stderr.trim().split('\n').at(-1) }).toEqual({
      code: 1,
      error: expect.stringMatching(new RegExp(`^error: .*bad.*${reason.source}`)),
    });
  }
  expect((await unmorph.run('import', backup)).stderr).toContain('`unmorph restore` reads');
  expect(await tablesOf(unmorph.store)).toEqual(before);
});

test('a backup is for its owner alone, and a place that cannot take it is named', async () => {
  expect(statSync(backup).mode & 0o077).toBe(0);
  expect((await source.run('backup', 'nowhere/b')).stderr).toBe('error: nowhere/b: there is no such folder.\n');
  expect((await source.run('backup', '.')).stderr).toContain('this is a folder');
});

(hasPostgres ? describe : describe.skip)('beside other users of PostgreSQL', () => {
  const WAITING = "FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'";

  /** Holds a backup up before the translations, and commits a statement at that point. */
  const backUpAround = async (unmorph: Unmorph, meanwhile: string) => {
    const url = unmorph.store.env.DATABASE_URL;
    const other = new pg.Client(url);
    await other.connect();
    await other.query('BEGIN; LOCK TABLE translation');
    const outcome = unmorph.run('backup', 'b.jsonl');
    await eventually(async () => expect(await sql(url, `SELECT ${WAITING}`)).toHaveLength(1));
    await other.query(`${meanwhile}; COMMIT`).finally(() => other.end());
    return outcome;
  };

  test("a backup shows one moment, and leaves out another program's table", async () => {
    const unmorph = await fresh('postgres');
    await unmorph.json('restore', backup);
    await sql(unmorph.store.env.DATABASE_URL, "CREATE TABLE visits AS SELECT 'theirs' AS text");
    expect(await backUpAround(unmorph, "UPDATE translation SET text = 'later'")).toMatchObject({ code: 0 });
    const text = readFileSync(join(unmorph.folder, 'b.jsonl'), 'utf8');
    expect(['Он топчет.', '"later"', '"theirs"'].map((part) => text.includes(part))).toEqual([true, false, false]);
    await unmorph.json('restore', 'b.jsonl', '--replace');
    expect((await tablesOf(unmorph.store)).visits).toEqual([{ text: 'theirs' }]);
  });

  test('a backup that fails leaves the earlier file as it was', async () => {
    const unmorph = await fresh('postgres');
    const earlier = unmorph.file('b.jsonl', 'the earlier backup');
    const cutOff = `SELECT pg_terminate_backend(pid) ${WAITING}`;
    expect(await backUpAround(unmorph, cutOff)).toMatchObject({
      code: 1,
      stderr: 'error: The database is not reachable. Try again shortly.\n',
    });
    expect([readdirSync(unmorph.folder), readFileSync(earlier, 'utf8')]).toEqual([['b.jsonl'], 'the earlier backup']);
  });
});
