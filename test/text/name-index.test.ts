import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { MAX_NAME_LENGTH, NameIndex } from '../../src/names/name-index.js';

const card = (id, name, names = {}, more = {}) => ({
  id,
  name,
  layout: 'normal',
  legalities: { vintage: 'legal' },
  names: Object.entries<string>(names).map(([locale, text]) => ({ locale, text, printed: true })),
  ...more,
});
const token = { layout: 'token', legalities: {} };

const cards = [
  card('keeper', 'Lantern Keeper', {
    ru: 'Смотритель Фонарей',
    ja: '提（ちょう）灯（ちん）の番（ばん）人（にん）',
    ko: '등불 지기',
  }),
  card('keeper-token', 'Lantern Keeper', {}, token),
  card('keeper-art', 'Lantern Keeper // Lantern Keeper', {}, { layout: 'art_series' }),
  card('keeper-arena', 'A-Lantern Keeper'),
  card('ebb-flow', 'Ebb // Flow', { de: 'Ebbe // Flut', ja: 'Ebb // 流れ' }),
  card('ebb', 'Ebb'),
  card('vigil', 'Vigil'),
  card('watch', 'Night Watch', { fr: 'Vigil', es: 'Velar', 'zh-Hant': '守夜' }),
  card('guard', 'Stand Guard', { pt: 'Velar', 'zh-Hans': '守夜' }),
  card('kipper', 'Blue Kipper'),
  card('kipper-playtest', 'Blue Kipper', {}, { legalities: { vintage: 'not_legal' } }),
  card('wisp-1', 'Wisp', {}, token),
  card('wisp-2', 'Wisp', {}, token),
  card('blank', '_____'),
  card('blank-newt', '_____ Newt'),
  card('newt', 'Newt', {}, token),
  card('newt-half', 'Newt-'),
  card('query', '?!'),
  card('marshlight', 'Marshlight'),
  card('marsh-light', 'Marsh Light'),
  card('queen', 'Oriveth, the Salt Queen'),
  card('risen', 'Oriveth Risen'),
  card('olivet', 'Oliveth'),
  card('baker', 'Stone Baker'),
  card('maker', 'Stone Maker'),
  card('pilferer', 'Ragabor, Quick Thief'),
  card('monkey', 'Ragabor', {}, token),
  card('titan', 'Ulo, Old Titan'),
  card('ox', 'Brown Ox', { es: 'Ulo' }),
  card('dragon', 'The Elder Dragon'),
  card('drago', 'Elder Drago'),
  card('pair', 'Pip & Tuck'),
];

let index: NameIndex<(typeof cards)[number]>;
beforeAll(async () => {
  index = await NameIndex.build(cards);
});

const ids = (match) => match.candidates.map(({ id }) => id);

test.each([
  ['LANTERN-keeper', undefined, 'keeper'],
  ['a-lantern keeper', undefined, 'keeper-arena'],
  ['смотритель фонарей'.normalize('NFD'), undefined, 'keeper'],
  ['提灯の番人', undefined, 'keeper'],
  ['등불지기'.normalize('NFD'), undefined, 'keeper'],
  ['Ebb/Flow', undefined, 'ebb-flow'],
  ['Flut // Ebb', undefined, 'ebb-flow'],
  ['flow', undefined, 'ebb-flow'],
  ['Ebb', undefined, 'ebb'],
  ['Ebb', 'ja', 'ebb'],
  ['Vigil // Vigil', undefined, 'vigil'],
  ['Vigil', undefined, 'vigil'],
  ['Vigil', 'fr-CA', 'watch'],
  ['Velar', 'pt-BR', 'guard'],
  ['守夜', 'zh-TW', 'watch'],
  ['守夜', 'zh', 'guard'],
  ['Blue Kipper', undefined, 'kipper'],
  ['___', undefined, 'blank'],
  ['Newt', undefined, 'newt'],
  ['Newt-', undefined, 'newt-half'],
  ['_____ newt', undefined, 'blank-newt'],
  ['?!', undefined, 'query'],
  ['marsh light', undefined, 'marsh-light'],
  ['marshlight', undefined, 'marshlight'],
  ['Pip and Tuck', undefined, 'pair'],
])('%s (%s) is a whole name of %s', (name, locale, id) => {
  expect(index.exact(name, locale).card?.id).toBe(id);
  expect(index.find(name, locale).card?.id).toBe(id);
});

