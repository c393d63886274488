import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { uuidOf } from '../support/publisher-files.js';
import { ELK_RULINGS, everyPage, getJson, HERD_SIZE, postJson, useSmallWorld } from './small-world.js';

const server = useSmallWorld();
const get = (path: string) => getJson(server(), path);
const collection = (identifiers: unknown) => postJson(server(), '/cards/collection', { identifiers });
const names = ({ data }) => data.map(({ name }) => name);

describe('a card', () => {
  test.each([
    ['exact=ELAN+ELK!', { name: 'Élan Elk', set: 'new' }],
    ['exact=Schwungelch', { name: 'Élan Elk', lang: 'de', printed_name: 'Schwungelch' }],
    ['exact=Seek+Shelter', { name: 'Hide // Seek Shelter' }],
    ['fuzzy=antl+bla', { name: 'Antler Blade' }],
    ['fuzzy=elan&set=OLD', { set: 'old', lang: 'en' }],
    ['exact=Calf&format=json&face=&version=&pretty=&id=&cache=False', { name: 'Calf' }],
  ])('is named by %s', async (query, card) => expect(await get(`/cards/named?${query}`)).toMatchObject(card));

  test('with an ambiguous name is a 404 with candidates', async () => {
    const error = await get('/cards/named?fuzzy=quiet');
    expect(error).toMatchObject({ status: 404, code: 'not_found', type: 'ambiguous' });
    expect(error.candidates.map(({ name }) => name).sort()).toEqual(['Quiet Glade', 'Quiet Grove']);
  });

  test('comes as text, indented, or as a redirect to its picture', async () => {
    const ask = (query: string) => server().fetch(`/cards/named?${query}`, { redirect: 'manual' });
    expect(await (await ask('exact=elan+elk&format=text')).text()).toBe(
      'Élan Elk {1}{G}\nCreature — Elk\nTrample\n2/2',
    );
    expect(await (await ask('exact=elan+elk&pretty=true')).text()).toContain('\n  "object": "card"');
    const { status, headers } = await ask('exact=dawn+stag&format=image&face=back&version=small');
    expect([status, headers.get('location')]).toEqual([302, 'https://img.example/small/Dusk.jpg']);
  });

  test("has its rulings newest first, in Scryfall's shape with an id and a language", async () => {
    const common = { object: 'ruling', id: expect.any(String), oracle_id: uuidOf('Élan Elk'), lang: 'en' };
    expect(await get('/cards/cardmarket/16/rulings?lang=ru')).toEqual({
      object: 'list',
      has_more: false,
      data: [
        { ...common, source: 'scryfall', published_at: '2021-02-03', comment: ELK_RULINGS[0] },
        { ...common, source: 'wotc', published_at: '2001-02-03', comment: ELK_RULINGS[1] },
      ],
    });
  });
});

test('autocomplete gives 20 names at most, none for one letter, and extras on request', async () => {
  expect((await get('/cards/autocomplete?q=herd')).data).toHaveLength(20);
  expect(await get('/cards/autocomplete?q=h')).toEqual({ object: 'catalog', total_values: 0, data: [] });
  expect((await get('/cards/autocomplete?q=calf')).data).toEqual([]);
  expect((await get('/cards/autocomplete?q=calf&include_extras=true')).data).toEqual(['Calf']);
});

describe('a collection', () => {
  test.each(['text/plain', 'application/x-www-form-urlencoded'])(
    'is read as JSON when it is called %s',
    async (type) => {
      const init = { method: 'POST', headers: { 'content-type': type }, body: '{"identifiers": [{"name": "Calf"}]}' };
      expect(names(await getJson(server(), '/cards/collection', init))).toEqual(['Calf']);
    },
  );

  test('keeps order and repeats, and echoes misses as they came', async () => {
    const miss = { name: 'Quiet Glde', lang: 'de' };
    const reply = await collection([{ name: 'Hide // Seek Shelter' }, miss, { mtgo_id: 13 }, { name: 'Hide' }]);
    expect(names(reply)).toEqual(['Hide // Seek Shelter', 'Élan Elk', 'Hide // Seek Shelter']);
    expect(reply.not_found).toEqual([miss]);
  });

  test.each([
    [[], /1 to 75/],
    [Array(76).fill({ name: 'Calf' }), /1 to 75/],
    [[{ name: 'Calf' }, { set: 'new' }], /identifiers\/1/],
    [[{ id: 'nope' }], /UUID/],
    [[{ name: 'x'.repeat(201) }], /200 characters/],
    ['Calf', /array/],
  ])('of bad identifiers is refused whole (%#)', async (identifiers, cause) =>
    expect(await collection(identifiers)).toMatchObject({ status: 400, details: expect.stringMatching(cause) }),
  );
});

