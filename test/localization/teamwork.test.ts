import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { replacerFor } from '../../src/localization/replacing/replacer.js';
import { passageId } from '../../src/text/ids.js';
import { englishRules, OLDER, russianRules } from '../rulebook/rules-text.js';
import { describeWithData, sharedPath } from '../support/shared-data.js';
import { rulingsOf, sheetText } from '../support/sheets.js';
import { cardId, useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';

const CARDS = {
  Elk: ['The elk pays {T} to graze.', 'The elk sleeps.', 'The elk wakes.', 'The elk runs.'],
  Calf: ['The elk sleeps.'],
  Finder: ['The lantern burns.', 'The candles melt.'],
  Kicker: ['If the spell was kicked, the copy is kicked too.'],
  Lost: ['The reply is lost.', 'The file is corrected.'],
  Inbox: ['The herald speaks.'],
  Moat: ['When this creature enters the battlefield, the moat around the old castle fills with water.'],
  Energy: ['{E} is the energy symbol. It represents one energy counter.'],
  Noted: ['A note stands beside it.'],
  Bird: [],
  Bat: [],
  Knight: [],
};
const server = useServer(QUICKEST, 'empty');
const team = useTeam(server, CARDS, {
  Bird: { type_line: 'Creature — Bird', oracle_text: 'Flying\n{T}: Sing.' },
  Knight: { type_line: 'Creature — Knight', oracle_text: 'Double Strike\nParry' },
  Bat: { type_line: 'Creature — Bat', oracle_text: 'Flying' },
});
const idOf = (card, index = 0) => passageId('en', CARDS[card][index]);
const ask = async (query, token = team.translator) =>
  Object.values(await server().query(`{ ${query} }`, {}, token))[0] as any;
const listed = async (filter) =>
  (await team.queue(filter, 'nodes { passage { english } }')).nodes.map(({ passage }) => passage.english);

describe('replacing a term', () => {
  const search = { locale: 'ru', find: 'лось', replace: 'олень', matchCase: false };
  const preview = () =>
    ask(
      'replacementPreview(input: { locale: "ru", find: "лось", replace: "олень", matchCase: false }) { totalCount publishedCount fingerprint }',
    );
  const replace = (more = {}) => team.mutate('replaceTerm', { ...search, ...more }, '{ id count }', team.reviewer);
  const undo = (id) => team.mutate('undoReplacement', { id, locale: 'ru' }, '{ kept }', team.reviewer);
  const readers = async () =>
    (await Promise.all(['Elk', 'Calf'].map((card) => rulingsOf(server(), card, 'ru')))).flat().map(({ text }) => text);
  const heads = () =>
    Promise.all([0, 1, 2, 3].map((index) => team.translation(idOf('Elk', index), 'text state author')));

  test('changes published texts and drafts as they are, and an undo gives back exactly what was there', async () => {
    await team.saveApproved(idOf('Elk'), 'Лось платит {T}.');
    await team.save(idOf('Elk'), 'Черновик без него {T}.', 1);
    await team.saveApproved(idOf('Elk', 1), 'Спит лось.');
    await team.saveApproved(idOf('Elk', 1), 'Дремлет лось.', 0, { cardId: cardId('Calf') });
    await team.save(idOf('Elk', 2), 'Встаёт лось.');
    await team.saveApproved(idOf('Elk', 3), 'Удалось бежать.');
    const before = [await readers(), await heads()];
    const { fingerprint, ...counts } = await preview();
    expect(counts).toEqual({ totalCount: 5, publishedCount: 4 });

    const { id, count } = await replace({ fingerprint, except: [idOf('Elk', 3)] });
    expect(count).toBe(4);
    expect(await readers()).toEqual([
      'Олень платит {T}.',
      'Спит олень.',
      CARDS.Elk[2],
      'Удалось бежать.',
      'Дремлет олень.',
    ]);
    expect(await heads()).toMatchObject([
      before[1][0],
      { author: 'reviewer' },
      { text: 'Встаёт олень.', state: 'NEEDS_REVIEW', author: 'translator' },
      {},
    ]);
    await expect(replace({ fingerprint })).rejects.toThrow('changed since the preview');

    expect(await undo(id)).toEqual({ kept: 0 });
    expect([await readers(), await heads()]).toEqual(before);
    await expect(undo(id)).rejects.toThrow('already undone');
  });

  test('an undo keeps what people did since', async () => {
    const { id } = await replace({ wholeWords: true });
    const versionOf = async (index) => (await team.translation(idOf('Elk', index))).version;
    await team.saveApproved(idOf('Elk', 1), 'Олень уснул.', await versionOf(1));
    await team.review(idOf('Elk', 2), await versionOf(2));
    expect(await undo(id)).toEqual({ kept: 2 });
    expect(await readers()).toEqual([
      'Лось платит {T}.',
      'Олень уснул.',
      'Встаёт олень.',
      'Удалось бежать.',
      'Дремлет лось.',
    ]);
  });

  test('a text that would fail a check stays', async () => {
    await expect(replace({ find: 'платит', replace: '{G}' })).rejects.toThrow('would change no translation');
  });

  test.each([
    [{ find: 'T', replace: 'X' }, 'T {T}', 'X {T}'],
    [{ find: '.*', replace: '$&' }, 'a.*b', 'a$&b'],
    [{ find: '生物', replace: '造物', matchCase: true }, '该生物和生物', '该造物和造物'],
  ])('%j is plain text', (given, text, expected) => expect(replacerFor(given)(text)).toBe(expected));
});

test('the queue finds words of either language, drafts included, and an author', async () => {
  await team.save(idOf('Finder'), 'Горит старый фонарь.');
  await team.save(idOf('Finder', 1), 'Тают свечи у фонаря.', 0, {}, team.reviewer);
  expect((await listed({ text: 'ФОНАРИ' })).sort()).toEqual(CARDS.Finder.toSorted());
  expect(await listed({ text: 'candle фонарь' })).toEqual([CARDS.Finder[1]]);
  expect(await listed({ text: '"старого фонаря"' })).toEqual([CARDS.Finder[0]]);
  expect(await listed({ text: 'фонарь', author: 'Reviewer' })).toEqual([CARDS.Finder[1]]);
});

test('a published text keeps its warning under a clean draft, and one English word is enough', async () => {
  const flagged = () => listed({ statuses: ['FLAGGED'], cardId: cardId('Kicker') });
  const { warnings } = await team.saveApproved(idOf('Kicker'), 'Если заклинание с Kicker, копия тоже Kicked.');
  expect(warnings).toEqual([{ code: 'LEFT_IN_ENGLISH' }, { code: 'LEFT_IN_ENGLISH' }]);
  await team.save(idOf('Kicker'), 'Если заклинание усилено, копия тоже.', 1);
  expect(await flagged()).toEqual(CARDS.Kicker);
  await team.review(idOf('Kicker'), 2);
  expect(await flagged()).toEqual([]);

  const count = async () => (await team.queue({ statuses: ['FLAGGED'] }, 'totalCount')).totalCount;
  const before = await count();
  await team.mutate(
    'saveGlossaryTerm',
    { locale: 'ru', english: 'kicked', preferred: ['с усилителем'] },
    '{ english }',
    team.reviewer,
  );
  expect(await count()).toBe(before + 1);
});

test('a save that is sent again, and a corrected file, do not conflict with their own author', async () => {
  for (const _ of [1, 2]) expect(await team.save(idOf('Lost'), 'Ответ потерян.')).toMatchObject({ version: 1 });
  expect(await team.save(idOf('Lost'), 'Ответ потерян.', 0, {}, team.reviewer)).toMatchObject({
    __typename: 'EditConflict',
  });
  const upload = (text, token?) =>
    team.upload(`id,version,translation\n${idOf('Lost', 1)},0,${text}\n`, 'locale=ru', token);
  await upload('Файл испрвлен.');
  expect(await upload('Файл исправлен.')).toMatchObject({ translations: { changed: 1 }, conflicts: [] });
  expect((await upload('Чужой файл.', team.reviewer)).conflicts).toHaveLength(1);
});

test('the change in the English shows until a version is approved for it', async () => {
  await team.saveApproved(idOf('Moat'), 'Ров полон.');
  const reworded = CARDS.Moat[0].replace(' the battlefield', '');
  await team.publish({ Moat: [reworded] });
  const id = passageId('en', reworded);
  const change = async () =>
    (await team.translation(id, 'sourceChange { previousEnglish }')).sourceChange?.previousEnglish;
  await team.review(id, 1, false);
  expect(await change()).toBe(CARDS.Moat[0]);
  await team.save(id, 'Ров наполняется.', 1);
  expect(await change()).toBe(CARDS.Moat[0]);
  await team.review(id, 2);
  expect(await change()).toBeUndefined();
});

test('rejections, comments and a rejected sheet come back to their author, and everybody’s work is counted', async () => {
  const anna = await team.token('Anna', 'TRANSLATOR', ['ru']);
  const comment = (text, token) =>
    team.mutate('addComment', { passageId: idOf('Inbox'), locale: 'ru', text }, '{ id }', token);
  await team.save(idOf('Inbox'), 'Герольд молчит.', 0, {}, anna);
  await team.review(idOf('Inbox'), 1, false, { note: 'Он говорит.' });
  await comment('Почему?', anna);
  await comment('Speaks.', team.reviewer);
  const { waitingSheet } = await team.upload(
    sheetText('Inbox', [{ date: '2020-01-01', text: 'Иной абзац.' }]),
    'filename=inbox.ru.txt',
    anna,
  );
  await team.mutate(
    'reviewSheetUpload',
    { ...waitingSheet, locale: 'ru', approve: false, note: 'Не та карта.' },
    '{ upload { id } }',
    team.reviewer,
  );
  expect(await ask('inbox(locale: "ru") { kind person text file }', anna)).toEqual([
    { kind: 'UPLOAD_REJECTED', person: 'reviewer', text: 'Не та карта.', file: 'inbox.ru.txt' },
    { kind: 'COMMENTED', person: 'reviewer', text: 'Speaks.', file: null },
    { kind: 'REJECTED', person: 'reviewer', text: 'Он говорит.', file: null },
  ]);
  expect(await ask('inbox(locale: "ru") { kind }')).not.toContainEqual({ kind: 'COMMENTED' });
  expect(await ask('activity(locale: "ru", person: "Anna") { kind passage { english } }')).toEqual(
    ['COMMENTED', 'SAVED'].map((kind) => ({ kind, passage: { english: CARDS.Inbox[0] } })),
  );
  const people = await ask('contributors(locale: "ru") { name saved approved rejected reviews comments }');
  expect(people).toContainEqual({ name: 'Anna', saved: 1, approved: 0, rejected: 1, reviews: 0, comments: 1 });
});

test('an admin erases a team’s ruling, with its earlier wording and its translation', async () => {
  const change = (name, input, token = team.admin) =>
    team.mutate(name, { locale: 'en', ...input }, '{ id text passage { id } }', token);
  const first = await change('addTeamRuling', { cardId: cardId('Bat'), text: 'A secret slur.' });
  await team.saveApproved(first.passage.id, 'Тайное слово.');
  const second = await change('correctTeamRuling', { id: first.id, text: 'A secret slur, again.' });
  await change('withdrawTeamRuling', { id: second.id });
  expect(await ask('teamRulings(locale: "en") { id withdrawn }')).toEqual([{ id: second.id, withdrawn: true }]);
  await change('eraseTeamRuling', { id: first.id });
  for (const { id, passage } of [first, second]) {
    expect(await ask(`ruling(id: "${id}", locale: "ru") { text withdrawn }`)).toEqual({
      text: 'This ruling was removed.',
      withdrawn: true,
    });
    expect(await ask(`passage(id: "${passage.id}") { english }`)).toBeNull();
  }
  expect(await ask('teamRulings(locale: "en") { id }')).toEqual([]);
  const backup = server().file('after.backup', '');
  await server().json('backup', backup);
  expect(gunzipSync(readFileSync(backup)).toString()).not.toMatch(/secret slur|Тайное/);
  expect(await change('addTeamRuling', { cardId: cardId('Bat'), text: first.text })).toEqual(first);
});

test('card text is translated line by line, in the editor and by file', async () => {
  const text = (card) => ask(`card(name: "${card}") { translatedText(locale: "ru") { faces { typeLine text } } }`);
  const { nodes } = await team.queue(
    { kind: 'CARD_TEXT', cardId: cardId('Bird') },
    'nodes { passage { id kind english cardCount } }',
  );
  const flying = nodes.find(({ passage }) => passage.english === 'Flying').passage;
  expect([nodes.length, flying]).toMatchObject([3, { kind: 'CARD_TEXT', cardCount: 2 }]);
  await team.saveApproved(flying.id, 'Полёт');
  expect((await text('Bat')).translatedText.faces).toEqual([{ typeLine: null, text: 'Полёт' }]);
  expect((await text('Bird')).translatedText).toBeNull();

  const file = (await team.download('format=csv&kind=CARD_TEXT&card=Bird')).replace('Sing.,', 'Sing.,{T}: пойте.');
  expect(await team.upload(file, 'approve', team.reviewer)).toMatchObject({
    translations: { added: 1, unchanged: 1 },
    refused: [],
  });
  expect((await text('Bird')).translatedText.faces).toEqual([{ typeLine: null, text: 'Полёт\n{T}: пойте.' }]);
});

test('the rules are translated in the editor and by file, over an imported translation', async () => {
  await server().import(server().file('rules.txt', englishRules(OLDER)), server().file('rules.ru.txt', russianRules()));
  const served = async (number) => (await ask(`rule(number: "${number}", locale: "ru") { text }`)).text;
  const places = async (filter) =>
    (await team.queue({ kind: 'RULE', ...filter }, 'nodes { passage { id place } }')).nodes.map((node) => node.passage);
  const open = await places({ topic: '702.4', statuses: ['UNTRANSLATED'] });
  expect(open.map(({ place }) => place)).toEqual(['702.4a', '702.4b']);
  await team.save(open[0].id, 'Двойной удар статичен.');
  expect(await served('702.4a')).toBe('Double strike is a static ability.');
  await team.review(open[0].id, 1);
  expect(await served('702.4a')).toBe('Двойной удар статичен.');

  const file = await team.download('format=po&kind=RULE');
  expect((await team.upload(file)).translations).toMatchObject({ added: 0, changed: 0 });
  const edited = file.replace('союзника', 'напарника');
  expect(await team.upload(edited, 'approve', team.reviewer)).toMatchObject({ approvedTranslations: 1, conflicts: [] });
  expect(await served('708.5')).toBe('Вы можете смотреть на скрытые перманенты напарника.');

  const change = (name, input) => team.mutate(name, { locale: 'ru', ...input }, '{ __typename }', team.reviewer);
  await change('replaceTerm', { find: 'приоритет', replace: 'ход' });
  expect(await served('702.36e')).toContain('Имея ход,');
  await change('undoReplacement', (await ask('replacements(locale: "ru") { id }'))[0]);
  expect(await served('702.36e')).toContain('Имея приоритет,');
});

test('English that the rules share with a card’s line is translated once, and with a ruling stays to be done', async () => {
  const filter = { kind: 'CARD_TEXT', cardId: cardId('Knight') };
  const text = async () =>
    (await ask('card(name: "Knight") { translatedText(locale: "ru") { faces { text } } }')).translatedText;
  expect((await listed(filter)).sort()).toEqual(['Creature — Knight', 'Parry']);
  expect(await text()).toBeNull();
  await team.saveApproved(passageId('en', 'Parry'), 'Парирование');
  expect((await text()).faces).toEqual([{ text: 'Двойной удар\nПарирование' }]);
  const selection = 'cardCount importedText(locale: "ru")';
  expect(await team.passage(passageId('en', 'Double Strike'), selection)).toEqual({
    cardCount: 1,
    importedText: 'Двойной удар',
  });
  const ruling =
    'Whenever you hold priority, you may turn a face-down permanent you control with a morph cost over, and no player may respond.';
  await team.publish({ Echo: [ruling] });
  expect(await team.passage(passageId('en', ruling), selection)).toEqual({ cardCount: 1, importedText: null });
  const untouched = await team.upload(await team.download('format=po&kind=RULE'));
  expect(untouched).toMatchObject({ translations: { added: 0, changed: 0 }, refused: [], conflicts: [] });
});

test('erasing a team’s ruling that quotes a card leaves the translation of the card', async () => {
  const change = (name, input) => team.mutate(name, { locale: 'en', ...input }, '{ id }', team.admin);
  await change('eraseTeamRuling', await change('addTeamRuling', { cardId: cardId('Bat'), text: 'Parry' }));
  expect(await team.translation(passageId('en', 'Parry'), 'text')).toEqual({ text: 'Парирование' });
});

test('a file that names no version does not bring back what a reviewer unpublished', async () => {
  const english = 'The owl hoots.';
  await team.publish({ Owl: [english] });
  const send = () => team.upload(`english,translation\n${english},Сова ухает.\n`, 'locale=ru&approve', team.reviewer);
  await send();
  const target = { passageId: passageId('en', english), locale: 'ru', version: 1 };
  await team.mutate('unpublishTranslation', target, '{ __typename }', team.reviewer);
  expect((await send()).conflicts).toMatchObject([{ message: expect.stringContaining('unpublished') }]);
  expect(await team.served('Owl', target.passageId)).toBe(english);
});

test('notes in a file become comments, once, and a preview lists the changes', async () => {
  const file = (await team.download('format=po&card=Noted'))
    .replace('#. version', '# Рядом или около?\n#. version')
    .replace(/(it\."\nmsgstr )""/, '$1"Рядом заметка."');
  expect((await team.upload(file, 'dryRun')).changes).toMatchObject([
    { english: CARDS.Noted[0], before: null, after: 'Рядом заметка.' },
  ]);
  expect([(await team.upload(file)).comments, (await team.upload(file)).comments]).toEqual([1, 0]);
  await team.review(idOf('Noted'), 1, false, { note: 'Нет.' });
  for (const format of ['csv', 'xliff', 'xliff2'])
    expect((await team.upload(await team.download(`format=${format}&card=Noted`))).comments).toBe(0);
  expect((await team.passage(idOf('Noted'), 'comments(locale: "ru") { author text }')).comments).toEqual([
    { author: 'translator', text: 'Рядом или около?' },
  ]);
});

test.each([
  ['sr_RS@latin', 'sr-Latn'],
  ['uz_UZ.UTF-8@cyrillic', 'uz-Cyrl'],
  ['ca@valencia', 'ca-valencia'],
  ['fr_FR@euro', 'fr'],
])('gettext’s %s is %s', async (language, locale) => {
  await team.upload(
    `msgid ""\nmsgstr "Language: ${language}\\n"\n\nmsgid "${CARDS.Energy[0]}"\nmsgstr "{E} energija."\n`,
    '',
    team.admin,
  );
  expect(await team.passage(idOf('Energy'), `translation(locale: "${locale}") { text }`)).toEqual({
    translation: { text: '{E} energija.' },
  });
});

test('Weblate’s CSV carries its id and version in other columns', async () => {
  await team.saveApproved(idOf('Energy'), '{E} — энергия.');
  const file = `source,target,id,context,developer_comments\n,{E} — символ.,,${idOf('Energy')},"version: 1\nstate: APPROVED"\n`;
  expect(await team.upload(file, 'locale=ru')).toMatchObject({
    translations: { changed: 1 },
    conflicts: [],
    comments: 0,
  });
});

describeWithData('files that other tools wrote', () => {
  test('Weblate’s CSV follows its XLIFF, and a Serbian PO is read', async () => {
    const upload = (name, more = '') =>
      team.upload(readFileSync(sharedPath(`faults/${name}`)), `filename=${name}${more}`, team.admin);
    await server().import(sharedPath('faults/weblate-setup.xlf'), '--approve');
    for (const name of ['weblate.de.csv', 'serbian.po'])
      expect(await upload(name)).toMatchObject({ status: 200, conflicts: [], refused: [] });
  });
});
