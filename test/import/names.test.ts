import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { readContent } from '../../src/formats/read.js';
import { cardId, useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';

const server = useServer(QUICKEST, 'empty');
const team = useTeam(
  server,
  { 'Moss Owl': ['It flies.'], 'Moss Ring': [], 'Fen Elk': [], 'Ebb // Flow': [] },
  { 'Ebb // Flow': { layout: 'split' }, 'Moss Ring': { edhrec_rank: 1 } },
);

const read = (text: string) => readContent(Buffer.from(text), { file: 'list' }) as Promise<any>;
const importing = (name: string, content: string | Uint8Array, ...flags: string[]) =>
  server().import(server().file(name, content), ...flags);
const find = async (name: string) =>
  (
    await server().query(
      'query ($name: String!) { findCard(name: $name) { card { name ru: name(locale: "ru") nicknames { text locale } } } }',
      { name },
    )
  ).findCard.card;

test.each([
  ['card,name,locale\nMoss Owl,"Сова, моховая",ru\n', ['Сова, моховая ru name']],
  ['Our names\n\nEnglish;Russian;Deutsch\r\nMoss Owl;Сова;Eule\r\n;;\r\n', ['Сова ru name', 'Eule de name']],
  ['name\tnicknames\nMoss Owl\thoot, mossy\n', ['hoot - nickname', 'mossy - nickname']],
  ['Alias,Card Name\nhoot,Moss Owl\n', ['hoot - nickname']],
  ['card,name,nickname\nMoss Owl,Сова,false\nMoss Owl,ушастик,TRUE\n', ['Сова - name', 'ушастик - nickname']],
  ['[{"name":"Moss Owl","jpname":"苔の梟"},{"name":"Fen Elk"}]', ['苔の梟 ja name']],
  ['{"card":"Moss Owl","name_ru":"Сова","nicknames":["hoot"]}\n', ['Сова ru name', 'hoot - nickname']],
  ['{"Moss Owl":["hoot"]}', ['hoot - nickname']],
  ['{"Fen Elk":null,"Moss Ring":[],"Moss Owl":"Сова"}', ['Сова - name']],
])('%j is a list of names', async (text, expected) => {
  const { names } = await read(text);
  expect(names.map(({ card }) => card)).toEqual(expected.map(() => 'Moss Owl'));
  expect(names.map((name) => `${name.text} ${name.locale ?? '-'} ${name.isNickname ? 'nickname' : 'name'}`)).toEqual(
    expected,
  );
});

test.each([
  ['english,russian\nIt flies.,Она летает.\n', 'translations'],
  ['card,english,translation\nMoss Owl,It flies.,Она летает.\n', 'translations'],
  ['term,translation\nMorph,Оборотень\n', 'glossary'],
  ['[{"original":"It flies.","translation":"Она летает."}]', 'translations'],
])('%j still holds %s', async (text, kind) => {
  expect((await read(text)).kind).toBe(kind);
});

test('a name is shown, a nickname only finds its card, and a second import changes nothing', async () => {
  const table = 'card;name;nicknames\r\nMoss Owl;Моховая Сова;ушастик\r\nEbb;Отлив;\r\nFlow;Прилив;\r\n';
  const file = iconv.encode(table, 'windows-1251');
  expect((await importing('names.ru.csv', file, '--dry-run')).names.added).toBe(3);
  expect(await find('ушастик')).toBeNull();
  await importing('names.ru.csv', file);
  expect(await find('ушастик')).toEqual({
    name: 'Moss Owl',
    ru: 'Моховая Сова',
    nicknames: [{ text: 'ушастик', locale: 'ru' }],
  });
  expect((await find('прилив')).ru).toBe('Отлив // Прилив');
  expect((await importing('names.ru.csv', file)).names).toEqual({ added: 0, changed: 0, unchanged: 4 });
});

test('pairs are read from whichever side the cards are on, and a nickname can be made a name or removed', async () => {
  await importing('short.json', '{"лось": "Fen Elk"}', '--locale', 'ru');
  expect((await importing('short.json', '{"лось": "Fen Elk"}', '--locale', 'ru')).names.unchanged).toBe(1);
  expect(await find('лось')).toMatchObject({ name: 'Fen Elk', ru: 'Fen Elk' });
  expect((await importing('ru.json', '{"Fen Elk": "лось"}')).names.changed).toBe(1);
  expect(await find('лось')).toMatchObject({ ru: 'лось', nicknames: [] });
  const name = { cardId: cardId('Fen Elk'), locale: 'ru', text: 'лось' };
  await team.mutate('addCardName', { ...name, nickname: true }, '{ id }', team.reviewer, 'CardNameInput');
  expect((await find('лось')).ru).toBe('Fen Elk');
  await team.mutate('removeCardName', name, '{ id }', team.reviewer, 'CardNameInput');
  expect(await find('лось')).toBeNull();
});

test('a row that cannot be used is reported with its line, and the others are kept', async () => {
  const rows = ['Moss Rign,ringo', 'Moss Ring,fen elk', `${cardId('Moss Ring')},bling`, 'Fen Elk,Bling', 'Fen Elk,!!'];
  const { names, refused } = await importing('nicknames.csv', ['card,nickname', ...rows].join('\n'));
  expect(names.added).toBe(1);
  expect(refused.map(({ line, message }) => `${line} ${message}`)).toEqual([
    '2 No loaded card is called “Moss Rign”. Did you mean Moss Ring?',
    '3 “fen elk” is already a name of Fen Elk.',
    '5 “Bling” is already a name of Moss Ring.',
    '6 A name needs a letter or a digit.',
  ]);
});

test.each([
  ['card,name\nFen Elk,Elch\n', /line 2: the file does not name its language/],
  ['card,name,locale\nFen Elk,Elch,Elvish\n', /line 2: the language “Elvish”/],
  ['card,ru\nNo Such Card,Нет\n', /no row names a loaded card/],
  ['english,ru\nFen Elk,Олень\nTrample,Пробивной удар\nHaste,Ускорение\n', /“term” for a glossary/],
  ['[{"card":"Fen Elk","nickname":"antlers"},\n{"card":"Fen', /line 2: the file is cut off/],
  ['{"Fen Elk":["antlers"],\n"Moss Owl":5}', /line 2: expected a text or a list of texts/],
])('%j is refused whole', async (content, message) => {
  expect((await server().run('import', server().file('list', content))).stderr).toMatch(message);
  expect([await find('antlers'), await find('Elch'), await find('Олень')]).toEqual([null, null, null]);
});

test('an upload needs a reviewer of each language that it writes', async () => {
  const table = 'card,ru,de\nMoss Ring,Моховое Кольцо,Moosring\n';
  expect((await team.upload(table, 'locale=ru')).status).toBe(403);
  expect((await team.upload(table, '', team.reviewer)).status).toBe(403);
  expect(await team.upload(table, 'locale=ru', team.reviewer)).toMatchObject({
    names: { added: 1 },
    skipped: { 'entries in other languages': 1 },
  });
  expect((await find('моховое кольцо')).name).toBe('Moss Ring');
});

test('the best guess is given on request, and says that it is one', async () => {
  const { findCard } = await server().query('{ findCard(name: "moss", guess: true) { isGuess card { name } } }');
  expect(findCard).toEqual({ isGuess: true, card: { name: 'Moss Ring' } });
  const rulings = (query: string) => server().fetch(`/rulings?${query}`);
  expect((await rulings('card=moss')).status).toBe(404);
  expect(await (await rulings('card=moss&guess=true')).json()).toMatchObject({
    is_guess: true,
    card: { name: 'Moss Ring' },
  });
  expect((await (await rulings('card=moss+ring&guess=true')).json()).is_guess).toBe(false);
  expect(await (await rulings('card=moss&guess=true&format=text')).text()).toContain('“moss” was taken for Moss Ring');
});
