import { expect, test } from '@jest/globals';
import { describeWithData, sharedPath } from '../support/shared-data.js';
import { read, readJson, readPath, uuid } from './files.js';

const meta = { date: '2025-03-04', version: '5.2.2' };
const shared = {
  name: 'Ebb // Flow',
  layout: 'aftermath',
  manaValue: 3,
  colorIdentity: ['R', 'U'],
  identifiers: { scryfallId: uuid(11), scryfallOracleId: uuid(1), multiverseId: '5' },
  legalities: { modern: 'Legal', vintage: 'Restricted', standard: 'Not Legal' },
  rulings: [{ date: '2020-01-02', text: 'Both halves count. ' }],
  setCode: 'ABC',
  number: '7',
  type: 'Sorcery',
};
const german = (faceName: string) => [{ language: 'German', name: 'Ebbe // Flut', faceName, text: 'Ziehe.' }];
const ebb = {
  ...shared,
  side: 'a',
  faceName: 'Ebb',
  manaCost: '{U}',
  colors: ['U'],
  text: '[+1]: Draw [a card].',
  foreignData: german('Ebbe'),
};
const flow = {
  ...shared,
  side: 'b',
  faceName: 'Flow',
  manaCost: '{1}{R}',
  colors: ['R'],
  keywords: ['Aftermath'],
  foreignData: german('Flut'),
};
const setOf = (cards: object[], tokens: object[] = []) => ({
  booster: { default: { sheets: {} } },
  cards,
  code: 'ABC',
  decks: [{ name: 'Tides', type: 'Theme Deck' }],
  name: 'Alphabet',
  releaseDate: '2020-01-24',
  tokens,
  translations: { German: null },
});
const set = setOf([flow, ebb]);

const asScryfall = {
  oracle_id: uuid(1),
  name: 'Ebb // Flow',
  layout: 'split',
  cmc: 3,
  colors: ['R', 'U'],
  color_identity: ['R', 'U'],
  keywords: ['Aftermath'],
  legalities: { vintage: 'restricted', modern: 'legal' },
  card_faces: [
    { name: 'Ebb', mana_cost: '{U}', type_line: 'Sorcery', oracle_text: '+1: Draw [a card].' },
    { name: 'Flow', mana_cost: '{1}{R}', type_line: 'Sorcery', oracle_text: '' },
  ],
};

test.each([
  ['a set', { meta, data: set }],
  ['meta after data', { data: set, meta }],
  ['AllPrintings', { meta, data: { ABC: set, NIL: setOf([]) } }],
  ['AtomicCards', { meta, data: { 'Ebb // Flow': [flow, ebb] } }],
  ['AllIdentifiers', { meta, data: { [uuid(21)]: flow, [uuid(22)]: ebb } }],
])("%s gives Scryfall's facts, names and rulings", async (_, file) => {
  const found = await readJson(file);
  expect(found.cards).toEqual((await readJson(asScryfall)).cards);
  expect(found).toMatchObject({
    sources: ['mtgjson 2025-03-04'],
    names: [{ cardId: uuid(1), locale: 'de', text: 'Ebbe // Flut' }],
    printedTexts: [{ faces: [{ name: 'Ebbe', text: 'Ziehe.' }, { name: 'Flut' }] }],
    rulings: [{ cardId: uuid(1), date: '2020-01-02', text: 'Both halves count.', origin: null }],
    listed: [uuid(1)],
  });
});

test("a printing's source is a Scryfall card object", async () => {
  const [printing] = (await readJson({ meta, data: set })).printings;
  expect(printing).toMatchObject({ id: uuid(11), setCode: 'abc', collectorNumber: '7', releasedAt: '2020-01-24' });
  expect(JSON.parse(printing!.source)).toMatchObject({
    ...asScryfall,
    object: 'card',
    mana_cost: '{U} // {1}{R}',
    set_name: 'Alphabet',
    multiverse_ids: [5],
  });
});

test('rulings come once for a card, and a token lists none', async () => {
  const reprint = { ...ebb, identifiers: { scryfallId: uuid(12), scryfallOracleId: uuid(1) } };
  const token = { name: 'Crab', layout: 'token', identifiers: { scryfallId: uuid(13), scryfallOracleId: uuid(3) } };
  const found = await readJson({ meta, data: { ABC: set, DEF: setOf([reprint], [token, { name: 'Unknown' }]) } });
  expect([found.printings.length, found.rulings.length, found.listed]).toEqual([3, 1, [uuid(1)]]);
  expect(found.skipped).toEqual([['no oracle id', 1]]);
});

test('a deck gives the other face by name, and not its own date', async () => {
  const found = await readJson({
    meta,
    data: { code: 'ABC', mainBoard: [ebb], sideBoard: [ebb], releaseDate: '2024-01-01' },
  });
  expect(found).toMatchObject({
    cards: [
      {
        faces: [
          { name: 'Ebb', typeLine: 'Sorcery' },
          { name: 'Flow', typeLine: null },
        ],
      },
    ],
    names: [{ text: 'Ebbe // Flut' }],
    printings: [{ releasedAt: null }],
  });
});

test.each([
  ['meld', [{ ...ebb, layout: 'meld' }], 'meld'],
  ['reversible', ['a', 'b'].map((side) => ({ ...ebb, side, name: 'Ebb // Ebb', layout: 'reversible_card' })), 'normal'],
])('a %s card goes by its own name', async (_, rows, layout) => {
  expect(await readJson({ meta, data: setOf(rows) })).toMatchObject({
    cards: [{ name: 'Ebb', layout, manaValue: 3, faces: [{ name: 'Ebb' }] }],
    names: [{ text: 'Ebbe' }],
  });
});

test.each([
  [{ meta, data: meta }, 'line 6: expected an MTGJSON set'],
  [{ meta: { date: '2025-13-01' }, data: set }, 'line 2: date of a meta object: expected a real date'],
  [
    { meta, data: { cards: [{ ...ebb, rulings: [{ date: 'soon', text: '' }] }] } },
    'line 8: rulings[0].date of the card',
  ],
  [{ meta, data: { cards: {} } }, 'line 7: expected "cards" to be an array'],
])('refusal %#', async (file, message) => {
  await expect(read(JSON.stringify(file, null, 1))).rejects.toThrow(message);
});

test('a file cut anywhere is refused as cut off', async () => {
  for (const text of [JSON.stringify({ meta, data: set }), JSON.stringify({ data: set, meta })]) {
    for (let end = text.length - 1; end > 0; end -= 7)
      await expect(read(text.slice(0, end))).rejects.toThrow('cut off');
  }
});

describeWithData('real files', () => {
  test("a set's facts equal those of the corpus, which has the same day's data", async () => {
    const corpus = await readPath(sharedPath('data/scryfall/oracle-cards.jsonl.gz'));
    const byId = new Map(corpus.cards.map((card) => [card.id, card]));
    const { cards } = await readPath(sharedPath('data/mtgjson/rewrapped/EOE.json.gz'));
    // A basic land's Old School legality depends on its printing.
    const compared = cards.filter((card) => !card.faces[0]!.typeLine?.startsWith('Basic'));
    expect(compared.length).toBeGreaterThan(250);
    // The corpus has no ranks.
    for (const card of compared) expect({ ...card, edhrecRank: null }).toEqual(byId.get(card.id));
  });
});