describe('a search', () => {
  test.each(['name', 'cmc', 'rarity', 'released', 'power&dir=desc', 'usd&unique=prints'])(
    'in the order %s gives each card once over its pages',
    async (order) => {
      const pages = await everyPage(server(), `/cards/search?q=herd+member&order=${order}`);
      expect(pages.map(({ data, total_cards }) => [data.length, total_cards])).toEqual(
        [175, 175, 10].map((length) => [length, HERD_SIZE]),
      );
      expect(new Set(pages.flatMap(names)).size).toBe(HERD_SIZE);
    },
  );

  test('reads a junk page as the first', async () =>
    expect(names(await get('/cards/search?q=quiet&page=x'))).toEqual(['Quiet Glade', 'Quiet Grove']));

  test.each([
    ['elan', ['new/en']],
    ['elan&unique=prints&order=released&dir=asc', ['old/en', 'new/en']],
    ['elan+lang:de', ['old/de']],
    ['elan+s:old&unique=prints&include_multilingual=true', ['old/en', 'old/de']],
    ['elan+year<2010', ['old/en']],
    ['schwung+lang:any', ['old/de']],
  ])('%s picks the printings %j', async (query, printings) =>
    expect((await get(`/cards/search?q=${query}`)).data.map(({ set, lang }) => `${set}/${lang}`)).toEqual(printings),
  );

  test('names a term that it ignores, in every form of reply', async () => {
    const warnings = [expect.stringContaining('otag:ramp')];
    expect(await get('/cards/search?q=quiet+otag:ramp')).toMatchObject({ total_cards: 2, warnings });
    expect(await get('/cards/search?q=o:nothing+otag:ramp')).toMatchObject({ status: 404, warnings });
    expect(await get('/cards/search?q=otag:ramp')).toMatchObject({ status: 400, warnings });
    expect(await get('/cards/random?q=quiet+otag:ramp')).toMatchObject({ object: 'card', warnings });
    const csv = await server().fetch('/cards/search?q=hart+otag:ramp&format=csv');
    expect(decodeURI(csv.headers.get('x-search-warnings')!)).toContain('otag:ramp');
    expect(parse(await csv.text(), { columns: true })).toMatchObject([{ name: 'Hart, the Elder', set: 'OLD' }]);
  });

  test('gives the position of a syntax error', async () =>
    expect(await get('/cards/search?q=elk+(t:land')).toMatchObject({ status: 400, code: 'bad_request', position: 5 }));

  test('at random is not the same card each time', async () => {
    const seen = new Set();
    for (let turn = 0; turn < 8; turn++) seen.add((await get('/cards/random?q=s:hrd')).name);
    expect(seen.size).toBeGreaterThan(1);
  });
});

test.each([
  ['/cards/named', 400, 'bad_request', /exact/],
  [`/cards/named?fuzzy=${'a'.repeat(201)}`, 400, 'bad_request', /200 characters/],
  ['/cards/named?exact=a%00b', 400, 'bad_request', /NUL/],
  ['/cards/named?exact=Antler+Blde', 404, 'not_found', /Antler Blde/],
  ['/cards/named?fuzzy=Antler+Blade&set=new', 404, 'not_found', /Antler Blade.* new/],
  ['/cards/named?exact=elan+elk&format=image&face=back', 422, 'validation_error', /no back face/],
  ['/cards/named?exact=Calf&format=image', 404, 'not_found', /no picture/],
  ['/cards/search', 400, 'bad_request', /empty/],
  [`/cards/search?q=${'a'.repeat(1001)}`, 400, 'bad_request', /1000 characters/],
  ['/cards/search?q=quiet&page=2', 422, 'validation_error', /no page 2/],
  ['/cards/random?q=o:nothing', 404, 'not_found', /No card/],
  ['/cards/nope', 404, 'not_found', /nope/],
  ['/cards/%00', 400, 'bad_request', /NUL/],
  ['/cards/%E0%A4', 400, 'bad_request', /not a valid/],
  ['/cards/arena/99999999999999999999', 404, 'not_found', /arena/],
  ['/cards/old/7/ru', 404, 'not_found', /only in en, de/],
  ['/cards/old/7/rulings?lang=not+a+tag', 400, 'bad_request', /language tag/],
  ['/sets/nope', 404, 'not_found', /nope/],
  ['/catalog/constructor', 404, 'not_found', /card-names/],
  ['/bulk-data/oracle_cards', 404, 'not_found', /Only rulings/],
  ['/symbology/parse-mana?cost=2QQ', 422, 'validation_error', /QQ/],
  ['/changes?cursor=junk', 400, 'bad_request', /no cursor/],
  ['/no/such/route', 404, 'not_found', /no route/],
])("request %# fails with Scryfall's error object", async (path, status, code, cause) => {
  const reply = await server().fetch(path);
  expect(reply.status).toBe(status);
  expect(await reply.json()).toMatchObject({ object: 'error', status, code, details: expect.stringMatching(cause) });
});
