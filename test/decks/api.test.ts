import { describe, expect, test } from '@jest/globals';
import { getJson, postJson, useSmallWorld } from '../scryfall/small-world.js';
import { answeredBy, metric } from '../serving/http.js';
import { jsonLines, scryfallCard, uuidOf } from '../support/publisher-files.js';

const server = useSmallWorld();
const post = (body: any, type?: string, query = '') =>
  getJson(server(), `/decks/rulings?${query}`, { method: 'POST', body, headers: type ? { 'content-type': type } : {} });
const lines = ({ entries }) => entries.map(({ count, name, section }) => `${count} ${name} ${section}`);

const LIST = '4 Élan Elk\n2 Seek Shelter\n\n1 Schwungelch\n';
const LINES = ['4 Élan Elk main', '2 Hide // Seek Shelter main', '1 Élan Elk sideboard'];

test('a list may be the body, JSON, a form field or an uploaded file', async () => {
  const upload = new FormData();
  upload.set('file', new Blob([Buffer.from(LIST, 'latin1')]), 'deck.txt');
  const decks = [
    await post(LIST),
    await post(LIST, 'application/x-www-form-urlencoded'),
    await post(Buffer.from(LIST, 'latin1'), 'text/plain; charset=iso-8859-1'),
    await post(Buffer.from(LIST, 'utf16le').swap16()),
    await post(new URLSearchParams({ list: LIST })),
    await post(upload),
    await postJson(server(), '/decks/rulings', { list: LIST }),
  ];
  for (const deck of decks) expect(lines(deck)).toEqual(LINES);
  expect(decks[0].cards.map(({ rulings }) => rulings.length)).toEqual([2, 0]);
});

test('a Russian list in Windows-1251 gets Russian rulings', async () => {
  const bytes = Buffer.from([...'4 Световая форма'].map((c) => c.charCodeAt(0) - (c > 'z' ? 0x350 : 0)));
  const deck = await post(bytes, undefined, 'lang=ru');
  expect(lines(deck)).toEqual(['4 Lightform main']);
  expect(deck.cards[0].rulings.map(({ lang }) => lang)).toContain('ru');
});

test('a number is a count only where it is no part of the name', async () =>
  expect(lines(await post('Herd Member 12\nAntler Blade 3\nMossy Coat, 2'))).toEqual([
    '1 Herd Member 12 main',
    '3 Antler Blade main',
    '2 Mossy Coat main',
  ]));

test('a near name is reported, never taken, and the rest is answered on both APIs', async () => {
  const list = '4 Antler Blde\n1 Calf\n2 Antler';
  const candidates = [{ name: 'Antler Blade' }];
  const expected = {
    entries: [{ line: 2, count: 1 }],
    problems: [
      { line: 1, text: '4 Antler Blde', candidates },
      { line: 3, candidates },
    ],
  };
  const query = `query ($list: String!) {
    deck(list: $list) { entries { line count } problems { line text candidates { name } } } }`;
  expect(await post(list)).toMatchObject(expected);
  expect((await server().query(query, { list })).deck).toMatchObject(expected);
});

test('a set or a Scryfall id chooses among cards of one name', async () => {
  const twins = ['aaa', 'bbb'].map((set) =>
    scryfallCard('Twin', { set, id: uuidOf(set), oracle_id: uuidOf(`a ${set}`) }),
  );
  await server().import(server().file('twins.jsonl', jsonLines(twins)));
  expect(await post('1 Twin\n1 Twin (BBB) 1')).toMatchObject({
    entries: [{ oracle_id: uuidOf('a bbb') }],
    problems: [{ line: 1, candidates: { length: 2 } }],
  });
  expect((await post(`Name,Scryfall ID\nTwin,${uuidOf('aaa')}`)).entries).toMatchObject([
    { oracle_id: uuidOf('a aaa') },
  ]);
});

