import { describe, expect, test } from '@jest/globals';
import { jsonLines, scryfallCard, uuidOf } from '../support/publisher-files.js';
import { HERD_SIZE, useSmallWorld } from './small-world.js';

const server = useSmallWorld();
const query = (text: string, variables?: object) => server().query(text, variables);

test('a card has its printings, sets, legalities, pictures, colors and printed text', async () => {
  const { card, stag } = await query(`{
    card(name: "Elan Elk") {
      colors colorIdentity legalities { format status } sets { code name } image(version: SMALL)
      printings(locale: "en") { set { code releasedAt } collectorNumber rarity artist image }
      german: printings(locale: "de-AT") { id card { name } }
      printedText(locale: "de") { locale faces { name typeLine text } }
      none: printedText(locale: "ja") { locale }
    }
    stag: card(name: "Dawn Stag") { image back: image(back: true) } }`);
  expect(card).toMatchObject({
    colors: ['G'],
    colorIdentity: ['G'],
    legalities: expect.arrayContaining([
      { format: 'legacy', status: 'banned' },
      { format: 'pauper', status: 'not_legal' },
    ]),
    sets: [{ name: 'New Woods' }, { name: 'Old Woods' }],
    image: 'https://img.example/small/elk.jpg',
    printings: [
      { set: { code: 'new', releasedAt: '2021-01-01' }, collectorNumber: '7★', artist: 'Ann Painter' },
      { set: { code: 'old' }, rarity: 'common', image: null },
    ],
    german: [{ id: uuidOf('German elk'), card: { name: 'Élan Elk' } }],
    printedText: { locale: 'de', faces: [{ name: 'Schwungelch', text: 'Verursacht Trampelschaden' }] },
    none: null,
  });
  expect(stag).toEqual({ image: 'https://img.example/normal/Dawn.jpg', back: 'https://img.example/normal/Dusk.jpg' });
});

test('sets and printings are found by code and id, or are null', async () =>
  expect(
    await query(`{ set(code: "HRD") { cardCount } noSet: set(code: "none") { code } sets { code }
      printing(id: "${uuidOf('old elk')}") { set { code } } noPrinting: printing(id: "x") { id } }`),
  ).toEqual({
    set: { cardCount: HERD_SIZE },
    noSet: null,
    sets: ['new', 'hrd', 'old', 'tst'].map((code) => ({ code })),
    printing: { set: { code: 'old' } },
    noPrinting: null,
  }));

async function walk(field: string, between = async () => {}) {
  const ids = [];
  for (let after = null; ; await between()) {
    const { page } = await query(
      `query ($after: String) { page: ${field.replace(')', ', after: $after)')} {
        totalCount nodes { id } pageInfo { hasNextPage endCursor } } }`,
      { after },
    );
    ids.push(...page.nodes.map(({ id }) => id));
    if (!page.pageInfo.hasNextPage) return { ids, total: page.totalCount };
    after = page.pageInfo.endCursor;
  }
}

describe('paging', () => {
  test.each([
    'searchCards(query: "t:elk order:cmc", first: 47)',
    'searchRulings(locale: "ru", first: 9)',
    'searchRulings(text: "карта", locale: "ru", first: 4)',
  ])('through %s gives each item once', async (field) => {
    const { ids, total } = await walk(field);
    expect(total).toBeGreaterThan(10);
    expect([ids.length, new Set(ids).size]).toEqual([total, total]);
  });

  test('repeats nothing when an import adds a card to an earlier page', async () => {
    const { ids } = await walk('searchCards(query: "herd", first: 200)', () =>
      server().import(server().file('new.jsonl', jsonLines([scryfallCard('A Herd Leader')]))),
    );
    expect([ids.length, new Set(ids).size]).toEqual([HERD_SIZE, HERD_SIZE]);
  });
});

describe('searchRulings', () => {
  const found = async (text: string, more = '') =>
    (
      await query(`query ($text: String) { searchRulings(text: $text ${more}) { nodes { text card { name } } } }`, {
        text,
      })
    ).searchRulings.nodes;
  const cards = async (text: string, more?: string) => (await found(text, more)).map(({ card }) => card.name).sort();

  test('stems English, and takes phrases, exclusions and a date', async () => {
    expect(await cards('trampling assigned players')).toEqual(['Herd Member 1', 'Élan Elk']);
    expect(await cards('"trample assigns"', 'since: "2020-01-01"')).toEqual(['Herd Member 1']);
    expect(await cards('"assigns trample"')).toEqual([]);
    expect(await cards('trample assigns -player')).toEqual([]);
  });

  test('stems Russian', async () => {
    const rulings = await found('рубашками', 'locale: "ru"');
    expect(rulings.length).toBeGreaterThan(5);
    for (const { text } of rulings) expect(text).toMatch(/рубашк(?:ой|а|у|и|е)/i);
  });
});

test('searchCards drops an unsupported term only when told to, and names it', async () =>
  expect(
    await query('{ searchCards(query: "quiet otag:x", ignoreUnsupported: true) { totalCount warnings } }'),
  ).toEqual({ searchCards: { totalCount: 2, warnings: [expect.stringContaining('otag:x')] } }));

test.each([
  ['searchCards(query: "quiet otag:x")', /otag:x/, 7],
  ['searchCards(query: "quiet or")', /expected a term/, 9],
  [`searchCards(query: "${'a'.repeat(1001)}")`, /1000 characters/, undefined],
  [`searchRulings(text: "${'a'.repeat(1001)}")`, /1000 characters/, undefined],
  ['searchCards(query: "elk", first: -1)', /first/, undefined],
  ['searchCards(query: "elk", after: "junk")', /cursor/, undefined],
])('bad search %# is a coded error', async (field, cause, position) => {
  const [{ message, extensions }] = (await server().graphql(`{ ${field} { totalCount } }`)).errors;
  expect(message).toMatch(cause);
  expect([extensions.code, extensions.position]).toEqual(['BAD_USER_INPUT', position]);
});
