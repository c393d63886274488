import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { LiveCatalog } from '../../src/catalog/live-catalog.js';
import { Database } from '../../src/store/database.js';
import { elks, jsonLines, scryfallRuling } from '../support/publisher-files.js';
import { sheetOf } from '../support/sheets.js';
import { hasPostgres, sql } from '../support/stores.js';
import { cardId, Team } from '../support/team.js';
import { InProcess, QUICKEST, type Unmorph } from '../support/unmorph.js';
import { eventually } from '../support/waiting.js';
import { metric } from './http.js';

const onPostgres = hasPostgres ? test : test.skip;

let unmorph: Unmorph;
const team = new Team();
beforeAll(async () => {
  unmorph = await (await InProcess.create(QUICKEST)).serve();
  await team.join(unmorph);
});
afterAll(() => unmorph.remove());

onPostgres('readers keep the old catalog until the next one is prepared', async () => {
  const database = await Database.open({ url: unmorph.store.env.DATABASE_URL });
  const catalog = new LiveCatalog(database);
  const { length: before } = (await catalog.load()).cards;
  const seen = [];
  catalog.prepare = async (next) => {
    await new Promise(setImmediate);
    seen.push([catalog.current.cards.length, next.cards.length]);
  };
  await unmorph.import(unmorph.file('elks.jsonl', elks(2)));
  await catalog.catchUp().finally(() => database.close());
  expect([...seen, catalog.current.cards.length]).toEqual([[before, before + 2], before + 2]);
});

onPostgres('a catalog stays as it was served, and the next one shares what a write left alone', async () => {
  await team.publish({ Tapir: ['It swims.'] });
  const database = await Database.open({ url: unmorph.store.env.DATABASE_URL });
  const live = new LiveCatalog(database);
  const first = await live.load();
  const tapir = first.card(cardId('Tapir'));
  const passageId = first.rulingsOf(tapir, 'en')[0].ruling.passage.id;
  const name = { cardId: tapir.id, locale: 'ru', text: 'Чепрачник' };
  const catalogs = [first];
  try {
    for (const write of [
      () => team.saveApproved(passageId, 'Он плавает.'),
      () => team.mutate('addCardName', name, '{ id }', team.reviewer, 'CardNameInput'),
      () => team.saveApproved(passageId, 'Он ныряет.', 1),
      () => team.mutate('removeCardName', name, '{ id }', team.reviewer, 'CardNameInput'),
    ]) {
      await write();
      catalogs.push(await live.catchUp());
    }
  } finally {
    await database.close();
  }
  const served = catalogs.map((catalog) => [
    catalog.rulingsOf(tapir, 'ru')[0].text,
    catalog.nameIn(tapir, 'ru'),
    catalog.names.exact(name.text).status,
  ]);
  expect(served).toEqual([
    ['It swims.', 'Tapir', 'NOT_FOUND'],
    ['Он плавает.', 'Tapir', 'NOT_FOUND'],
    ['Он плавает.', 'Чепрачник', 'FOUND'],
    ['Он ныряет.', 'Чепрачник', 'FOUND'],
    ['Он ныряет.', 'Tapir', 'NOT_FOUND'],
  ]);
  const versionsOf = (part: string) => new Set(catalogs.map((catalog) => catalog[part])).size;
  expect(['cardSet', 'rulingSet', 'cardNames', 'translations'].map(versionsOf)).toEqual([1, 1, 3, 3]);
});