test.each([
  `Scryfall ID\n${uuidOf('old elk')}`,
  `id,Qty\n${uuidOf('German elk')},1`,
  `oracle_id;quantity\n${uuidOf('Élan Elk')};1`,
  'Multiverse Id,Count\n11,1',
  'MTGO ID,Count\n13,1',
  'Arena ID,Count\n14,1',
  'TCGplayer Product ID,Count\n15,1',
  'idProduct;groupCount\n16;1',
  'Set Code,Collector #\nOLD,7',
  'Product,Qty\nÉlan Elk - Foil,1',
])('the table %j names its card', async (table) => expect(lines(await post(table))).toEqual(['1 Élan Elk main']));

test("a shop's number never overrules a name, and one that is not loaded is a problem", async () =>
  expect(await post('Name,TCGplayer Id\nCalf,15\nQwxz,15\n,99')).toMatchObject({
    entries: [{ name: 'Calf' }],
    problems: [{ line: 3 }, { line: 4, message: expect.stringContaining('no loaded printing') }],
  }));

test.each([
  ['1 Élan Elk', 'new 7★ en'],
  ['1 Élan Elk (OLD)', 'old 7 en'],
  ['1 Élan Elk (V.1) (Old Woods)', 'old 7 en'],
  ['1 Élan Elk (007)', 'old 7 en'],
  ['1 [NEW:7★] Élan Elk', 'new 7★ en'],
  ['Title,Edition\nÉlan Elk,Old Woods', 'old 7 en'],
  [`Name,Set,Scryfall ID\nÉlan Elk,old,${uuidOf('German elk')}`, 'old 7 de'],
  ['<Deck><Cards CatID="13" Name="Élan Elk"/></Deck>', 'new 7★ en'],
  ['1 Élan Elk (OLD) 8', undefined],
  ['1 Élan Elk (HRD)', undefined],
])('the printing of %j is %j on both APIs', async (list, expected) => {
  const [{ printing }] = (await post(list, undefined, 'printings=true')).entries;
  expect(printing && `${printing.set} ${printing.collector_number} ${printing.lang}`).toBe(expected);
  const query = 'query ($list: String!) { deck(list: $list) { entries { printing { id } } } }';
  expect((await server().query(query, { list })).deck.entries[0].printing?.id).toBe(printing?.id);
});

test.each([
  ['SB: 2x Hart the Eldr (OLD) 24', 'SB: 2x Hart, the Elder (OLD) 24'],
  ['Count,Name\n2,Hart the Eldr', '2,Hart the Elder'],
  ['2 Schwungelk\n', '2 Élan Elk'],
])('%j is corrected to %j', async (list, text) => {
  const query = 'query ($list: String!) { deck(list: $list) { problems { corrections { text } } } }';
  expect((await server().query(query, { list })).deck.problems).toEqual([{ corrections: [{ text }] }]);
});

test('a query that is compiled gives what it gave at first, in each language', async () => {
  const query = `query ($list: String!, $locale: Locale, $since: Date) { deck(list: $list, locale: $locale) {
    entries { it: card { ...Shown } line } } } fragment Shown on Card { name rulings(since: $since) { text isFallback } }`;
  const asked = [{}, { locale: 'ru' }, { since: '2020-01-01' }];
  const ask = (at: number, copies: number) =>
    server().query(query, { list: `${copies} Lightform\n1 Élan Elk`, ...asked[at] });
  const compiledBefore = await answeredBy(server(), 'compiled');
  const first = [await ask(0, 1), await ask(1, 1), await ask(2, 1)];
  expect(new Set(first.map((reply) => JSON.stringify(reply))).size).toBe(3);
  for (const copies of [2, 3]) for (const at of asked.keys()) expect(await ask(at, copies)).toEqual(first[at]);
  expect(await answeredBy(server(), 'compiled')).toBeGreaterThan(compiledBefore + 3);
});

