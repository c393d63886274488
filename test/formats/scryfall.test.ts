import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { JsonCursor } from '../../src/formats/publishers/json-cursor.js';
import { describeWithData, sharedPath } from '../support/shared-data.js';
import { read, readJson, readPath, uuid } from './files.js';

const face = { name: 'Moss Owl', mana_cost: '{G}{W}', type_line: 'Creature — Bird', colors: ['G', 'W'], cmc: 2 };
const card = {
  object: 'card',
  id: uuid(11),
  oracle_id: uuid(1).toUpperCase(),
  ...face,
  oracle_text: '',
  layout: 'normal',
  lang: 'en',
  keywords: ['Vigilance', 'Flying'],
  legalities: { modern: 'legal', standard: 'not_legal' },
  set: 'ABC',
  collector_number: '7★',
};
const ruling = { object: 'ruling', oracle_id: uuid(1), published_at: '2024-09-20', comment: ' It’s "odd" \\ {G}]. ' };
const lines = (rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

test('a card gives facts and a printing, and lists no rulings', async () => {
  const { cards, printings, listed } = await readJson(card);
  expect(cards).toMatchObject([
    { id: uuid(1), colors: ['W', 'G'], keywords: ['Flying', 'Vigilance'], faces: [{ oracleText: null, power: null }] },
  ]);
  expect(cards[0]!.legalities).toEqual({ modern: 'legal' });
  expect(printings).toMatchObject([{ id: uuid(11), setCode: 'abc', locale: 'en', source: JSON.stringify(card) }]);
  expect(listed).toEqual([]);
  expect(await readJson({ oracle_id: uuid(1), name: 'A', layout: 'new' })).toMatchObject({
    cards: [{ layout: 'new' }],
    printings: [],
  });
});

const rows = [card, ruling];
const pretty = JSON.stringify(rows, null, 2);

test.each([
  ['one line', JSON.stringify(rows)],
  ['a line per item', `[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]\n`],
  ['indented', pretty],
  ['BOM and CRLF', `\uFEFF${pretty.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${pretty}`, 'utf16le')],
  ['UTF-16BE without a BOM', Buffer.from(pretty, 'utf16le').swap16()],
  ['gzip', gzipSync(lines(rows))],
  ['a list reply', JSON.stringify({ data: rows, object: 'list' })],
  ['two replies', lines(rows.map((row) => ({ object: 'list', data: [row] })))],
])('%s reads as JSON Lines does', async (_, content) => {
  const expected = await read(lines(rows));
  expect(expected.rulings).toEqual([
    { cardId: uuid(1), date: '2024-09-20', text: ruling.comment.trim(), origin: null },
  ]);
  expect(await read(content)).toEqual(expected);
});

