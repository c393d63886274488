import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, test } from '@jest/globals';
import { freePort } from '../support/postgres.js';
import { elkRulings, elks } from '../support/publisher-files.js';
import { createStore, hasPostgres, sql } from '../support/stores.js';
import { Unmorph } from '../support/unmorph.js';
import { heard } from '../support/waiting.js';

const started: Unmorph[] = [];
const tracked = (unmorph: Unmorph) => started[started.push(unmorph) - 1];
afterEach(() => Promise.all(started.splice(0).map((unmorph) => unmorph.stop('SIGKILL'))));

const cardCount = async (unmorph: Unmorph) => (await unmorph.query('{ stats { cards } }')).stats.cards;

describe('processes on the embedded database [slow]', () => {
  test('a first start loads the starter data, and a second server is refused', async () => {
    const unmorph = await tracked(new Unmorph(await createStore('embedded'))).serve();
    expect(await cardCount(unmorph)).toBe(6);
    const second = await unmorph.run('serve');
    expect(second).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`The server at ${unmorph.url} is already using`),
    });
  });

  test('a crash releases the folder, keeps what was stored and drops the import in hand', async () => {
    const unmorph = await tracked(await Unmorph.create('embedded')).serve();
    await unmorph.import(unmorph.file('few.jsonl', elks(2, 'Kept')));
    const cut = unmorph.spawn(
      'import',
      unmorph.file('one.jsonl', elks(1500)),
      unmorph.file('many.jsonl', elks(30_000)),
    );
    await heard(cut.stderr, 'many.jsonl');
    expect(await cardCount(unmorph)).toBe(8);
    const [[code]] = await Promise.all([once(cut, 'close'), unmorph.stop('SIGKILL')]);
    expect(code).toBe(1);
    expect(await cardCount(await unmorph.serve())).toBe(8);
  });

  test('commands started together take turns, and none is lost', async () => {
    const unmorph = tracked(await Unmorph.create('embedded'));
    await Promise.all(['A', 'B', 'C'].map((name) => unmorph.import(unmorph.file(`${name}.jsonl`, elks(1, name)))));
    expect(await cardCount(await unmorph.serve())).toBe(9);
  });

  test('SIGTERM lets a request in hand finish', async () => {
    const unmorph = await tracked(await Unmorph.create('embedded')).serve();
    const headers = { 'content-type': 'application/json', expect: '100-continue' };
    const slow = request(`${unmorph.url}/graphql`, { method: 'POST', headers });
    slow.flushHeaders();
    await once(slow, 'continue');
    const stopped = unmorph.stop();
    while (
      await unmorph.fetch('/healthz').then(
        ({ ok }) => ok,
        () => false,
      )
    )
      await sleep(20);
    const [reply] = await once(slow.end('{"query":"{ stats { cards } }"}'), 'response');
    expect(JSON.parse((await reply.toArray()).join(''))).toEqual({ data: { stats: { cards: 6 } } });
    expect(await stopped).toBe(0);
  });
});

(hasPostgres ? describe : describe.skip)('processes on PostgreSQL [slow]', () => {
  test('servers start together on an empty database, and both follow an import', async () => {
    const store = await createStore('postgres');
    const servers = await Promise.all([1, 2].map(() => tracked(new Unmorph(store)).serve()));
    await servers[0].import(servers[0].file('elks.jsonl', elks(3)));
    await servers[1].caughtUp();
    expect(await Promise.all(servers.map(cardCount))).toEqual([9, 9]);
  });

  test("a hundred cards' rulings need no SQL, and the server catches up when the database is back", async () => {
    const unmorph = await tracked(await Unmorph.create('postgres')).serve();
    const names = Array.from({ length: 100 }, (_, index) => `Elk ${index}`);
    await unmorph.import(unmorph.file('elks.jsonl', elks(100)), unmorph.file('rulings.jsonl', elkRulings(100)));

    const database = new URL(unmorph.store.env.DATABASE_URL).pathname.slice(1);
    const admin = (text: string) => sql(process.env.UNMORPH_TEST_DATABASE_URL!, text);
    await admin(`ALTER DATABASE "${database}" ALLOW_CONNECTIONS false`);
    await admin(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${database}'`);
    const { findCards } = await unmorph.query(
      'query ($names: [String!]!) { findCards(names: $names) { card { rulings(locale: "ru") { text passage { cardCount } } } } }',
      { names },
    );
    expect(findCards.map(({ card }) => card.rulings[0].text)).toEqual(names.map((name) => `${name} is green.`));

    await admin(`ALTER DATABASE "${database}" ALLOW_CONNECTIONS true`);
    await unmorph.import(unmorph.file('more.jsonl', elks(1, 'Late')));
    expect(await cardCount(unmorph)).toBe(107);
  });
});

test.each([
  ['PORT', async () => 'eighty', 'PORT must be a number'],
  ['DATABASE_URL', async () => 'mysql://user:secret@127.0.0.1/db', 'must start with postgresql://'],
  [
    'DATABASE_URL',
    async () => `postgresql://user:secret@127.0.0.1:${await freePort()}/db`,
    'could not be opened: connect ECONNREFUSED',
  ],
])('a bad %s is named, without its password', async (name, value, message) => {
  const { code, stderr } = await new Unmorph(await createStore('embedded'), { [name]: await value() }).run('serve');
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(message) });
  expect(stderr).not.toContain('secret');
});
