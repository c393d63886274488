import { expect, test } from '@jest/globals';
import { casesOf, expectNameCase } from '../support/cases.js';
import { rulingsOf, SHEETS, sheetOf } from '../support/sheets.js';
import { describeOnBoth, useServerProcess } from '../support/unmorph.js';

describeOnBoth('a server with the starter data alone', (kind) => {
  const unmorph = useServerProcess(kind);
  const codeOf = async (query, variables = {}) =>
    (await unmorph().graphql(query, variables)).errors?.[0].extensions.code;

  test('says how to get the rest, and is ready', async () => {
    expect(unmorph().log).toContain('unmorph sync');
    for (const path of ['/healthz', '/readyz']) expect((await unmorph().fetch(path)).status).toBe(200);
  });

  test.each(casesOf('names').filter(({ starter }) => starter))('finds the name $name', (each) =>
    expectNameCase(unmorph(), each),
  );

  test.each(SHEETS)(
    'serves the sheet of $card word for word, and marks what is English',
    async ({ title, paragraphs }) => {
      const served = await rulingsOf(unmorph(), title, 'ru');
      expect(
        served.map(({ date, text, locale, isFallback, english }) => ({ date, text, locale, isFallback, english })),
      ).toEqual(
        paragraphs.map(({ date, text, isRussian }) => ({
          date,
          text,
          locale: isRussian ? 'ru' : 'en',
          isFallback: !isRussian,
          english: isRussian ? null : text,
        })),
      );
    },
  );

  test('counts 65 paragraphs, 54 of them Russian', async () => {
    const { stats, coverage } = await unmorph().query(
      '{ stats { cards rulings } coverage(locale: "ru") { rulings translatedRulings } }',
    );
    expect({ stats, coverage }).toEqual({
      stats: { cards: 6, rulings: 65 },
      coverage: { rulings: 65, translatedRulings: 54 },
    });
  });

  test('a locale falls back along its tag, and says which language came', async () => {
    const russian = await rulingsOf(unmorph(), 'Lightform', 'ru');
    expect(await rulingsOf(unmorph(), 'Lightform', 'RU-ru')).toEqual(russian);
    const german = await rulingsOf(unmorph(), 'Lightform', 'de');
    expect(german).toEqual(russian.map((ruling) => ({ ...ruling, isFallback: true })));
    const british = await rulingsOf(unmorph(), 'Lightform', 'en-GB');
    expect(british).toEqual(russian.map((ruling) => ({ ...ruling, isFallback: ruling.locale !== 'en' })));
  });

  test("each query's locale reaches the rulings under it, and no others", async () => {
    const data = await unmorph().query(`{
      ru: findCard(name: "Abhorrent Oculus", locale: "ru") { card { name local: name(locale: "ru") rulings { isFallback } } }
      en: findCard(name: "Abhorrent Oculus") { card { rulings { isFallback } } } }`);
    expect(data.ru.card).toMatchObject({ name: 'Abhorrent Oculus', local: 'Отвратительный Окулус' });
    expect([data.ru.card.rulings[0], data.en.card.rulings[0]]).toEqual([{ isFallback: false }, { isFallback: true }]);
  });

  test('a card has its facts and its names', async () => {
    const { card } = await unmorph().query(
      '{ card(id: "882A9DC9-b1bb-4be8-850f-e28bad8f5840") { manaCost manaValue typeLine power names { text locale printed } faces { name } } }',
    );
    expect(card).toEqual({
      manaCost: '{3}{U}{R}{W}',
      manaValue: 6,
      typeLine: 'Creature — Efreet Monk',
      power: '4',
      names: [
        { text: 'Efreet Weaponmaster', locale: 'en', printed: true },
        { text: 'Ифрит, Мастер Оружия', locale: 'ru', printed: false },
      ],
      faces: [{ name: 'Efreet Weaponmaster' }],
    });
  });

  test('card never guesses, while findCards forgives and keeps the order', async () => {
    const data = await unmorph().query(`{
      card(name: "Lightfrom") { name }
      findCards(names: ["Lightfrom", "qqzzxv", "беглый взломщик"]) { status card { name } }
      autocomplete(prefix: "свет", locale: "ru") }`);
    expect(data).toEqual({
      card: null,
      findCards: [
        { status: 'FOUND', card: { name: 'Lightform' } },
        { status: 'NOT_FOUND', card: null },
        { status: 'FOUND', card: { name: 'Fugitive Codebreaker' } },
      ],
      autocomplete: ['Световая форма'],
    });
  });

  test('a ruling and its passage are found by their ids', async () => {
    const { id, passage, text } = (await rulingsOf(unmorph(), 'Abhorrent Oculus', 'ru'))[0];
    const data = await unmorph().query(
      `query ($id: ID!, $passage: ID!) {
        ruling(id: $id, locale: "ru") { text source withdrawn card { name } }
        passage(id: $passage) { english cardCount }
        unknown: ruling(id: "none") { id } }`,
      { id, passage: passage.id },
    );
    expect(data).toEqual({
      ruling: { text, source: 'sheet', withdrawn: false, card: { name: 'Abhorrent Oculus' } },
      passage: { english: null, cardCount: 2 },
      unknown: null,
    });
  });

  test('since keeps the rulings of that day and later, over GET too', async () => {
    const query = '{ card(name: "Lightform") { rulings(since: "2018-07-13") { date } } }';
    const { data } = await (await unmorph().fetch(`/graphql?${new URLSearchParams({ query })}`)).json();
    expect(data.card.rulings).toEqual(Array(7).fill({ date: '2018-07-13' }));
  });

  test.each([
    ['a malformed locale', 'query ($l: Locale!) { coverage(locale: $l) { rulings } }', { l: 'not a tag' }],
    [
      'an impossible date',
      'query ($d: Date) { card(name: "Lightform") { rulings(since: $d) { id } } }',
      { d: '2023-02-29' },
    ],
    ['a name past the limit', 'query ($n: String!) { findCard(name: $n) { status } }', { n: 'a'.repeat(201) }],
    ['too many names', 'query ($n: [String!]!) { findCards(names: $n) { status } }', { n: Array(1001).fill('a') }],
    ['neither id nor name', '{ card { id } }', {}],
    ['a negative page', '{ autocomplete(prefix: "li", first: -1) }', {}],
  ])("%s is the caller's error", async (_, query, variables) => {
    expect(await codeOf(query, variables)).toBe('BAD_USER_INPUT');
  });

  test('an unknown route gives an error object', async () => {
    const reply = await unmorph().fetch('/nothing');
    expect([reply.status, await reply.json()]).toMatchObject([
      404,
      { object: 'error', code: 'not_found', status: 404 },
    ]);
  });

  test('the rulings command prints them for a person, and says how to get more', async () => {
    const { code, stdout, stderr } = await unmorph().run('rulings', 'световая', 'форма', '--locale', 'ru');
    const [english, russian] = sheetOf('Lightform').paragraphs;
    expect(code).toBe(0);
    expect(stdout).toContain(
      `Световая форма (Lightform)\n\n2018-07-13 (in English)\n${english.text}\n\n2018-07-13\n${russian.text}`,
    );
    expect(stderr).toContain('unmorph sync');
  });

  test.each([
    [['rulings', 'qqzzxv'], 'No card is called "qqzzxv"'],
    [['rulings', 'Lightform', '--locale', 'русский'], 'language tag'],
    [['import', 'absent.txt'], 'absent.txt'],
    [['import', 'x', '--as-of', '2024-02-30'], 'Expected a date'],
    [['frobnicate'], 'unknown command'],
  ])('%j fails with one clear message', async (args, message) => {
    const { code, stdout, stderr } = await unmorph().run(...args);
    expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
      code: 1,
      stdout: '',
      lines: [expect.stringContaining(message)],
    });
  });
});