test.each([
  ['xlantern keeper', 'keeper'],
  ['latnern keepre', 'keeper'],
  ['keeper lantern', 'keeper'],
  ['lantern', 'keeper'],
  ['смотритель фанарей', 'keeper'],
  ['提灯の', 'keeper'],
  ['oriv salt q', 'queen'],
  ['orivteh salt', 'queen'],
  ['elder dragon', 'dragon'],
])('%s is a guess at %s', (name, id) => {
  expect(index.find(name).card?.id).toBe(id);
  expect(index.exact(name)).toEqual({ status: 'NOT_FOUND', card: null, candidates: [] });
});

test.each([
  ['Velar', ['watch', 'guard']],
  ['Wisp', ['wisp-1', 'wisp-2']],
  ['Ragabor', ['pilferer', 'monkey']],
  ['Stone Taker', ['baker', 'maker']],
  ['Oriveth', ['queen', 'risen', 'olivet']],
])('%s is a toss-up', (name, expected) => {
  const match = index.find(name);
  expect([match.status, match.card, ids(match)]).toEqual(['AMBIGUOUS', null, expected]);
});

test('a legend’s first name rivals a whole name in a language that was not asked for', () => {
  for (const locale of ['en', undefined]) expect(ids(index.find('Ulo', locale))).toEqual(['titan', 'ox']);
  expect([index.find('Ulo', 'es'), index.exact('Ulo', 'en')].map(({ card }) => card.id)).toEqual(['ox', 'ox']);
});

test('a name that is too far off is offered the nearest, without their tokens', () => {
  const match = index.find('Lantern Keeper of the Deep');
  expect([match.status, ids(match)]).toEqual(['NOT_FOUND', ['keeper', 'keeper-arena']]);
});

test.each([
  '',
  '   ',
  '...',
  '/',
  'Vigil // Flow // Newt',
  '\ud800',
  `Vigil${' '.repeat(MAX_NAME_LENGTH)}`,
  'ﷺ'.repeat(200),
])('junk finds nothing (%#)', (name) => expect(index.find(name).status).toBe('NOT_FOUND'));

test('any one edit in any place finds the card', () => {
  const name = 'oriveth the salt queen';
  for (let at = 0; at < name.length; at++) {
    const [head, tail] = [name.slice(0, at), name.slice(at)];
    const swap = [...tail.slice(0, 2)].reverse().join('');
    for (const rest of [`z${tail}`, tail.slice(1), `z${tail.slice(1)}`, swap + tail.slice(2)]) {
      expect(index.find(head + rest).card?.id).toBe('queen');
    }
  }
});

test.each([
  ['lan', {}, ['Lantern Keeper', 'A-Lantern Keeper']],
  ['lan', { limit: 1 }, ['Lantern Keeper']],
  ['wi', {}, []],
  ['wi', { includeExtras: true }, ['Wisp']],
  ['flo', {}, ['Ebb // Flow']],
  ['v', {}, ['Vigil']],
  ['v', { locale: 'es-MX' }, ['Velar', 'Vigil']],
  ['смо', {}, ['Смотритель Фонарей']],
  ['등불 ㅈ', {}, ['등불 지기']],
  [' ', {}, []],
])('%j with %j completes to %j', (prefix, options, names) => {
  expect(index.autocomplete(prefix, { limit: 20, ...options })).toEqual(names);
});

test('the order of the cards changes no answer', async () => {
  const answers = (from) => ['wisp', 'velar', 'ori', 'stone', 'stone x y', 'kipper'].map((name) => from.find(name));
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(cards, { minLength: cards.length }), async (shuffled) => {
      expect(answers(await NameIndex.build(shuffled))).toEqual(answers(index));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('an empty index finds nothing', async () => {
  expect((await NameIndex.build([])).find('Vigil').status).toBe('NOT_FOUND');
});
