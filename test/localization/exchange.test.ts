import { once } from 'node:events';
import { request } from 'node:http';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { passageId } from '../../src/text/ids.js';
import { cardId, RESULT, useTeam } from '../support/team.js';
import { trickyText } from '../support/tricky-text.js';
import { QUICKEST, useServer } from '../support/unmorph.js';

const FORMATS = ['po', 'xliff', 'xliff2', 'tmx', 'csv'];
const TRICKY = ['Tricky & <first>, "quoted".', 'A second one, with\ntwo lines 😀.', '=The third looks like a formula.'];
const about = (card) => `The ${card} may attack again.`;
const CARDS = [
  ...FORMATS,
  'Fuzzy',
  'Foreign',
  'Gone',
  'Moved',
  'Marks',
  'Merged',
  'Past',
  'Late',
  'Mend po',
  'Mend xliff',
  'Mend xliff2',
];
const idOf = (card) => passageId('en', about(card));
const COST = 'You pay {2}{G} to wake the owl.';

const server = useServer(QUICKEST, 'empty');
const team = useTeam(server, {
  ...Object.fromEntries(CARDS.map((card) => [card, [about(card)]])),
  Tricky: TRICKY,
  Twin: TRICKY,
  Owl: [COST],
});
const lastChange = async () => (await (await server().fetch('/readyz')).json()).lastChange;
const po = (...entries) => ['msgid ""\nmsgstr "Language: ru\\n"', ...entries].join('\n\n');
const entry = (english, text) => `msgid "${english}"\nmsgstr "${text}"`;

test('export then import changes nothing, in every format', async () => {
  const edit = fc.record({
    english: fc.constantFrom(...TRICKY),
    text: trickyText,
    isOwn: fc.boolean(),
    review: fc.constantFrom('approve', 'approve', 'reject', 'wait'),
  });
  const versions = new Map();
  const everything = () =>
    Promise.all(
      TRICKY.map((english) =>
        team.passage(
          passageId('en', english),
          'translation(locale: "ru") { text state version } ownWordings(locale: "ru") { text state version }',
        ),
      ),
    );
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 6 }), async (edits) => {
      for (const { english, text, isOwn, review } of edits) {
        const [id, more] = [passageId('en', english), isOwn ? { cardId: cardId('Tricky') } : {}];
        const { version } = await team.save(id, text, versions.get(id + isOwn) ?? 0, more);
        expect(version).toBeGreaterThan(0);
        versions.set(id + isOwn, version);
        if (review !== 'wait') await team.review(id, version, review === 'approve', more);
      }
      const before = [await everything(), await lastChange()];
      const headers = { authorization: `Bearer ${team.translator}` };
      for (const format of [...FORMATS, 'xlsx', 'sheet']) {
        const reply = await server().fetch(`/translations/export?locale=ru&format=${format}&card=Tricky`, { headers });
        const file = Buffer.from(await reply.arrayBuffer());
        const report = await team.upload(file, `locale=ru&${format === 'sheet' ? 'approve' : ''}`, team.reviewer);
        const nothing = { added: 0, changed: 0 };
        expect(report).toMatchObject({
          translations: nothing,
          paragraphs: nothing,
          comments: 0,
          conflicts: [],
          refused: [],
        });
      }
      expect([await everything(), await lastChange()]).toEqual(before);
    }),
    { seed: 5, numRuns: 8, endOnFailure: true },
  );
});

