// Where a team's sheets meet the edits made in Unmorph. No import may take a person's text from its readers.
import { describe, expect, test } from '@jest/globals';
import { passageId } from '../../src/text/ids.js';
import { jsonLines, scryfallRuling } from '../support/publisher-files.js';
import { rulingsOf, sheetText, textsOf } from '../support/sheets.js';
import { cardId, useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';

const server = useServer(QUICKEST, 'empty');
const english = (n) =>
  `If you pay {2}{G} as the spell resolves, you put a +1/+1 counter on target creature and draw ${n} cards.`;
// One import for all, since each starts a process.
const unused = Array.from({ length: 30 }, (_, index) => 10 + index);
const team = useTeam(server, {
  Owl: ['The owl sleeps.'],
  ...Object.fromEntries(unused.flatMap((n) => [`Elk ${n}`, `Moose ${n}`].map((card) => [card, [english(n)]]))),
});
const UNLINKED =
  'В командной игре два игрока делят один ход, и жребий решает, кто из них сидит слева. Это старое правило.';

/** Two fresh cards that share a passage. */
async function setUp({ withEnglish = true } = {}) {
  const n = withEnglish ? unused.shift() : 99;
  const [card, twin] = [`Elk ${n}`, `Moose ${n}`];
  const en = english(n);
  const ru = `Если вы платите {2}{G} при разрешении заклинания, вы кладёте жетон +1/+1 на целевое существо и берёте ${n} карт.`;
  const publish = (...texts) => team.publish({ [card]: texts, [twin]: texts });
  if (!withEnglish) await publish();
  const send = (file) => team.upload(file, `approve&locale=ru&card=${card}`, team.reviewer);
  const dated = (texts) => texts.map((text) => ({ date: '2020-01-01', text }));
  return {
    card,
    en,
    ru,
    id: passageId('en', en),
    publish,
    send,
    sheet: (...texts) => send(sheetText(card, dated(texts))),
    submit: (...texts) => team.upload(sheetText(card, dated(texts)), 'locale=ru'),
    exported: () => team.download(`format=sheet&card=${card}`),
    served: async () => [...(await textsOf(server(), card, 'ru')), ...(await textsOf(server(), twin, 'ru'))],
  };
}

const conflictOver = (text) => [{ message: expect.stringContaining(text) }];
const inSheet = (text) => text.replace('кладёте', 'помещаете');
const inUnmorph = (text) => text.replace('берёте', 'тянете');

test('a sheet that comes back after an edit in Unmorph is a conflict, whatever it did with the paragraph', async () => {
  const { id, ru, sheet, served } = await setUp();
  await sheet(ru);
  await team.saveApproved(id, inUnmorph(ru), 1);
  for (const text of [ru, inSheet(ru), inSheet(ru)]) {
    expect((await sheet(text)).conflicts).toMatchObject([{ line: 5, ...conflictOver(inUnmorph(ru))[0] }]);
    expect(await served()).toEqual([inUnmorph(ru), inUnmorph(ru)]);
  }
  expect((await sheet(UNLINKED)).conflicts).toMatchObject(conflictOver(inUnmorph(ru)));
  expect((await sheet(UNLINKED, inSheet(ru))).conflicts).toMatchObject(conflictOver(inUnmorph(ru)));
  expect(await served()).toEqual([inUnmorph(ru), UNLINKED, inUnmorph(ru)]);
  expect((await team.translation(id)).version).toBe(2);
});

test('a draft that waits is not buried by an edited sheet', async () => {
  const { id, ru, sheet } = await setUp();
  await sheet(ru);
  await team.save(id, inUnmorph(ru), 1);
  expect((await sheet(inSheet(ru))).conflicts).toHaveLength(1);
  expect(await team.translation(id)).toMatchObject({ text: inUnmorph(ru), state: 'NEEDS_REVIEW' });
});

test.each([
  ['a word', inUnmorph],
  ['every word', () => 'За {2}{G} зверь станет крупнее, а рука полнее; всё это кладёте разом, без стека.'],
])('a sheet that was exported after an edit of %s can be edited further', async (_, edit) => {
  const { id, ru, sheet, send, exported, served } = await setUp();
  await sheet(ru);
  await team.saveApproved(id, edit(ru), 1);
  const report = await send(inSheet(await exported()));
  expect(report).toMatchObject({ conflicts: [], paragraphs: { added: 0, changed: 1, removed: 0 } });
  expect(await served()).toEqual([inSheet(edit(ru)), edit(ru)]);
});

test('a card’s first sheet stands beside a shared wording, but gives way to the card’s own', async () => {
  const [beside, own] = [await setUp(), await setUp()];
  await team.saveApproved(beside.id, 'Плата {2}{G}.');
  expect((await beside.sheet(beside.ru)).conflicts).toEqual([]);
  expect(await beside.served()).toEqual([beside.ru, 'Плата {2}{G}.']);

  await team.saveApproved(own.id, inUnmorph(own.ru), 0, { cardId: cardId(own.card) });
  expect((await own.sheet(own.ru)).conflicts).toMatchObject(conflictOver(inUnmorph(own.ru)));
  expect((await own.served())[0]).toBe(inUnmorph(own.ru));
});

test('an old export of a card that had no sheet does not bring an old wording back', async () => {
  const { id, ru, send, exported, served } = await setUp();
  await team.saveApproved(id, ru);
  const file = await exported();
  await team.saveApproved(id, inUnmorph(ru), 1);
  for (const stale of [file, inSheet(file)]) expect((await send(stale)).conflicts).toHaveLength(1);
  expect(await served()).toEqual([inUnmorph(ru), inUnmorph(ru)]);
});

test('an English paragraph that was translated in both places is a conflict', async () => {
  const { id, en, ru, send, sheet, served } = await setUp();
  await send(sheetText('Лось с листом', [{ date: '2020-01-01', text: en }]));
  await team.saveApproved(id, 'Плата {2}{G}.');
  expect((await sheet(ru)).conflicts).toMatchObject(conflictOver('Плата {2}{G}.'));
  expect(await served()).toEqual(['Плата {2}{G}.', 'Плата {2}{G}.']);
});

test('an edit of one space is an edit, and one that breaks the symbols is refused', async () => {
  const { ru, sheet, served } = await setUp();
  await sheet(ru.replace(', ', ','));
  expect((await sheet(ru)).paragraphs.changed).toBe(1);
  expect((await sheet(ru.replace('{G}', '{B}'))).refused).toMatchObject([{ line: 5 }]);
  expect(await served()).toEqual([ru, ru]);
});

test('a rewording takes along the approved text, a waiting draft and the comments, and a sheet cannot bury them', async () => {
  const { id, en, ru, sheet, publish } = await setUp();
  await sheet(ru);
  await team.save(id, inUnmorph(ru), 1);
  await team.mutate('addComment', { passageId: id, locale: 'ru', text: 'Так лучше.' }, '{ id }', team.translator);
  const reworded = en.replace('you put', 'put');
  expect((await publish(reworded)).outdatedTranslations).toBe(1);
  expect((await sheet(inSheet(ru))).conflicts).toHaveLength(1);
  const selection = 'translation(locale: "ru") { state history { text } } comments(locale: "ru") { text }';
  expect(await team.passage(passageId('en', reworded), selection)).toEqual({
    translation: { state: 'OUTDATED', history: [{ text: inUnmorph(ru) }, { text: ru }] },
    comments: [{ text: 'Так лучше.' }],
  });
});

test('a rewording into a passage that a sheet translates keeps a person’s text in its history', async () => {
  const { id, en, ru, publish } = await setUp();
  const reworded = en.replace('you put', 'put');
  await team.saveApproved(id, inUnmorph(ru));
  await team.publish({ Heir: [reworded] });
  await team.upload(sheetText('Heir', [{ date: '2020-01-01', text: ru }]), 'approve&locale=ru', team.reviewer);
  expect((await publish(reworded)).outdatedTranslations).toBe(0);
  expect(await team.translation(passageId('en', reworded), 'text history { text retired }')).toEqual({
    text: ru,
    history: [
      { text: inUnmorph(ru), retired: true },
      { text: ru, retired: false },
    ],
  });
});

test('a correction of an unlinked paragraph is served, outlives its sheet, and follows it to the English', async () => {
  const { card, id, en, ru, sheet, publish, served } = await setUp({ withEnglish: false });
  await sheet(ru, UNLINKED);
  const paragraph = (await rulingsOf(server(), card, 'ru'))[0].passage.id;
  await team.saveApproved(paragraph, inUnmorph(ru));
  await team.save(paragraph, 'Zahle {2}{G}.', 0, { locale: 'de' }, team.admin);
  expect((await sheet(UNLINKED)).conflicts).toHaveLength(1);
  const beforeLinking = await served();

  await publish(en);
  expect(await served()).toEqual([inUnmorph(ru), UNLINKED, inUnmorph(ru)]);
  expect((await team.passage(id, 'translation(locale: "de") { text state }')).translation).toEqual({
    text: 'Zahle {2}{G}.',
    state: 'OUTDATED',
  });
  expect(beforeLinking).toContain(inUnmorph(ru));
});

test('a link can be undone and confirmed, and the paragraph is never lost', async () => {
  const { card, en, ru, sheet, served } = await setUp();
  await sheet(ru);
  const query = `{ sheet(cardId: "${cardId(card)}", locale: "ru") { paragraphs { id ruling { id } } } }`;
  const [paragraph] = (await server().query(query, {}, team.translator)).sheet.paragraphs;
  const input = { cardId: cardId(card), locale: 'ru', paragraphId: paragraph.id };
  await team.mutate('unlinkParagraph', input, '{ id }', team.reviewer);
  await sheet(ru, UNLINKED);
  expect(await served()).toEqual([en, ru, UNLINKED, en]);
  const unlinked = await team.queue({ cardId: cardId(card), statuses: ['UNLINKED'] }, 'nodes { paragraph { text } }');
  expect(unlinked.nodes.map((node) => node.paragraph.text).sort()).toEqual([UNLINKED, ru]);

  await team.mutate('linkParagraph', { ...input, rulingId: paragraph.ruling.id }, '{ id }', team.reviewer);
  expect(await served()).toEqual([ru, UNLINKED, ru]);
});

test('an uploaded sheet changes nothing until it is approved, and its history names who sent it', async () => {
  const { card, id, en, ru, served } = await setUp();
  const { waitingSheet } = await team.upload(sheetText(card, [{ date: '2020-01-01', text: ru }]), 'locale=ru');
  expect(await served()).toEqual([en, en]);
  const approve = () =>
    team.mutate(
      'reviewSheetUpload',
      { ...waitingSheet, locale: 'ru', approve: true },
      '{ conflicts { line } }',
      team.reviewer,
    );
  await approve();
  expect(await served()).toEqual([ru, ru]);
  expect((await team.translation(id)).author).toBe('translator');
  await expect(approve()).rejects.toThrow('already approved');
});

test('a sheet exports with the team’s title and order, then the card’s other rulings', async () => {
  const { en, ru, publish, send, exported } = await setUp();
  const life = 'Each opponent loses 7 life even if your graveyard is empty.';
  await publish(life, en);
  const dated = (...texts) => texts.map((text) => ({ date: '01/01/2020', text }));
  await send(sheetText('Наш заголовок', dated(UNLINKED, ru)));
  expect(await exported()).toBe(`${sheetText('Наш заголовок', dated(UNLINKED, ru, life))}\n`);
});

describe('two sheets that wait at once', () => {
  const approve = ({ waitingSheet }) =>
    team.mutate(
      'reviewSheetUpload',
      { ...waitingSheet, locale: 'ru', approve: true },
      '{ conflicts { line message } refused { line } }',
      team.reviewer,
    );
  const nothing = { conflicts: [], refused: [] };

  test('are merged where they edit different paragraphs, and conflict where they edit one', async () => {
    const { ru, sheet, submit, served } = await setUp();
    const mended = UNLINKED.replace('слева', 'справа');
    await sheet(ru, UNLINKED);
    const waiting = [
      await submit(inSheet(ru), UNLINKED),
      await submit(ru, mended),
      await submit(inUnmorph(ru), UNLINKED),
    ];
    expect([await approve(waiting[0]), await approve(waiting[1])]).toEqual([nothing, nothing]);
    expect((await approve(waiting[2])).conflicts).toMatchObject(conflictOver(inSheet(ru)));
    expect(await served()).toEqual([inSheet(ru), mended, inSheet(ru)]);

    const broken = await submit(inSheet(ru).replace('{G}', '{B}'), mended);
    expect(await approve(broken)).toEqual({ conflicts: [], refused: [{ line: 5 }] });
  });

  test('keep a translation that the other still has in English', async () => {
    const { en, ru, sheet, submit, served, exported } = await setUp();
    const waiting = await submit(en, UNLINKED);
    await sheet(ru);
    expect(await approve(waiting)).toEqual(nothing);
    expect(await served()).toEqual([ru, UNLINKED, ru]);
    expect((await exported()).split(ru)).toHaveLength(2);
  });
});

test('the report quotes what an old copy of a sheet takes away', async () => {
  const { ru, sheet } = await setUp();
  await sheet(ru);
  await sheet(inSheet(ru), UNLINKED);
  expect((await sheet(ru)).warnings).toMatchObject([...conflictOver(UNLINKED), ...conflictOver(inSheet(ru))]);
});

test('an export with one edit is one change, though it has more than the last sheet had', async () => {
  const { en, ru, sheet, publish, send, exported } = await setUp();
  await publish(en, 'Each opponent loses 7 life even if your graveyard is empty.');
  await sheet(ru);
  expect((await send(inSheet(await exported()))).paragraphs).toEqual({
    added: 0,
    changed: 1,
    unchanged: 1,
    removed: 0,
  });
});

test('a paragraph with wrong symbols stays on its own card until it is mended', async () => {
  const { en, ru, sheet, served } = await setUp();
  const wrong = ru.replace('{2}{G}', '{2}{G}{G}');
  await sheet(en, UNLINKED);
  await sheet(wrong, UNLINKED);
  expect((await served()).at(-1)).toBe(en);
  await sheet(ru, UNLINKED);
  expect(await served()).toEqual([ru, UNLINKED, ru]);
});

test('a damaged or misdirected sheet does not replace the last one', async () => {
  const { card, ru, sheet, served } = await setUp();
  await sheet(ru);
  for (const [text, cause] of [
    [ru.replace(/\P{ASCII}/gu, '?'), 'in place of letters'],
    [new TextDecoder('windows-1251').decode(Buffer.from(ru)), 'garbled'],
    ['Очень длинно. '.repeat(800), 'the limit is 10000'],
  ])
    expect((await sheet(text)).details).toMatch(new RegExp(`line 5: .*${cause}`));
  const asGerman = await team.upload(
    sheetText(card, [{ date: '2020-01-01', text: ru }]),
    'approve&locale=de',
    team.admin,
  );
  expect(asGerman.details).toContain('script that the locale de is not written in');
  expect(await served()).toEqual([ru, ru]);

  const misfiled = await team.upload(sheetText(card, [{ date: '2020-01-01', text: ru }]), 'dryRun&locale=ru&card=Owl');
  expect(misfiled.warnings[0].message).toContain(`another card, ${card}`);
});

test('a card’s first sheet links by its spot a paragraph that was translated in the export', async () => {
  const [first, second] = [
    'The bat hangs from the roof of its cave by day.',
    'The bat hunts moths at night and drinks at dawn.',
  ];
  await team.publish({ Bat: [first, second] });
  const polish = 'Nietoperz poluje nocą na ćmy, a pije dopiero o świcie.';
  const headers = { authorization: `Bearer ${team.admin}` };
  const exported = await (
    await server().fetch('/translations/export?locale=pl&format=sheet&card=Bat', { headers })
  ).text();
  await team.upload(exported.replace(second, polish), 'approve&locale=pl', team.admin);
  expect(await textsOf(server(), 'Bat', 'pl')).toEqual([first, polish]);
});

test('an edit of a passage’s second paragraph is served, with a warning that it is no version', async () => {
  const { card, en, ru, send } = await setUp();
  const dates = ['2021-01-01', '2020-01-01'];
  await server().import(server().file('twice.jsonl', jsonLines(dates.map((date) => scryfallRuling(card, en, date)))));
  const sheet = (...texts) =>
    send(
      sheetText(
        card,
        texts.map((text, at) => ({ date: dates[at], text })),
      ),
    );
  await sheet(ru, ru);
  const { warnings } = await sheet(ru, inSheet(ru));
  expect(warnings).toContainEqual(
    expect.objectContaining({ line: 9, message: expect.stringContaining('Line 5 translates') }),
  );
  expect(await textsOf(server(), card, 'ru')).toEqual([ru, inSheet(ru)]);
});