test('the cursor finds the same values wherever the chunks break', async () => {
  const values = fc.array(fc.jsonValue({ maxDepth: 3, stringUnit: fc.constantFrom(...'a"\\{}[],\n\x01я😀') }));
  const property = fc.asyncProperty(values, fc.integer({ min: 1, max: 9 }), fc.nat(2), async (array, size, indent) => {
    const bytes = Buffer.from(JSON.stringify(array, null, indent));
    async function* chunks() {
      for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
    }
    const cursor = new JsonCursor(chunks(), 'a');
    const found = [];
    for await (const _ of cursor.elements()) found.push(await cursor.value());
    expect(JSON.stringify(found)).toBe(JSON.stringify(array));
    expect(cursor.line).toBe(bytes.toString().split('\n').length);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a long file comes in batches, with progress', async () => {
  let progress: number[] = [];
  const content = lines(Array(2500).fill(ruling));
  const { sources, rulings } = await read(content, { onProgress: (...numbers) => (progress = numbers) });
  expect([sources.length, rulings.length]).toEqual([3, 2500]);
  expect(progress).toEqual([Buffer.byteLength(content), Buffer.byteLength(content)]);
});

test('a reversible printing has the facts of the ordinary card', async () => {
  const side = { ...face, oracle_id: uuid(1), layout: 'normal' };
  const { id, keywords, legalities, set } = card;
  const reversible = { id, keywords, legalities, set, name: 'Moss Owl // Moss Owl', layout: 'reversible_card' };
  const found = await readJson({ ...reversible, card_faces: [side, { ...side, flavor_name: 'Hoot' }] });
  expect(found.cards).toEqual((await readJson(card)).cards);
  expect(found.printings).toMatchObject([{ cardId: uuid(1) }]);
  expect(found.names).toEqual([{ cardId: uuid(1), locale: 'en', text: 'Hoot' }]);
});

test('names join their faces, and are all that namesOnly gives', async () => {
  const card_faces = [{ name: 'Ebb', printed_name: '退', printed_text: '抓牌。' }, { name: 'Flow' }];
  const foreign = [
    { ...card, lang: 'zhs', card_faces },
    { ...card, lang: 'de' },
    { ...card, flavor_name: 'Hoot' },
    ruling,
  ];
  const found = await readJson(foreign, { namesOnly: true });
  expect(found.names.map(({ locale, text }) => `${locale} ${text}`)).toEqual(['zh-Hans 退 // Flow', 'en Hoot']);
  expect(found.printedTexts).toMatchObject([{ faces: [{ name: '退', text: '抓牌。' }, { name: null }] }]);
  expect(found).toMatchObject({ cards: [], printings: [], rulings: [], names: (await readJson(foreign)).names });
});

test('counts the rows that it leaves out', async () => {
  const found = await readJson([
    { ...ruling, comment: '\u00A0' },
    { ...ruling, oracle_id: uuid(2), lang: 'ru' },
    { ...card, oracle_id: undefined },
  ]);
  expect(found).toMatchObject({ cards: [], rulings: [], listed: [uuid(1)] });
  expect(Object.fromEntries(found.skipped)).toEqual({
    'blank ruling': 1,
    'ruling not in English': 1,
    'no oracle id': 1,
  });
});

test("another Unmorph's rows bring translations, and only a publisher's speak for a card", async () => {
  const found = await readJson([
    { ...ruling, source: 'wotc', lang: 'en', translations: { zhs: '是。', de: ' ', fr: 1 } },
    { ...ruling, oracle_id: uuid(2), source: 'scryfall', origin: 'team', translations: {} },
    { ...ruling, oracle_id: uuid(3), source: 'wotc', origin: 'sheet', lang: 'ru', translations: {} },
  ]);
  expect(found.relayed.map((row) => [row.source, row.translations])).toEqual([
    ['wotc', { 'zh-Hans': '是。' }],
    ['team', {}],
  ]);
  expect(found).toMatchObject({ listed: [uuid(1)], rulings: [{ origin: 'wotc' }] });
});

const second = (row: unknown) => lines([ruling, row, ruling]);

test.each<[string | Buffer, string | RegExp]>([
  [second({ ...card, cmc: '2' }), 'in.json, line 2: cmc of the card "Moss Owl": expected a number, found "2".'],
  [second({ ...card, card_faces: [{}] }), 'line 2: card_faces[0].name of the card "Moss Owl": expected a string'],
  [second({ ...ruling, oracle_id: 'x' }), 'line 2: oracle_id of a ruling: expected a UUID'],
  [second({ ...ruling, published_at: '2023-02-29' }), 'line 2: published_at of a ruling: expected a real date'],
  [second({ ...card, artist: 'a\0' }), 'line 2: the text holds a NUL'],
  [second({ ...ruling, comment: '\uD83D' }), 'line 2: the text holds half of a surrogate pair'],
  [second(null), 'line 2: invalid JSON'],
  [second({ object: 'set' }), 'found a Scryfall "set" object'],
  [`${lines([ruling])}{"object":"rul\n${lines([ruling])}`, 'line 2: invalid JSON'],
  [pretty.replace('"layout":', '"layout"'), 'line 15: invalid JSON'],
  [`${pretty}\nx`, /line \d+: invalid JSON/],
  [Buffer.from(second({ ...ruling, comment: 'é' }).replaceAll('’', ''), 'latin1'), 'line 2: this line is not UTF-8'],
  [gzipSync(pretty).subarray(0, -20), 'cut off'],
  ['{"name":"a-package"}', "line 1: expected Scryfall's cards or rulings, or an MTGJSON v5 file"],
  ['['.repeat(1000), 'nested more than 64 deep'],
  ['[{"cmc":NaN}]', 'line 1: invalid JSON: unexpected "N".'],
  ['[{"cmc":1,}]', 'line 1: invalid JSON: unexpected "}".'],
  ['', 'empty'],
])('refusal %#', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('an array cut anywhere is refused as cut off', async () => {
  const bytes = Buffer.from(pretty);
  for (let end = 1; end < bytes.length; end++) {
    await expect(read(bytes.subarray(0, end))).rejects.toThrow(/line \d+: the file is cut off/);
  }
});

describeWithData('real files', () => {
  test('the corpus', async () => {
    expect((await readPath(sharedPath('data/scryfall/oracle-cards.jsonl.gz'))).cards.length).toBe(31_702);
    const { rulings, skipped } = await readPath(sharedPath('data/scryfall/rulings.jsonl.gz'));
    expect([rulings.length, skipped.reduce((sum, [, count]) => sum + count, 0)]).toEqual([67_164, 2]);
  });

  test('a card of every layout', async () => {
    for (const name of readdirSync(sharedPath('data/scryfall/samples/cards'))) {
      const layout = name.split('.')[0]!.replace('reversible_card', 'normal');
      const { cards, printings } = await readPath(sharedPath(`data/scryfall/samples/cards/${name}`));
      expect([cards.map((facts) => facts.layout), printings.length]).toEqual([[layout], 1]);
    }
  });
});
