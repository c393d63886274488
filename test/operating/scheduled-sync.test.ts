import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { scryfallCard, scryfallRuling } from '../support/publisher-files.js';
import { type ScryfallMock, startScryfallMock } from '../support/scryfall-mock.js';
import { textsOf } from '../support/sheets.js';
import { hasPostgres, sql } from '../support/stores.js';
import { QUICKEST, Unmorph } from '../support/unmorph.js';
import { eventually } from '../support/waiting.js';

let scryfall: ScryfallMock;
let servers: Unmorph[] = [];

beforeEach(async () => {
  scryfall = await startScryfallMock({
    rows: { default_cards: [scryfallCard('Red Elk')], rulings: [scryfallRuling('Red Elk', 'It is red.')] },
  });
});
afterEach(async () => {
  for (const server of servers.toReversed()) await server.stop('SIGKILL');
  await servers[0].remove();
  await scryfall.close();
});

async function start(kind, every: string, count = 1) {
  const first = await Unmorph.create(kind, 'starter', { UNMORPH_SYNC_EVERY: every, UNMORPH_SYNC_FROM: scryfall.url });
  servers = [first, ...Array.from({ length: count - 1 }, () => new Unmorph(first.store, first.env))];
  return Promise.all(servers.map((server) => server.serve()));
}

const requestsFor = (name: string) => scryfall.requests.filter((request) => request.name === name).length;
const serves = (server: Unmorph, text: string) =>
  eventually(async () => expect(await textsOf(server, 'Red Elk')).toEqual([text]));

(hasPostgres ? test : test.skip)('one of several servers syncs, and a restart does not sync again [slow]', async () => {
  const [first, second] = await start('postgres', '1d', 2);
  for (const server of servers) await serves(server, 'It is red.');
  const finished = () => sql(first.store.env.DATABASE_URL, 'SELECT FROM schedule WHERE finished_at IS NOT NULL');
  await eventually(async () => expect(await finished()).toHaveLength(1));
  expect(await second.stop()).toBe(0);
  await second.serve();
  // An edit waits its turn behind the server's look at the schedule.
  await second.json('token', 'create', '--name', 'someone', '--role', 'admin');
  expect(requestsFor('bulk-data')).toBe(1);
});

test('a failed sync is logged and tried again, and later ones bring what is new [slow]', async () => {
  scryfall.faults = { rulings: [{ status: 404 }] };
  const [server] = await start('embedded', '1s');
  await serves(server, 'It is red.');
  expect(server.log).toMatch(/The scheduled sync failed.*404|404.*The scheduled sync failed/);
  scryfall.updatedAt = '2026-08-02T09:00:00Z';
  scryfall.rows.rulings = [scryfallRuling('Red Elk', 'Trample applies.')];
  await serves(server, 'Trample applies.');
});

test('SIGTERM ends a sync midway with nothing stored, and the next start takes it up [slow]', async () => {
  scryfall.faults = { rulings: ['stall'] };
  const [server] = await start(QUICKEST, '1d');
  await eventually(() => expect(requestsFor('rulings')).toBe(1));
  expect(await server.stop()).toBe(0);
  expect(await server.run('rulings', 'Red Elk')).toMatchObject({ code: 1 });
  await serves(await server.serve(), 'It is red.');
});