test.each(FORMATS)('%s: an edit waits for review, and a stale file overwrites nothing', async (format) => {
  const id = idOf(format);
  await team.saveApproved(id, 'Первый текст.');
  const file = await team.download(`format=${format}&card=${format}`);
  const edited = file.replace('Первый', 'Второй');
  expect(await team.upload(edited, 'dryRun')).toMatchObject({ dryRun: true, translations: { changed: 1 } });
  expect(await team.translation(id)).toMatchObject({ version: 1 });

  expect(await team.upload(edited)).toMatchObject({ translations: { changed: 1 }, awaitingReview: 1 });
  expect(await team.translation(id)).toMatchObject({
    text: 'Второй текст.',
    state: 'NEEDS_REVIEW',
    author: 'translator',
  });
  expect(await team.served(format, id)).toBe('Первый текст.');

  for (const stale of [file, file.replace('Первый', 'Третий')]) {
    const { conflicts } = await team.upload(stale, 'approve', team.reviewer);
    expect(conflicts).toMatchObject([{ line: expect.any(Number), message: expect.stringContaining('Второй текст.') }]);
  }
  expect(await team.translation(id)).toMatchObject({ version: 2, state: 'NEEDS_REVIEW' });
  expect(await team.upload(edited, 'approve', team.reviewer)).toMatchObject({ approvedTranslations: 1 });
  expect(await team.served(format, id)).toBe('Второй текст.');
});

test('fuzzy and obsolete entries are not published, and every bad unit is reported with its line', async () => {
  const file = po(
    `#, fuzzy\n${entry(about('Fuzzy'), 'Наверное.')}`,
    entry('No card says this.', 'Нет.'),
    entry(COST, 'Заплатите {2}{B}.'),
    `#~ msgid "${COST}"\n#~ msgstr "Заплатите {2}{G}."`,
  );
  expect((await team.upload(file, 'approve', team.reviewer)).refused).toMatchObject([
    { line: 8, message: expect.stringContaining('Unknown unit') },
    { line: 11, message: expect.stringContaining('{2}{G}') },
    { line: 14, message: expect.stringContaining('obsolete') },
  ]);
  expect(await team.translation(idOf('Fuzzy'))).toMatchObject({ text: 'Наверное.', state: 'NEEDS_REVIEW' });
  expect(await team.translation(passageId('en', COST))).toBeNull();
});

describe('a file from another tool is matched by its English', () => {
  const english = about('Foreign');
  const text = 'Он "снова" атакует.';
  test.each([
    ['PO with a context of its own', po(`msgctxt "Foreign"\n${entry(english, text.replaceAll('"', '\\"'))}`)],
    [
      'PO from an old Poedit',
      `msgid ""\nmsgstr "X-Poedit-Language: Russian\\n"\n\n${entry(english, text.replaceAll('"', '\\"'))}`,
    ],
    ['columns headed by tags', `key,en,ru\nk1,${english},"${text.replaceAll('"', '""')}"\n`],
    ['columns headed by names', `No;English (US);Русский\n1;${english};"${text.replaceAll('"', '""')}"\n`],
    ['a remark headed “text”', `English;Russian;Text\n${english};"${text.replaceAll('"', '""')}";Проверено\n`],
    ['tabs with no quoting', `Source\tTranslation (ru-RU)\n${english}\t${text}\n`],
    [
      'XLIFF with ids of its own',
      `<xliff version="1.2"><file><body><trans-unit id="1"><source>${english}</source><target xml:lang="ru_RU">${text}</target></trans-unit></body></file></xliff>`,
    ],
  ])('%s', async (_, file) => {
    await team.upload(file);
    expect(await team.upload(file)).toMatchObject({ translations: { unchanged: 1 }, refused: [], conflicts: [] });
    expect(await team.translation(idOf('Foreign'))).toMatchObject({ text, version: 1 });
  });

  test('of several language columns, the one asked for is taken', async () => {
    const file = `English,German,Russian\n${english},Er greift an.,Атакует.\n`;
    expect((await team.upload(file)).details).toContain('several languages (de, ru)');
    expect(await team.upload(file, 'locale=de', team.admin)).toMatchObject({ translations: { added: 1 } });
  });

  test('with no version, it never replaces somebody else’s translation', async () => {
    expect((await team.upload(po(entry(english, 'Иначе.')), '', team.reviewer)).conflicts).toHaveLength(1);
  });
});

