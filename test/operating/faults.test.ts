// Kills the server or the database at seeded moments, while a reviewer saves and an import runs.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { canStartPostgres, startPostgres } from '../support/postgres.js';
import { elkRulings, elks } from '../support/publisher-files.js';
import { rulingsOf } from '../support/sheets.js';
import { createStore, storeAt } from '../support/stores.js';
import { tablesOf } from '../support/tables.js';
import { Team } from '../support/team.js';
import { Unmorph } from '../support/unmorph.js';
import { eventually, heard, outcomeOf } from '../support/waiting.js';

/** For each kind of kill. UNMORPH_TEST_FAULTS asks for more. */
const MOMENTS = Number(process.env.UNMORPH_TEST_FAULTS || 15);
const CARDS_PER_IMPORT = 20;
const TIME_LIMIT = 60_000 + MOMENTS * 30_000;

const SAVE = `mutation ($input: SaveTranslationInput!) { saveTranslation(input: $input) { ... on Translation { version } } }`;

interface Fault {
  strike(importer: { kill(signal: NodeJS.Signals): unknown }): Promise<unknown>;
  recover(): unknown;
}

const cleanUps: (() => unknown)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

const draft = (version: number) => `Правка номер ${version}.`;

/** Saves one version after another until a save fails. Returns the last that was acknowledged. */
async function saveUntilFailure({ unmorph, reviewer }: Team, passageId: string) {
  for (let saved = 0; ; saved += 1) {
    const input = { passageId, locale: 'ru', text: draft(saved + 1), baseVersion: saved, approve: true };
    const reply = await unmorph.graphql(SAVE, { input }, reviewer).catch(() => undefined);
    if (reply?.errors) expect(reply.errors).toMatchObject([{ message: expect.stringContaining('Try again shortly') }]);
    if (!reply || reply.errors) return saved;
    expect(reply.data.saveTranslation).toEqual({ version: saved + 1 });
  }
}

async function startImport(unmorph: Unmorph, name: string) {
  const importer = unmorph.spawn(
    'import',
    unmorph.file('cards.jsonl', elks(CARDS_PER_IMPORT, name)),
    unmorph.file('rulings.jsonl', elkRulings(CARDS_PER_IMPORT, name)),
  );
  const outcome = outcomeOf(importer);
  // Said from inside its transaction.
  await heard(importer.stderr, 'Reading');
  return { importer, outcome };
}

async function suffer(unmorph: Unmorph, count: number, seed: number, fault: Fault) {
  cleanUps.push(() => unmorph.stop('SIGKILL'));
  const team = await new Team().join(await unmorph.serve());
  await team.publish({ Target: Array.from({ length: count }, (_, round) => `Text number ${round}.`) });
  const passages = (await rulingsOf(unmorph, 'Target')).map(({ passage }) => passage.id);
  const stats = async () => (await unmorph.query('{ stats { cards rulings } }')).stats;
  const rounds = [];
  // How long an import takes to commit here. It is learnt from the kills, so about half come before that.
  let commitMs = 200;

  const fractions = fc.sample(fc.noBias(fc.integer({ min: 0, max: 1000 })), { seed, numRuns: count });
  for (const [round, fraction] of fractions.entries()) {
    const before = await stats();
    const { importer, outcome } = await startImport(unmorph, `Round ${round} elk`);
    const saving = saveUntilFailure(team, passages[round]);
    await sleep((fraction / 500) * commitMs);
    await fault.strike(importer);
    const [acknowledged, { code, stderr }] = await Promise.all([saving, outcome]);
    if (code === 1) expect(stderr).toMatch(/\nerror: [^\n]*(not reachable|whole or not at all)[^\n]*\n$/);
    await fault.recover();

    const { history = [] } = (await eventually(() => team.translation(passages[round], 'history { text }'))) ?? {};
    // The save in flight may have been stored, with its answer lost.
    expect([acknowledged, acknowledged + 1]).toContain(history.length);
    expect(history.map(({ text }) => text)).toEqual(history.map((_, index) => draft(history.length - index)));
    if (unmorph.store.kind === 'postgres') await unmorph.caughtUp();
    expect(await team.served('Target', passages[round])).toBe(history[0]?.text ?? `Text number ${round}.`);

    const after = await stats();
    const added = code === 0 || after.cards > before.cards ? CARDS_PER_IMPORT : 0;
    expect(after).toEqual({ cards: before.cards + added, rulings: before.rulings + added });
    commitMs *= added ? 0.8 : 1.25;
    rounds.push({ imported: added > 0, saved: history.length });
  }

  await unmorph.stop();
  const tables = await tablesOf(unmorph.store);
  const imported = rounds.filter((round) => round.imported).length;
  const saved = rounds.reduce((sum, round) => sum + round.saved, 0);
  const cards = 1 + imported * CARDS_PER_IMPORT;
  expect(tables).toMatchObject({
    card: { length: cards },
    printing: { length: cards },
    rulings_edition: { length: cards },
    source_file: { length: 2 + 2 * imported },
    translation: { length: saved },
  });
  // The kills fell on both sides of the commits.
  expect(Math.min(imported, count - imported, saved)).toBeGreaterThan(0);
}

const killServer = (unmorph: Unmorph): Fault => ({
  strike(importer) {
    // On PostgreSQL an import runs in the command's own process.
    if (unmorph.store.kind === 'postgres') importer.kill('SIGKILL');
    return unmorph.stop('SIGKILL');
  },
  recover: () => unmorph.serve(),
});

async function onOwnPostgres() {
  const postgres = (await startPostgres())!;
  cleanUps.push(postgres.stop);
  return { postgres, unmorph: new Unmorph(storeAt(postgres.url), { UNMORPH_STARTER_DATA: 'off' }) };
}

const testOnPostgres = canStartPostgres ? test : test.skip;

test(
  'the server and its embedded database are killed [slow]',
  async () => {
    const unmorph = new Unmorph(await createStore('embedded'), { UNMORPH_STARTER_DATA: 'off' });
    cleanUps.push(() => unmorph.remove());
    await suffer(unmorph, MOMENTS, 1, killServer(unmorph));
  },
  TIME_LIMIT,
);

testOnPostgres(
  'a server on PostgreSQL is killed [slow]',
  async () => {
    const { unmorph } = await onOwnPostgres();
    await suffer(unmorph, MOMENTS, 2, killServer(unmorph));
  },
  TIME_LIMIT,
);

testOnPostgres(
  'PostgreSQL is killed under a server [slow]',
  async () => {
    const { postgres, unmorph } = await onOwnPostgres();
    await suffer(unmorph, MOMENTS, 3, { strike: postgres.crash, recover: postgres.start });
  },
  TIME_LIMIT,
);
