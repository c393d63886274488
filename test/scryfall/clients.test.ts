import { once } from 'node:events';
import { createServer } from 'node:net';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { runClient, runScript } from './programs.js';
import { ELK_RULINGS, HERD_SIZE, useSmallWorld } from './small-world.js';

const server = useSmallWorld();

const elk = expect.objectContaining({ object: 'card', name: 'Élan Elk', set: 'new' });
const oldElk = (lang: string) => expect.objectContaining({ name: 'Élan Elk', set: 'old', lang });
const named = (...names: string[]) => names.map((name) => expect.objectContaining({ name }));
const rulings = ELK_RULINGS.map((comment) => expect.objectContaining({ object: 'ruling', comment }));
const herd = Array.from({ length: HERD_SIZE }, (_, index) => `Herd Member ${index + 1}`);
const woods = expect.objectContaining({ object: 'set', code: 'new', name: 'New Woods', card_count: 4 });
const having = (...values: string[]) => expect.arrayContaining(values);
const thrown = (fields: object) => ({ thrown: expect.objectContaining(fields) });

type Case = [call: (client) => unknown, expected: unknown];

// The calls run in another process, so they can use nothing from this file.
const BOTH: Case[] = [
  [({ Cards }) => Cards.byName('elan elk'), elk],
  [({ Cards }) => Cards.byName('elan ekl', true), elk],
  [({ Cards }) => Cards.byName('Élan Elk', 'old'), oldElk('en')],
  [({ Cards }) => Cards.byId('00000000-0000-4000-8000-000000000001'), elk],
  [({ Cards }) => Cards.bySet('new', '7★'), elk],
  [({ Cards }) => Cards.bySet('old', 7, 'de'), oldElk('de')],
  [({ Cards }) => Cards.byMultiverseId(11), elk],
  [({ Cards }) => Cards.byMtgoId(13), elk],
  [({ Cards }) => Cards.byArenaId(14), elk],
  [({ Cards }) => Cards.byTcgPlayerId(15), elk],
  [({ Cards }) => Cards.random(), expect.objectContaining({ object: 'card' })],
  [({ Cards }) => Cards.autoCompleteName('quiet g'), ['Quiet Glade', 'Quiet Grove']],
  [({ Rulings }) => Rulings.byId('00000000-0000-4000-8000-000000000001'), rulings],
  [({ Rulings }) => Rulings.bySet('old', 7), rulings],
  [({ Rulings }) => Rulings.byMultiverseId(11), rulings],
  [({ Rulings }) => Rulings.byMtgoId(12), rulings],
  [({ Rulings }) => Rulings.byArenaId(14), rulings],
  [({ Sets }) => Sets.all(), expect.arrayContaining(named('New Woods', 'The Herd', 'Old Woods', 'Test Set'))],
  [({ Sets }) => Sets.byCode('NEW'), woods],
  [({ Sets }) => Sets.byId('00000000-0000-4000-8000-000000002021'), woods],
  [({ Sets }) => Sets.byTcgPlayerId(77), expect.objectContaining({ code: 'tst' })],
  ...Object.entries({
    cardNames: having('Élan Elk', 'Hide // Seek Shelter'),
    artistNames: having('Ann Painter'),
    wordBank: having('antler', 'glade'),
    creatureTypes: having('Elk', 'Ox'),
    planeswalkerTypes: ['Hart'],
    landTypes: having('Forest'),
    artifactTypes: having('Equipment'),
    enchantmentTypes: having('Aura'),
    spellTypes: having('Lesson'),
    powers: having('2', '3'),
    toughnesses: having('2', '4'),
    loyalties: ['5'],
    watermarks: having('leaf'),
  }).map(([method, values]): Case => [`(client) => (client.Catalog ?? client.Catalogs).${method}()` as never, values]),
];