test('an old file does not bring back what a reviewer unpublished', async () => {
  await team.saveApproved(idOf('Gone'), 'Ошибка.');
  const file = await team.download('format=po&card=Gone');
  await team.mutate(
    'unpublishTranslation',
    { passageId: idOf('Gone'), locale: 'ru', version: 1 },
    RESULT,
    team.reviewer,
  );
  expect((await team.upload(file, 'approve', team.reviewer)).conflicts).toHaveLength(1);
  expect(await team.served('Gone', idOf('Gone'))).toBe(about('Gone'));
});

test('a file from another installation fills what is untranslated here', async () => {
  const file = `id,locale,version,translation\n${idOf('Moved')},ru,7,Переехал.\n`;
  expect(await team.upload(file)).toMatchObject({ translations: { added: 1 }, conflicts: [] });
});

test('an old text beside a fresh version number, as msgmerge leaves it, is pointed out', async () => {
  await team.saveApproved(idOf('Merged'), 'Старый.');
  await team.saveApproved(idOf('Merged'), 'Новый.', 1);
  const file = (await team.download('format=po&card=Merged')).replace('Новый', 'Старый');
  expect((await team.upload(file)).warnings).toMatchObject([
    { message: expect.stringMatching(/version 1 back.*Новый/) },
  ]);
});

test('the translation of a withdrawn ruling stays in the memory', async () => {
  await team.saveApproved(idOf('Past'), 'Было дело.');
  await team.publish({ Past: ['Nothing alike stands here now.'] });
  const memory = await team.download('format=tmx');
  expect(memory).toContain('<seg>Было дело.</seg>');
  expect(await team.upload(memory)).toMatchObject({
    translations: { added: 0, changed: 0 },
    refused: [],
    conflicts: [],
  });
});

test('a translation of English that was reworded meanwhile waits as outdated, and replaces nothing', async () => {
  const file = await team.download('format=csv&card=Late');
  const reworded = about('Late').replace('again', 'again this turn');
  await team.publish({ Late: [reworded] });
  for (const [text, fate] of [
    ['Опоздал.', 'waits on the new wording'],
    ['Опоздал ещё больше.', 'which stays'],
  ]) {
    const { conflicts } = await team.upload(file.replace(/,\r\n$/, `,${text}\r\n`), 'approve', team.reviewer);
    expect(conflicts).toMatchObject([{ line: 2, message: expect.stringContaining(fate) }]);
  }
  const id = passageId('en', reworded);
  expect(await team.translation(id, 'text state sourceChange { previousEnglish }')).toEqual({
    text: 'Опоздал.',
    state: 'OUTDATED',
    sourceChange: { previousEnglish: about('Late') },
  });
  expect(await team.served('Late', id)).toBe(reworded);
});

test.each(['po', 'xliff', 'xliff2'])(
  '%s: a rejected text that is edited but not marked done is not approved',
  async (format) => {
    const card = `Mend ${format}`;
    await team.save(idOf(card), 'Плохо сказано.');
    await team.review(idOf(card), 1, false, { note: 'Нет.' });
    const file = (await team.download(`format=${format}&card=${card}`)).replace('Плохо', 'Почти');
    const report = await team.upload(file, 'approve', team.reviewer);
    expect(report).toMatchObject({ approvedTranslations: 0, awaitingReview: 1 });
  },
);

test('a glossary that lost its letters changes no term', async () => {
  const report = await team.upload('term,translation\nmorph,????\nspell,zakl?cie\n', 'locale=ru', team.reviewer);
  expect(report).toMatchObject({ glossaryTerms: { added: 0, changed: 0 }, refused: [{ line: 2 }, { line: 3 }] });
});

test('a character that a code page turned into a question mark is no edit', async () => {
  await team.saveApproved(idOf('Marks'), 'Сила − 1 → ноль.');
  const file = (await team.download('format=csv&card=Marks')).replace(/[−→]/g, '?');
  expect((await team.upload(file)).refused).toMatchObject([{ message: expect.stringContaining('UTF-8') }]);
});

