import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { jsonLines, touched } from '../support/publisher-files.js';
import { Team } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { CONTAINERS, docxOf, pdfOf } from './containers.js';
import { ENGLISH, expectedOf, importSet, NOTES, type Notes, servedOf } from './made-up.js';

const server = useServer(QUICKEST, 'empty');
const team = new Team();
const { ru } = NOTES;

const fileOf = (notes: Notes, name: string) => server().file(name, CONTAINERS[name.split('.').at(-1)!](notes));
const importNotes = async (notes: Notes, locale = 'ru', name = 'notes.txt') =>
  (await server().import(fileOf(notes, name), '--locale', locale)).releaseNotes[0];
const listed = async (state = 'PUBLISHED') =>
  (await server().json('notes', 'list')).filter((each) => each.state === state);
const removeAll = async () => server().json('notes', 'remove', ...(await listed()).map(({ id }) => id));

beforeAll(async () => {
  await team.join(server());
});

test('notes that come before their cards are kept, and are linked when the cards arrive', async () => {
  const report = await server().import(fileOf(ru, 'early.txt'), '--locale', 'ru');
  expect(report.releaseNotes).toMatchObject([{ setCode: null, linked: 0 }]);
  expect(report.warnings[0].message).toContain('when their cards arrive');
  await importSet(server());
  expect(await servedOf(server(), 'ru')).toEqual(expectedOf(ru));
  await removeAll();
});

describe.each(Object.entries(NOTES))('notes in %s', (locale, notes) => {
  test.each(Object.keys(CONTAINERS))('are linked from %s, and removed without a trace', async (extension) => {
    expect(await importNotes(notes, locale, `notes.${extension}`)).toMatchObject({
      title: notes.title,
      date: '2017-03-14',
      setCode: 'tst',
      linked: 6,
      held: 1,
      unmatched: 1,
    });
    expect(await servedOf(server(), locale)).toEqual(expectedOf(notes));
    await removeAll();
    expect(await servedOf(server(), locale)).toEqual({});
  });
});

describe('imported notes', () => {
  beforeAll(() => importNotes(ru));

  test('say where each translation is from, and teach a card’s name', async () => {
    const { card } = await server().query(`{ card(name: "Болотная Цапля") {
      name rulings(locale: "ru") { translationSource { kind title date } } } }`);
    const source = { kind: 'RELEASE_NOTES', title: ru.title, date: '2017-03-14' };
    expect(card).toEqual({ name: 'Mistfen Heron', rulings: Array(4).fill({ translationSource: source }) });
  });

  test('say so on REST and in the bulk file too', async () => {
    const source = { kind: 'release_notes', title: ru.title, date: '2017-03-14' };
    const get = async (url: string) => (await fetch(new URL(url, server().url))).json();
    const { data } = await get('/rulings?card=Tarnished Mirror&lang=ru');
    expect(data).toMatchObject([{ comment: ru.cards[1].points[0], translation_source: source }]);
    const rows = await get((await get('/bulk-data/rulings')).download_uri);
    expect(rows.find(({ comment }) => comment === ENGLISH.mirror[0])).toMatchObject({
      translations: { ru: ru.cards[1].points[0] },
      translation_sources: { ru: source },
    });
  });

  test('keep an old rule from readers, and put it in the queue as outdated', async () => {
    const { nodes } = await team.queue({ statuses: ['OUTDATED'] }, 'nodes { passage { english } }');
    expect(nodes).toEqual([{ passage: { english: ENGLISH.verdict[0] } }]);
  });

  test('change nothing the second time', async () => {
    const position = async () => (await (await server().fetch('/readyz')).json()).lastChange;
    const before = await position();
    const report = await server().import(fileOf(ru, 'again.txt'), '--locale', 'ru');
    expect([report.releaseNotes[0].outcome, touched(report), await position()]).toEqual(['unchanged', 0, before]);
  });

  test('give way to newer notes, but not to older ones that come later', async () => {
    const worded = (year: string, word: string) =>
      JSON.parse(JSON.stringify(ru).replace('2017', year).replace('копирует лишь', `копирует ${word}`));
    const newer = await importNotes(worded('2021', 'только'));
    const older = await importNotes(worded('2009', 'только лишь'));
    expect((await servedOf(server(), 'ru'))[ENGLISH.mirror[0]]).toContain('копирует только то');
    await server().json('notes', 'remove', newer.id, older.id);
    expect(await servedOf(server(), 'ru')).toEqual(expectedOf(ru));
  });

  test('follow a rewording, unless it says the opposite', async () => {
    const reworded = (text: string) =>
      text.replace('only what is', 'only that which is').replace('ability still triggers', "ability doesn't trigger");
    await importSet(server(), reworded);
    const served = await servedOf(server(), 'ru');
    expect(served[reworded(ENGLISH.mirror[0])]).toBe(ru.cards[1].points[0]);
    expect(served[reworded(ENGLISH.heron[0])]).toBeUndefined();
    await importSet(server(), (text) => `${text} `);
    await removeAll();
  });
});

