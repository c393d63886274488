import { beforeAll, expect, test } from '@jest/globals';
import { passageId } from '../../src/text/ids.js';
import { Team } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { CONTAINERS } from './containers.js';
import { ENGLISH, importSet, NOTES, servedOf } from './made-up.js';

const server = useServer(QUICKEST, 'empty');
const team = new Team();
const { ru } = NOTES;

const idOf = (english) => passageId('en', english);
const served = () => servedOf(server(), 'ru');
const mutate = (name, input, selection = '{ __typename }') =>
  team.mutate(name, { locale: 'ru', ...input }, selection, team.reviewer);
const documents = async () =>
  (await server().query('{ releaseNotes(locale: "ru") { id paragraphs(first: 50) { id text } } }', {}, team.reviewer))
    .releaseNotes;
async function decide(start, english, linked) {
  const { id } = (await documents())[0].paragraphs.find(({ text }) => text.startsWith(start));
  await mutate('decideNoteLinks', { decisions: [{ paragraphId: id, passageId: idOf(english), linked }] });
}
let exported = '';

beforeAll(async () => {
  await team.join(server());
  await importSet(server());
  await server().import(server().file('notes.txt', CONTAINERS.txt(ru)), '--locale', 'ru');
  exported = await team.download('format=po');
});

test('a paragraph that is left out of a replacement for one of its passages stays', async () => {
  await decide('У существа', ENGLISH.general[1], true);
  const input = { find: 'рубашкой', replace: 'спиной', except: [idOf(ENGLISH.general[0])] };
  await expect(mutate('replaceTerm', input)).rejects.toThrow('would change no translation');
  await decide('У существа', ENGLISH.general[1], null);
});

test.each([
  ['approved', 'будет отменено', 'не разрешится', () => team.review(idOf(ENGLISH.verdict[0]), 0)],
  ['linked', 'возьмёте', 'берёте', () => decide('Если целевое', ENGLISH.verdict[0], true)],
])('undoing a replacement leaves a paragraph that was %s since', async (_, find, replace, judge) => {
  const { id } = await mutate('replaceTerm', { find, replace }, '{ id }');
  await judge();
  expect(await mutate('undoReplacement', { id }, '{ kept }')).toEqual({ kept: 1 });
  expect((await served())[ENGLISH.verdict[0]]).toContain(replace);
});

test('an untouched export does not undo a replacement or an unlinking', async () => {
  await mutate('replaceTerm', { find: 'тасует', replace: 'мешает' });
  await decide('Фишка', ENGLISH.mirror[0], false);
  const before = await served();
  const report = await team.upload(exported.replace('особым', 'специальным'), 'approve', team.reviewer);
  expect([report.conflicts.length, report.approvedTranslations]).toEqual([3, 1]);
  expect(await served()).toEqual({ ...before, [ENGLISH.general[1]]: expect.stringContaining('специальным') });
});

test('a no and a rejection follow a rewording', async () => {
  await team.review(idOf(ENGLISH.heron[0]), 0, false);
  const reworded = (text) =>
    text.replace('only what is', 'only that which is').replace('during', 'in').replace('as you', 'when you');
  await importSet(server(), reworded);
  const now = await served();
  expect([ENGLISH.mirror[0], ...ENGLISH.heron].map((english) => now[reworded(english)])).toEqual([
    undefined,
    undefined,
    expect.stringContaining('Вы выбираете'),
  ]);
});

test('an untouched export does not bring back removed notes', async () => {
  const file = await team.download('format=po');
  await mutate('removeReleaseNotes', { ids: [(await documents())[0].id] });
  await team.upload(file, 'approve', team.reviewer);
  expect(Object.keys(await served())).toEqual([ENGLISH.general[1]]);
});

test('translations from another Unmorph keep their sources', async () => {
  const { download_uri: address } = await (await server().fetch('/bulk-data/rulings')).json();
  const rows = await (await fetch(address)).json();
  const machine = { kind: 'machine', title: 'deepl' };
  const notes = { kind: 'release_notes', title: 'Sethinweise', date: '2017-03-14' };
  for (const source of [machine, notes, { kind: 'team' }]) {
    const marked = rows.map((row) => ({
      ...row,
      translations: { de: 'Ein Text.' },
      translation_sources: { de: source },
    }));
    const file = server().file('bulk.json', JSON.stringify(marked));
    await server().import(file);
    expect((await server().import(file)).relayedTranslations).toMatchObject({ added: 0, changed: 0 });
    const { data } = await (await server().fetch('/rulings?card=Tarnished Mirror&lang=de')).json();
    expect(data[0].translation_source).toEqual(source);
  }
});
