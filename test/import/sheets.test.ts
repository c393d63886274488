import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { jsonLines, scryfallCard, scryfallRuling, touched } from '../support/publisher-files.js';
import { rulingsOf, sheetOf, sheetText, textsOf } from '../support/sheets.js';
import { describeOnBoth, InProcess, QUICKEST, type Unmorph, useServer } from '../support/unmorph.js';

const DATE = '2020-01-01';
const PAY = {
  en: 'If you pay {2}{G} as the spell resolves, you put a +1/+1 counter on target creature and draw 2 cards.',
  ru: 'Если вы платите {2}{G} при разрешении заклинания, вы кладёте жетон +1/+1 на целевое существо и берёте 2 карты.',
  other: 'Заплатив {2}{G} при разрешении заклинания, вы положите жетон +1/+1 на целевое существо и возьмёте 2 карты.',
};
const LIFE = {
  en: 'Each opponent loses 7 life even if your graveyard is empty.',
  ru: 'Каждый оппонент теряет 7 жизней, даже если ваше кладбище пусто.',
};
const GONE = 'В командной игре два игрока делят один ход, и жребий решает, кто из них сидит слева. Это старое правило.';
const ELKS = ['First Elk', 'Second Elk', 'Third Elk', 'Fourth Elk'];

describeOnBoth('sheets and English rulings', (kind) => {
  let unmorph: Unmorph;
  beforeEach(async () => {
    unmorph = await (await InProcess.create(kind, 'empty')).serve();
    await unmorph.import(unmorph.file('cards.jsonl', jsonLines(ELKS.map((name) => scryfallCard(name)))));
  });
  afterEach(() => unmorph.remove());

  const english = (cards = ELKS, texts = [LIFE.en, PAY.en]) =>
    unmorph.file('rulings.jsonl', jsonLines(cards.flatMap((name) => texts.map((text) => scryfallRuling(name, text)))));
  const sheet = (card, ...texts) =>
    unmorph.file(
      `${card}.ru.txt`,
      sheetText(
        `Лось ${ELKS.indexOf(card) + 1}`,
        texts.map((text) => ({ date: DATE, text })),
      ),
    );
  const russian = (card) => textsOf(unmorph, card, 'ru');
  const rulingById = async (id) =>
    (await unmorph.query('query ($id: ID!) { ruling(id: $id, locale: "ru") { text english withdrawn } }', { id }))
      .ruling;

  test('a paragraph is linked when the English comes, reaches every card, and keeps its old ids', async () => {
    await unmorph.import(sheet('First Elk', PAY.ru, GONE));
    const [before] = await rulingsOf(unmorph, 'First Elk');
    await unmorph.import(english());
    expect(await russian('First Elk')).toEqual([LIFE.en, PAY.ru, GONE]);
    expect(await russian('Fourth Elk')).toEqual([LIFE.en, PAY.ru]);
    for (const locale of ['en', 'de']) expect(await textsOf(unmorph, 'First Elk', locale)).toEqual([LIFE.en, PAY.en]);
    expect(await rulingById(before.id)).toEqual({ text: PAY.ru, english: PAY.en, withdrawn: false });
    expect(await unmorph.query('query ($id: ID!) { passage(id: $id) { english cardCount } }', before.passage)).toEqual({
      passage: { english: PAY.en, cardCount: 4 },
    });
  });

  test('the passage takes the wording that most sheets use, and a card that differs keeps its own', async () => {
    await unmorph.import(english(), sheet('First Elk', PAY.ru));
    await unmorph.import(sheet('Second Elk', PAY.other), sheet('Third Elk', PAY.other));
    const wordings = async () => (await Promise.all(ELKS.map(russian))).map((texts) => texts[1]);
    expect(await wordings()).toEqual([PAY.ru, PAY.other, PAY.other, PAY.other]);

    const report = await unmorph.import(sheet('Second Elk', LIFE.ru), sheet('Third Elk', LIFE.ru));
    expect(report.paragraphs).toEqual({ added: 2, changed: 0, unchanged: 0, removed: 2 });
    expect(await wordings()).toEqual(Array(4).fill(PAY.ru));
  });

  test('edits keep their links, a removed paragraph is unpublished, and it can come back', async () => {
    await unmorph.import(english(), sheet('First Elk', PAY.ru, GONE, LIFE.en));
    const [, , unlinked] = await rulingsOf(unmorph, 'First Elk', 'ru');
    const [fixed, goneFixed] = [PAY.ru.replace('берёте', 'берете'), GONE.replace('слева', 'справа')];
    const report = await unmorph.import(sheet('First Elk', fixed, goneFixed, LIFE.ru));
    expect([report.paragraphs.changed, touched(report)]).toEqual([3, 3]);
    expect(await russian('First Elk')).toEqual([LIFE.ru, fixed, goneFixed]);
    expect(await russian('Fourth Elk')).toEqual([LIFE.ru, fixed]);
    expect((await rulingById(unlinked.id)).text).toBe(goneFixed);

    await unmorph.import(sheet('First Elk', LIFE.ru));
    expect(await russian('First Elk')).toEqual([LIFE.ru, PAY.en]);
    expect((await rulingById(unlinked.id)).withdrawn).toBe(true);
    await unmorph.import(sheet('First Elk', LIFE.ru, fixed));
    expect(await russian('Fourth Elk')).toEqual([LIFE.ru, fixed]);
  });

  test('a rewording gives its readers English until the sheet is edited, and other cards keep the translation', async () => {
    const reworded = PAY.en.replace('you put', 'put');
    await unmorph.import(english(), sheet('First Elk', PAY.ru));
    const report = await unmorph.import(english(['First Elk'], [LIFE.en, reworded]));
    expect(report.outdatedTranslations).toBe(1);
    expect(touched(await unmorph.import(sheet('First Elk', PAY.ru)))).toBe(0);
    expect([await russian('First Elk'), await russian('Second Elk')]).toEqual([
      [LIFE.en, reworded],
      [LIFE.en, PAY.ru],
    ]);

    const updated = PAY.ru.replace('вы кладёте', 'положите');
    await unmorph.import(sheet('First Elk', updated));
    expect([await russian('First Elk'), await russian('Second Elk')]).toEqual([
      [LIFE.en, updated],
      [LIFE.en, PAY.ru],
    ]);
  });

  test("an English paragraph stays a ruling once translated, and merges with the publisher's newer wording", async () => {
    const dated = PAY.en.replace('you put', 'then you put');
    await unmorph.import(sheet('First Elk', dated, LIFE.en));
    const report = await unmorph.import(sheet('First Elk', PAY.ru, LIFE.en));
    expect([report.paragraphs.changed, touched(report)]).toEqual([1, 1]);
    expect([await russian('First Elk'), await textsOf(unmorph, 'First Elk')]).toEqual([
      [PAY.ru, LIFE.en],
      [dated, LIFE.en],
    ]);
    await unmorph.import(english());
    expect([await russian('First Elk'), await textsOf(unmorph, 'First Elk')]).toEqual([
      [LIFE.en, PAY.ru],
      [LIFE.en, PAY.en],
    ]);
  });

  test('one passage under two dates keeps both of its wordings', async () => {
    const dates = ['2021-01-01', DATE];
    await unmorph.import(
      unmorph.file('rulings.jsonl', jsonLines(dates.map((date) => scryfallRuling('First Elk', PAY.en, date)))),
      unmorph.file(
        'first-elk.ru.txt',
        sheetText(
          'Лось',
          [PAY.ru, PAY.other].map((text, index) => ({ date: dates[index], text })),
        ),
      ),
    );
    expect(await russian('First Elk')).toEqual([PAY.ru, PAY.other]);
  });
});