test('an upload waits for a reviewer of its language', async () => {
  const { releaseNotes } = await team.upload(CONTAINERS.docx(NOTES.ru), 'locale=ru');
  expect(releaseNotes).toMatchObject([{ outcome: 'waiting', setCode: 'tst' }]);
  expect(await servedOf(server(), 'ru')).toEqual({});
  const input = { locale: 'ru', ids: [releaseNotes[0].id], approve: true };
  const review = (token: string) => team.mutate('reviewReleaseNotes', input, '{ state author reviewer }', token);
  await expect(review(team.translator)).rejects.toThrow('FORBIDDEN');
  await expect(review(await team.token('other', 'REVIEWER', ['de']))).rejects.toThrow('FORBIDDEN');
  expect(await review(team.reviewer)).toEqual([{ state: 'PUBLISHED', author: 'translator', reviewer: 'reviewer' }]);
  expect(Object.values(await servedOf(server(), 'ru'))).toContain(ru.general[0]);
  await expect(review(team.reviewer)).rejects.toThrow('already published');
  await removeAll();
});

describe('a folder', () => {
  const english: Notes = {
    ...ru,
    general: ENGLISH.general,
    cards: ru.cards.map((card) => ({ ...card, points: [...ENGLISH.heron, ...ENGLISH.verdict] })),
  };

  test('is imported but for notes in English and files of other kinds, which are reported', async () => {
    mkdirSync(join(server().folder, 'notes'));
    fileOf(NOTES.de, 'notes/a.html');
    fileOf(english, 'notes/b.docx');
    for (const name of ['logo.png', '.DS_Store', '~$a.docx']) server().file(`notes/${name}`, 'x');
    const { code, stdout } = await server().run('import', 'notes', '--locale', 'de');
    expect(code).toBe(0);
    expect(stdout).toMatch(/^notes.a\.html: TST: \d linked, \d held, 1 not understood$/m);
    expect(stdout.match(/^Not imported.*/gm)).toEqual([
      'Not imported: notes/b.docx: These notes are in English, not in de.',
      'Not imported: notes/logo.png: By its name, this is no file that can be imported.',
    ]);
    await removeAll();
  });

  const whole = (extension: string) => Buffer.from(CONTAINERS[extension](ru));
  const key = `<${'ab'.repeat(32)}>`;
  const locked = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >> /ID [<00> <00>]`;
  function claimingToUnpackTo(size: number, zip: Uint8Array) {
    const bytes = Buffer.from(zip);
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  }
  let packed: Uint8Array | undefined;
  function huge() {
    packed ??= docxOf(' '.repeat(33 * 2 ** 20));
    return packed;
  }
  const letter = ['Дорогие коллеги!', '* Купите молоко по дороге домой.', '* Не забудьте ключи от офиса.'];
  test.each<[string, () => string | Uint8Array, string]>([
    ['scan.pdf', () => pdfOf([[], []]), 'it is a scan'],
    ['locked.pdf', () => pdfOf([[]], locked), 'locked with a password'],
    ['cut.pdf', () => whole('pdf').subarray(0, 3000), 'cut off'],
    ['cut.docx', () => whole('docx').subarray(0, 700), 'cut off'],
    [
      'old.doc',
      () => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.alloc(2048)]),
      'an old or a locked Word',
    ],
    ['huge.docx', huge, 'limit of 32 MB'],
    ['understated.docx', () => claimingToUnpackTo(1000, huge()), 'limit of 32 MB'],
    ['letter.html', () => letter.map((line) => `<p>${line}</p>`).join(''), 'no release notes'],
    ['german.txt', () => CONTAINERS.txt(NOTES.de), 'seems to be in de, not in ru'],
  ])('with %s stores nothing, and names the fault', async (name, content, reason) => {
    const files = [fileOf(ru, 'good.md'), server().file(name, content())];
    const { code, stderr } = await server().run('import', ...files, '--locale', 'ru');
    expect(stderr).toMatch(new RegExp(`${name}: .*${reason}`));
    expect([code, await listed()]).toEqual([1, []]);
  });
});

describe('translations as JSON', () => {
  const [comment, original] = ENGLISH.general;

  test('mtgch’s rows are matched by their English, doubled backslashes and all', async () => {
    const rows = [
      { ruling: 'a', comment, translation: '牌面朝下的生物没有"名称"，法术力值为0。', source: 'official', stage: 9 },
      { ruling: 'b', comment: ENGLISH.heron[1], translation: '先选择X，再支付{二}和{横置}。', stage: 5 },
      { ruling: 'c', comment: original, translation: null, stage: 0 },
      { ruling: 'd', comment: 'No card has this.', translation: '没有。', stage: 5 },
    ];
    const file = server().file('zhs_ruling.json', jsonLines(rows).replaceAll('\\', '\\\\'));
    const report = await server().import(file, '--locale', 'zh-Hans', '--approve');
    expect(report.refused).toMatchObject([{ line: 4 }]);
    expect(await servedOf(server(), 'zh-Hans')).toEqual({
      [comment]: rows[0].translation,
      [ENGLISH.heron[1]]: '先选择X，再支付{2}和{T}。',
    });
  });

  test('ParaTranz’s disputed strings wait, and a cut-off export is refused', async () => {
    const rows = [comment, original].map((each, at) => ({
      key: at,
      original: each,
      translation: ru.general[at],
      stage: at + 1,
    }));
    const json = JSON.stringify(rows, null, 2);
    expect(await team.upload(json.slice(0, -20), 'locale=ru')).toMatchObject({
      status: 400,
      details: expect.stringMatching(/line 1\d: .*cut off/),
    });
    const report = await team.upload(json, 'locale=ru&approve', team.reviewer);
    expect(report).toMatchObject({ approvedTranslations: 1, awaitingReview: 1 });
    expect(report.warnings.at(-1)).toMatchObject({ line: 8, message: expect.stringContaining('fuzzy') });
  });
});