const SDK: Case[] = [
  [({ Cards }) => Cards.byCardmarketId(16), elk],
  [({ Cards }) => Cards.random('t:equipment'), named('Antler Blade')[0]],
  [({ Cards }) => Cards.search('s:hrd', { order: 'set' }).waitForAll(), named(...herd)],
  [({ Cards }) => Cards.search('o:nothing').waitForAll(), []],
  [
    async ({ Cards, CardIdentifier: By }) => {
      const cards = await Cards.collection(
        By.byId('00000000-0000-4000-8000-000000000001'),
        By.byIllustrationId('00000000-0000-4000-8000-000000000002'),
        By.byOracleId((await Cards.byArenaId(14)).oracle_id),
        By.byMtgoId(12),
        By.byMultiverseId(11),
        By.byName('Élan Elk', 'old'),
        By.byName('Nothing Like It'),
        ...Array.from({ length: 80 }, (_, index) => By.bySet('hrd', index + 1)),
      ).waitForAll();
      return [cards, cards.not_found];
    },
    [[elk, elk, elk, elk, elk, oldElk('en'), ...named(...herd.slice(0, 80))], [{ name: 'Nothing Like It' }]],
  ],
  [
    async ({ Cards }) => {
      const card = await Cards.byName('Élan Elk');
      const prints = await card.getPrints();
      return [await card.getSet(), await card.getRulings(), prints.length, await card.getTokens()[0].get()];
    },
    [woods, rulings, 2, ...named('Calf')],
  ],
  [
    async ({ Cards }) => {
      Cards.setSymbologyTransformer(':$1:');
      const [card, stag] = [await Cards.byName('Élan Elk'), await Cards.byName('Dusk Stag')];
      return [card.isLegal('modern'), card.isIllegal('legacy'), card.getCost(), stag.getBackImageURI('small')];
    },
    [true, true, ':1::G:', 'https://img.example/small/Dusk.jpg'],
  ],
  [
    async ({ Cards }) => {
      const card = await Cards.byName('Lightform');
      return [(await card.getSet()).object, (await card.getRulings()).length > 0, (await card.getPrints()).length];
    },
    ['set', true, 1],
  ],
  [({ Cards }) => Cards.byName('Nothing Like It'), thrown({ status: 404, code: 'not_found' })],
  [({ Cards }) => Cards.byName('quiet', true), thrown({ status: 404, type: 'ambiguous' })],
  [({ Sets }) => Sets.byName('new woods'), woods],
  [async ({ Sets }) => (await Sets.byCode('hrd')).getCards(), named(...herd)],
  [async ({ Sets }) => (await Sets.byCode('old')).search('t:land'), named('Quiet Glade')],
  [({ Catalog }) => Catalog.keywordAbilities(), having('Trample')],
  [({ Catalog }) => Catalog.keywordActions(), having('Scry')],
  [({ Catalog }) => Catalog.abilityWords(), having('Landfall')],
  [({ Catalog }) => Catalog.supertypes(), having('Legendary')],
  [({ Symbology }) => Symbology.parseMana('ww2'), expect.objectContaining({ cost: '{2}{W}{W}', cmc: 4 })],
  [({ Symbology }) => Symbology.all(), expect.arrayContaining([expect.objectContaining({ symbol: '{T}' })])],
  [
    async ({ BulkData }) => new Response(await BulkData.downloadByType('rulings', 0)).json(),
    expect.arrayContaining(rulings),
  ],
  [({ Migrations }) => Migrations.all().waitForAll(), []],
];

const API: Case[] = [
  [
    async ({ Cards }) => {
      const search = Cards.search('s:hrd', { order: 'set' });
      return [await search.all(), search.count];
    },
    [named(...herd), HERD_SIZE],
  ],
  [({ Cards }) => Cards.search('s:hrd', { order: 'set' }).page(3), named(...herd.slice(350))],
  [({ Cards }) => Cards.search('o:nothing').all(), []],
  [
    ({ Cards, CardIdentifierBuilder: By }) =>
      Cards.collection(By.byName('Hide'), By.byName('Nothing Like It'), By.bySet('new', '7★'), By.byMtgoId(12)),
    [...named('Hide // Seek Shelter'), elk, elk],
  ],
  [async ({ Cards }) => typeof (await Cards.byName('Nothing Like It')), 'undefined'],
  [async ({ Rulings }) => (await Rulings.byArenaId(14))[0].published_at.getUTCFullYear(), 2021],
  [({ SymbologyApi }) => SymbologyApi.parseMana('{u/w}x'), expect.objectContaining({ cost: '{X}{W/U}', cmc: 1 })],
];

describe.each([
  ['scryfall-sdk', 'Catalog', [...BOTH, ...SDK]],
  ['scryfall-api', 'Catalogs', [...BOTH, ...API]],
])('%s, switched as the manual says', (name, catalogs, cases) => {
  let outcome: any;
  beforeAll(async () => {
    const calls = cases.map(([call]) => call);
    outcome = await runClient(server(), name, ['Cards', 'Rulings', 'Sets', catalogs], calls);
  });

  test.each(cases.map(([call], index) => [`${call}`.replace(/\s+/g, ' ').slice(0, 120), index] as const))(
    '%s',
    (_, index) => expect(outcome.results[index]).toEqual(cases[index][1]),
  );

  test('leaves no card, ruling, set or catalog call untried', () => expect(outcome.uncalled).toEqual([]));
});

test('the guard ends a client that is aimed at any other server, before it connects', async () => {
  let connections = 0;
  const other = createServer((socket) => socket.destroy(void connections++)).listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { code, stderr } = await runScript(
    server(),
    `require('scryfall-sdk/out/IScry').ENDPOINT_API = 'http://127.0.0.1:${(other.address() as any).port}';
    require('scryfall-sdk').Cards.search('elk').waitForAll();`,
  );
  other.close();
  expect([code, connections]).toEqual([70, 0]);
  expect(stderr).toContain('Refused a connection');
});