describe("a sheet's card and language", () => {
  const unmorph = useServer(QUICKEST);
  const { content, paragraphs } = sheetOf('Lightform');
  const unknownTitle = sheetText('Никому не известное имя', paragraphs);

  test('come from its title, whatever the file is called and however it was saved', async () => {
    const saved = Buffer.from(`\ufeff${content.replaceAll('\n', '\r\n')}`, 'utf16le');
    const report = await unmorph().import(unmorph().file('Документ 1.txt', saved));
    expect(report.paragraphs).toEqual({ added: 0, changed: 0, unchanged: 13, removed: 0 });
  });

  test('or from the options', async () => {
    const file = unmorph().file('notes.txt', unknownTitle);
    const report = await unmorph().import(file, '--card', 'Ainok Guide', '--locale', 'ru-RU', '--dry-run');
    expect(report.paragraphs.added).toBe(13);
  });

  test.each([
    ['an unknown card', { 'notes.ru.txt': unknownTitle }, /notes\.ru\.txt, line 1: .*--card/],
    ['an unknown language', { 'ainok-guide.txt': unknownTitle }, /ainok-guide\.txt, line 1: .*--locale/],
    [
      'an impossible date',
      { 'a.ru.txt': content.replace('13/07/2018', '31/02/2018') },
      /a\.ru\.txt, line 3: .*31\/02\/2018/,
    ],
    [
      'two sheets for one card',
      { 'a.ru.txt': content, 'b.ru.txt': content.replace('Поворот', 'Переворот') },
      /b\.ru\.txt, line 1: a\.ru\.txt/,
    ],
  ])('%s is refused, and the good file beside it is not stored', async (_, files, message) => {
    const good = unmorph().file('good.txt', sheetText('Ифрит, Мастер Оружия', paragraphs));
    for (const [name, text] of Object.entries(files)) unmorph().file(name, text);
    const { code, stderr } = await unmorph().run('import', good, ...Object.keys(files));
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(message) });
    expect(touched(await unmorph().import(sheetOf('Efreet Weaponmaster').path))).toBe(0);
  });
});
