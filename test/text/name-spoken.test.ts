import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { NameIndex } from '../../src/names/name-index.js';

const name = (text, locale = 'ru', more = {}) => ({ text, locale, printed: false, ...more });
const card = (english, edhrecRank = null, more = {}) => ({
  name: english,
  layout: 'normal',
  legalities: { vintage: 'legal' },
  edhrecRank,
  ...more,
});

const cards = [
  card('Moss Ring', 2),
  card('Moss Imp', 9000),
  card('Moss Giant'),
  card('Moss Engine', null, { legalities: { vintage: 'legal', modern: 'banned' } }),
  card('Moss Joke', null, { legalities: {} }),
  card('Varo, the Night Painter', 200),
  card('Oath of Varo', 150),
  card('Varo', null, { layout: 'token', legalities: {} }),
  card('Varo', null, { id: 'second', layout: 'token', legalities: {} }),
  card('Harvest', null, { layout: 'front_card', legalities: {} }),
  card('Harvest of Crows', 20_000),
  card('Fig and Nine', 700),
  card('Gray Scepter', 800),
  card('Fen Elves', 900),
  card('Lightning Bolt', 100),
  card('Bolt Hound', 5000),
  card('Craterhoof Behemoth', 150),
  card('Hoof Skulkin', 15_000),
  card('Shining Knight', 4000, { names: [name('Сияющий Рыцарь')] }),
  card('Ash // Ember', 6000, { layout: 'split' }),
  card('Ashen Gate', 10),
  card('Thornwhistle', 40),
  card('Stormfeather Owl', 12),
  card('The Quillstone', 600),
  card('Quillstone Warden', 500),
  card('Mark of Rust', 20_000),
  card('Night Market', 1),
  card('Stowl', 25_000),
  card('Lanterns', null, { layout: 'token', legalities: {} }),
  ...Array.from({ length: 30 }, (_, at) => card(`Lanternfly ${at + 100}`, at + 20)),
];

let index;
beforeAll(async () => {
  index = await NameIndex.build(cards);
});

const offered = (match) => match.candidates.map((each) => each.name);

test.each([
  ['vtnp', 'Varo, the Night Painter'],
  ['v.t.n.p.', 'Varo, the Night Painter'],
  ['fig & 9', 'Fig and Nine'],
  ['grey sceptre', 'Gray Scepter'],
  ['fen elfs', 'Fen Elves'],
  ['bolt', 'Lightning Bolt'],
  ['bolts', 'Lightning Bolt'],
  ['болт', 'Lightning Bolt'],
  ['ьщыы кштп', 'Moss Ring'],
  ['ㅡㅐㄴㄴ 갸ㅜㅎ', 'Moss Ring'],
  ['cbz.obq hswfhm', 'Shining Knight'],
  ['siyayushchiy rytsar', 'Shining Knight'],
  ['sijajuschij rycar', 'Shining Knight'],
  ['шайнинг найт', 'Shining Knight'],
  ['whistle', 'Thornwhistle'],
  ['twhistle', 'Thornwhistle'],
  ['agate', 'Ashen Gate'],
  ['sfo', 'Stormfeather Owl'],
  ['harvest', 'Harvest of Crows'],
  ['mark', 'Mark of Rust'],
  ['storowl', 'Stormfeather Owl'],
  ['stoowl', 'Stowl'],
])('%s finds %s, as a guess', (typed, meant) => {
  expect(index.find(typed)).toMatchObject({ card: { name: meant }, isGuess: true });
});

test('a whole name is no guess, and a match says which language it was typed in', () => {
  expect(index.find('moss ring').isGuess).toBeUndefined();
  expect(['moss ring', 'сияющий рыцар'].map((typed) => index.find(typed).nameLocale)).toEqual(['en', 'ru']);
});

test('candidates and suggestions go by rank, and by bans and legality where there is none', () => {
  const order = ['Moss Ring', 'Moss Engine', 'Moss Giant', 'Moss Imp', 'Moss Joke'];
  expect(offered(index.find('moss'))).toEqual(order);
  expect(index.autocomplete('mos', { limit: 9 })).toEqual(order);
});

test('a whole face, a nickname and the other layout are suggested', () => {
  const first = (prefix) => index.autocomplete(prefix, { limit: 1 });
  expect(['ash', 'bolt', 'ьщыы к'].flatMap(first)).toEqual(['Ash // Ember', 'Lightning Bolt', 'Moss Ring']);
});

test('a name that only lacks its article goes first', () => {
  expect(offered(index.find('quillstone'))).toEqual(['The Quillstone', 'Quillstone Warden']);
});

test('a legend goes before its tokens', () => {
  expect(offered(index.find('varo'))).toEqual(['Varo, the Night Painter', 'Varo', 'Varo']);
});

test('a nickname that is a word of one other name offers both', () => {
  expect(offered(index.find('hoof'))).toEqual(['Craterhoof Behemoth', 'Hoof Skulkin']);
});

test('a card that gives way to likelier ones is offered second, however many they are', () => {
  expect(offered(index.find('lanternf')).slice(0, 2)).toEqual(['Lanternfly 100', 'Lanterns']);
});

test('the initials of a card that few play are only offered', () => {
  const match = index.find('hoc');
  expect([match.status, offered(match)[0]]).toEqual(['NOT_FOUND', 'Harvest of Crows']);
});

test('the best guess says that it is one, and keeps the other candidates', () => {
  const match = index.find('moss', undefined, { guess: true });
  expect([match.status, match.card.name, match.isGuess]).toEqual(['FOUND', 'Moss Ring', true]);
  expect(offered(match)).toEqual(offered(index.find('moss')).slice(1));
  expect(index.find('qqzzxv', undefined, { guess: true }).status).toBe('NOT_FOUND');
});

test('a team’s nickname finds its card, and suggests the card’s own name', async () => {
  const patched = await index.withNames([[cards[0], [name('колечко', 'ru', { nickname: true })]]]);
  expect(patched.find('Колечко').card).toBe(cards[0]);
  expect(patched.autocomplete('колеч', { limit: 5 })).toEqual(['Moss Ring']);
  expect(index.find('Колечко').card).toBeNull();
});

test('a patched index answers as one that is built anew', async () => {
  const texts = ['Сияющий Рыцарь', 'Моховое Кольцо', 'Кольцо Рыцаря', 'Moss Imp', 'Пепел // Уголь'];
  const typed = [...texts, 'кольцо', 'сияющий рыцрь', 'mokhovoe koltso', 'уголь', 'моховое кальцо х', 'moss', 'vtnp'];
  const change = fc.tuple(fc.constantFrom(...cards), fc.subarray(texts.map((text) => name(text))));
  const answers = (from) => typed.map((each) => [from.find(each), from.autocomplete(each, { limit: 9 }).sort()]);
  await fc.assert(
    fc.asyncProperty(fc.array(change, { maxLength: 5 }), async (changes) => {
      let patched = index;
      for (const each of changes) patched = await patched.withNames([each]);
      const names = new Map(changes);
      const built = await NameIndex.build(cards, { namesOf: (each) => names.get(each) ?? each.names ?? [] });
      expect(answers(patched)).toEqual(answers(built));
    }),
    { seed: 1, numRuns: 40 },
  );
});