test.each([
  [
    'a broken last line',
    po(entry(COST, 'Плата {2}{G}.'), 'msgid "a"\nmsgstr "b'),
    '',
    'line 8: the string has no closing',
  ],
  ['another locale', po(entry(COST, 'Плата {2}{G}.')), 'locale=de', 'for the locale ru, not for de'],
  [
    'another locale in its name',
    `english,translation\n${COST},Плата {2}{G}.`,
    'locale=de&filename=a.ru.csv',
    'locale ru',
  ],
  ['a sheet for another locale', 'Owl\n\n01/01/2020\n\nПлата {2}{G}.\n', 'locale=de&filename=owl.ru.txt', 'locale ru'],
  [
    'another locale’s script',
    `english,translation\n${COST},${'Плата '.repeat(20)}{2}{G}.`,
    'locale=de',
    'line 2: the text',
  ],
  ['no headings', `${COST},Плата {2}{G}.\nOne more,Ещё`, 'locale=ru', 'a row of headings'],
  ['a publisher’s JSON', '[{"object":"ruling"}]', 'locale=ru', 'by command'],
  ['an entity', '<!DOCTYPE tmx [<!ENTITY a "b">]>\n<tmx>&a;</tmx>', 'locale=ru', 'never expanded'],
  ['a misspelt dry run', po(entry(COST, 'Плата {2}{G}.')), 'dry_run', 'dry_run'],
  ['gzip data that is cut off', gzipSync(po(entry(COST, 'Плата {2}{G}.'))).subarray(0, 40), '', 'cut off'],
])('a file with %s is refused, and nothing is stored', async (_, file, parameters, details) => {
  expect(await team.upload(file, parameters, team.admin)).toMatchObject({
    status: 400,
    details: expect.stringContaining(details),
  });
  for (const locale of ['ru', 'de'])
    expect(await team.passage(passageId('en', COST), `translation(locale: "${locale}") { text }`)).toEqual({
      translation: null,
    });
});

test('an upload past 64 MB is refused before its body is sent, and so is one that unpacks to that', async () => {
  const headers = { authorization: `Bearer ${team.translator}`, 'content-length': 64 * 2 ** 20 + 1 };
  const sending = request(`${server().url}/translations/import`, { method: 'POST', headers });
  sending.flushHeaders();
  const [reply] = await once(sending, 'response');
  const tooLarge = { status: 413, details: expect.stringContaining('64 MB') };
  expect(JSON.parse(Buffer.concat(await reply.toArray()).toString())).toMatchObject(tooLarge);
  sending.destroy();

  const gigabyte = Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(2 ** 20, ' '))));
  expect(await team.upload(gigabyte)).toMatchObject(tooLarge);
});

test('a glossary comes back unchanged, and one without discouraged terms keeps ours', async () => {
  for (const format of ['tbx', 'csv']) {
    const file = await (await server().fetch(`/glossary/export?locale=ru&format=${format}`)).text();
    expect((await team.upload(file, '', team.reviewer)).glossaryTerms).toEqual({ added: 0, changed: 0, unchanged: 11 });
  }
  const { warnings } = await team.upload('term,translation\nmorph,морф\n', 'locale=ru', team.reviewer);
  expect(warnings).toMatchObject([{ message: expect.stringContaining('preferred оборотень') }]);
  const { glossary } = await server().query('{ glossary(locale: "ru") { english preferred discouraged } }');
  expect(glossary).toContainEqual({ english: 'morph', preferred: ['морф'], discouraged: ['превращение'] });
});

test('the command exports what the route does, and imports it under an author', async () => {
  const { stdout } = await server().run(...'export --locale ru --format csv --card Owl'.split(' '));
  expect(stdout).toBe(await team.download('format=csv&card=Owl'));
  const file = server().file('owl.csv', stdout.replace(/,\r\n$/, ',Плата {2}{G}.\r\n'));
  await server().import(file, '--approve', '--author', 'Аня');
  expect(await team.translation(passageId('en', COST), 'text author', null)).toEqual({
    text: 'Плата {2}{G}.',
    author: 'Аня',
  });
});