test.each(['', 'group=passage'])('a reply of megabytes streams, and is whole (%s)', async (query) => {
  const response = await server().fetch(`/decks/rulings?${query}`, { method: 'POST', body: '1 Calf\n'.repeat(12_000) });
  expect(response.headers.get('content-length')).toBeNull();
  expect(await response.json()).toMatchObject({ entries: { length: 12_000 }, problems: [], cards: { length: 1 } });
});

test('`group=passage` gives the same texts, each once', async () => {
  const list = '4 Lightform\n4 Formless Nurturing\n4 Abhorrent Oculus';
  const all = (await post(list, undefined, 'lang=ru')).cards.flatMap(({ rulings }) => rulings);
  const { passages } = await post(list, undefined, 'lang=ru&group=passage');
  expect(passages.length).toBeLessThan(all.length);
  expect(new Set(passages.map(({ passage_id }) => passage_id)).size).toBe(passages.length);
  expect(all.map(({ comment }) => comment)).toEqual(expect.arrayContaining(passages.map(({ comment }) => comment)));
  expect(passages.flatMap(({ cards }) => cards).length).toBeGreaterThan(passages.length);
});

test('as messages, a deck ends with its problems', async () =>
  expect((await post('1 Calf\n1 Antler Blde', undefined, 'format=text&split=2000')).data).toEqual([
    'Calf\nNo rulings.\n\nLine 2: No card is named “Antler Blde”. Did you mean: Antler Blade?',
  ]));

test('printings, pictures and printed text take as many statements for 100 cards as for 2', async () => {
  const statementsFor = async (size: number) => {
    const list = ['Élan Elk', ...Array.from({ length: size - 1 }, (_, at) => `1 Herd Member ${at + 1}`)].join('\n');
    const before = await metric(server(), 'unmorph_sql_statements_total');
    await server().query(
      `query ($list: String!) { deck(list: $list, locale: "de") { entries { card {
        image printedText { locale } sets { name } printings(first: 3) { image set { name } } } } } }`,
      { list },
    );
    return (await metric(server(), 'unmorph_sql_statements_total')) - before;
  };
  await statementsFor(3);
  const few = await statementsFor(2);
  expect(few).toBeGreaterThan(0);
  expect(await statementsFor(100)).toBe(few);
});

describe('limits and bad input', () => {
  test.each([
    ['', undefined, 400, /no decklist/],
    ['1 Calf\n'.repeat(150_000), undefined, 413, /1 MB/],
    ['{"cards": []}', 'application/json', 400, /"list"/],
    ['--x', 'multipart/form-data; boundary=y', 400, /malformed/],
    [Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0xff]), undefined, 400, /binary|zip/i],
    [Buffer.from([0x34, 0x20, 0xe9]), 'text/plain; charset=martian', 415, /martian/],
    ['<Deck>\n<Cards>', undefined, 400, /line 2/],
  ])('body %# is refused with its cause', async (body, type, status, cause) =>
    expect(await post(body, type)).toMatchObject({ object: 'error', status, details: expect.stringMatching(cause) }),
  );

  test('GraphQL refuses a list over 1 MB with a code', async () => {
    const query = 'query ($list: String!) { deck(list: $list) { entries { line } } }';
    expect((await server().graphql(query, { list: 'я'.repeat(524_289) })).errors).toMatchObject([
      { message: expect.stringContaining('1 MB'), extensions: { code: 'BAD_USER_INPUT' } },
    ]);
  });

  test('past 10,000 problems, one more counts the rest', async () => {
    const { entries, problems } = await post(`${'1 Qq\n'.repeat(10_050)}1 Calf`);
    expect([entries.length, problems.length]).toEqual([1, 10_001]);
    expect(problems.at(-1).message).toContain('50 more lines');
  });
});

test('a title that names no card is a problem, and moves no card to the sideboard', async () => {
  const deck = await post(`My best list\n\n${LIST}`);
  expect([lines(deck), deck.problems.map(({ line }) => line)]).toEqual([LINES, [1]]);
});