onPostgres('a patched catalog has the same rulings as one that is read whole', async () => {
  await team.publish({ Ibex: ['It climbs.', 'It jumps.'], Lynx: ['It jumps.'], Mole: ['It digs.'] });
  const database = await Database.open({ url: unmorph.store.env.DATABASE_URL });
  const live = new LiveCatalog(database);
  const first = await live.load();
  const contents = (catalog) => ({
    served: catalog.cards.flatMap((card) =>
      ['en', 'ru'].map((locale) => catalog.rulingsOf(card, locale).map(({ ruling, text }) => [ruling.id, text])),
    ),
    passages: catalog.passages.map(({ id, text, rulings }) => [id, text, rulings.map((ruling) => ruling.id)]),
    isLinked: catalog.passages.every((passage) =>
      passage.rulings.every((ruling) => ruling.passage === passage && catalog.ruling(ruling.id) === ruling),
    ),
  });
  const edit = async (name, input) => (await team.mutate(name, { locale: 'en', ...input }, '{ id }', team.admin)).id;
  const sheet = sheetOf('Lightform').content;
  let id: string;
  try {
    let before = contents(first);
    for (const write of [
      async () => (id = await edit('addTeamRuling', { cardId: cardId('Lynx'), text: 'It climbs.' })),
      async () => (id = await edit('correctTeamRuling', { id, text: 'It hides.' })),
      () => edit('withdrawTeamRuling', { id }),
      () => unmorph.import(unmorph.file('ibex.jsonl', jsonLines([scryfallRuling('Ibex', 'It naps.')]))),
      () => unmorph.import(unmorph.file('lightform.ru.txt', sheet.replace('старых выпусках', 'прежних выпусках'))),
    ]) {
      await write();
      const patched = await live.catchUp();
      expect(contents(patched)).toEqual({ ...contents(await new LiveCatalog(database).load()), isLinked: true });
      expect(contents(patched)).not.toEqual(before);
      before = contents(patched);
    }
    const untouched = first.card(cardId('Mole'));
    expect(live.current.rulingSet.ofCard(untouched)).toBe(first.rulingSet.ofCard(untouched));
  } finally {
    await database.close();
  }
});

onPostgres('the first search of printings after an import finds them read', async () => {
  await unmorph.import(unmorph.file('moose.jsonl', elks(3, 'Moose')));
  const statements = () => metric(unmorph, 'unmorph_sql_statements_total');
  let round = 0;
  // The server's own look at the change log, every few seconds, may fall between the two counts.
  await eventually(async () => {
    await unmorph.import(unmorph.file('deer.jsonl', elks(++round, 'Deer')));
    const before = await statements();
    const { searchCards } = await unmorph.query('{ searchCards(query: "moose lang:en order:set") { totalCount } }');
    expect([searchCards.totalCount, (await statements()) - before]).toEqual([3, 0]);
  });
});

test('rulings that are gone have no say in a search, so a restart changes no order', async () => {
  const kept = { Ox: ['Quartz quartz zinc.'], Yak: ['Quartz zinc zinc.'], Gnu: ['Quartz here.', 'Quartz there.'] };
  const order = async () =>
    (await unmorph.query('{ searchRulings(text: "quartz zinc") { nodes { card { name } } } }')).searchRulings.nodes.map(
      ({ card }) => card.name,
    );
  await team.publish({ ...kept, Emu: Array.from({ length: 20 }, (_, at) => `Zinc number ${at}.`) });
  expect(await order()).toEqual(['Ox', 'Yak']);
  await team.publish({ ...kept, Emu: ['Nothing.'] });
  expect(await order()).toEqual(['Yak', 'Ox']);
  await unmorph.stop();
  await unmorph.serve();
  expect(await order()).toEqual(['Yak', 'Ox']);
});

test('a community name is found in every way at once, and gone again when it is removed', async () => {
  await team.publish({ Okapi: ['It is shy.'] });
  const name = { cardId: cardId('Okapi'), locale: 'ru', text: 'Полосатик' };
  const paths = ['/rulings?card=полосатек', '/cards/named?fuzzy=полосатик&set=tst', '/cards/search?q=полосат'];
  const statuses = () => Promise.all(paths.map(async (path) => (await unmorph.fetch(path)).status));
  expect(await statuses()).toEqual([404, 404, 404]);
  await team.mutate('addCardName', name, '{ id }', team.reviewer, 'CardNameInput');
  expect(await statuses()).toEqual([200, 200, 200]);
  await team.mutate('removeCardName', name, '{ id }', team.reviewer, 'CardNameInput');
  expect(await statuses()).toEqual([404, 404, 404]);
});

onPostgres('a server follows a database that was taken back in time', async () => {
  await unmorph.import(unmorph.file('late.jsonl', elks(1, 'Latecomer')));
  const found = async () => (await unmorph.query('{ findCard(name: "Latecomer") { status } }')).findCard.status;
  expect(await found()).toBe('FOUND');
  await sql(
    unmorph.store.env.DATABASE_URL,
    `WITH gone AS (DELETE FROM card WHERE name LIKE 'Latecomer%' RETURNING id),
       printings AS (DELETE FROM printing WHERE card_id IN (SELECT id FROM gone)),
       log AS (DELETE FROM change WHERE number = (SELECT last_change FROM installation))
     UPDATE installation SET last_change = last_change - 1`,
  );
  await eventually(async () => expect(await found()).toBe('NOT_FOUND'));
});
