import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { runNode, runShell } from '../scryfall/programs.js';
import { blocksOf } from '../support/manual.js';
import { scryfallCard, scryfallRuling, touched } from '../support/publisher-files.js';
import { type ScryfallMock, startScryfallMock } from '../support/scryfall-mock.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { englishRules, OLDER, russianRules } from './rules-text.js';

const unmorph = useServer(QUICKEST);

const get = (path: string, query: Record<string, string> = {}) =>
  unmorph().fetch(`${path}?${new URLSearchParams(query)}`);
const json = async (path: string, query?: Record<string, string>) => (await get(path, query)).json();
const text = async (path: string, query?: Record<string, string>) =>
  (await get(path, { format: 'text', ...query })).text();
const rule = async (args: string, fields: string) => (await unmorph().query(`{ rule(${args}) { ${fields} } }`)).rule;
const editions = async () => (await unmorph().query('{ ruleEditions { date } }')).ruleEditions.map(({ date }) => date);
const citation = async (lang = 'en') =>
  (await json('/turn-up', { card: 'Efreet Weaponmaster', as: 'morph', lang })).answers[0].rules[0];

describe('without the rules', () => {
  const HOW = expect.stringMatching(/not loaded.*unmorph sync/);

  test('each way to them says how to get them', async () => {
    for (const field of ['rule(number: "702.37e")', 'define(term: "morph")'])
      expect((await unmorph().graphql(`{ ${field} { text } }`)).errors).toMatchObject([{ message: HOW }]);
    for (const path of ['/rules', '/rules/702.37e', '/define'])
      expect(await json(path, { term: 'morph' })).toMatchObject({
        status: 404,
        type: 'rules_not_loaded',
        details: HOW,
      });
    expect((await json('/ask', { question: 'what is morph' })).warnings).toEqual([HOW]);
    expect(await text('/mentions', { message: '[[702.37e]]', include: 'rules' })).toEqual(HOW);
    expect(await text('/mentions', { message: '[[ward]]', include: 'rules' })).toEqual(HOW);
    expect(await text('/mentions', { message: '[[lightform]]', include: 'rules' })).not.toEqual(HOW);
    expect(await text('/mentions', { message: '[[lightform]]', include: 'keywords' })).toEqual(HOW);
    expect(await text('/rulings', { card: 'lightform', include: 'keywords' })).toEqual(HOW);
    expect((await json('/rulings', { card: 'lightform', include: 'keywords' })).warnings).toEqual([HOW]);
    expect(await citation()).toMatchObject({ number: '702.37e', rule: null });
  });

  test('a cut-off file, and a translation without its edition, are refused with what came with them', async () => {
    const whole = unmorph().file('whole.txt', englishRules());
    const cut = unmorph().file('cut.txt', englishRules(OLDER).slice(0, 700));
    const russian = unmorph().file('rules.ru.txt', russianRules());
    expect(await unmorph().run('import', whole, cut)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/cut\.txt, line \d+: the rules are cut off/),
    });
    expect(await unmorph().run('import', whole, russian)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(
        /rules\.ru\.txt: this translates the rules of 2024-09-20, and that edition is not loaded/,
      ),
    });
    expect(await editions()).toEqual([]);
  });
});

describe('with an older edition and its translation', () => {
  const files = () => [unmorph().file('rules.ru.txt', russianRules()), unmorph().file('old.txt', englishRules(OLDER))];

  test('they import in any order, and a second time changes nothing', async () => {
    expect(await unmorph().import(...files())).toMatchObject({ rules: { added: 15 }, translatedRules: { added: 10 } });
    expect(touched(await unmorph().import(...files()))).toBe(0);
  });

  test("the judge's citation finds its rule under another number", async () => {
    expect(await citation('ru')).toMatchObject({
      number: '702.37e',
      rule: { number: '702.36e', edition: '2024-09-20', text: expect.stringMatching(/^Имея приоритет/) },
    });
  });
});

describe('sync', () => {
  const files: Record<string, string> = {
    '/rules':
      '<!doctype html><a href="/CR%2020240920.txt">old</a><a href="CR 20260807.txt">TXT</a><a href="/CR 20270101.pdf">PDF</a>',
    '/CR%2020260807.txt': englishRules({
      more: ['708.6. Keep your hidden permanents in order, so that all can tell them apart.'],
    }),
    '/cut.txt': englishRules().slice(0, 700),
    '/empty': '<html></html>',
  };
  const wizards = createServer(({ url = '' }, response) =>
    response.writeHead(url in files ? 200 : 404).end(files[url]),
  );
  let scryfall: ScryfallMock;
  beforeAll(async () => {
    const image_uris = { normal: 'https://cards.example/elk_1.jpg' };
    const elk = scryfallCard('Double Stroke', {
      image_uris,
      scryfall_uri: 'https://scryfall.example/elk',
      keywords: ['Islandwalk', 'Grazing'],
    });
    const german = {
      ...elk,
      id: elk.oracle_id.replace(/.$/, 'f'),
      lang: 'de',
      printed_name: 'Doppelstrich',
      printed_type_line: 'Kreatur — Hirsch',
      printed_text: '+ Trampelschaden',
    };
    scryfall = await startScryfallMock({
      rows: {
        default_cards: [elk],
        all_cards: [elk, german],
        rulings: [scryfallRuling('Double Stroke', 'It grazes.')],
      },
    });
    await once(wizards.listen(0, '127.0.0.1'), 'listening');
  });
  afterAll(async () => {
    wizards.close();
    await scryfall.close();
  });
  const sync = (path?: string) =>
    unmorph().json(
      'sync',
      '--from',
      scryfall.url,
      ...(path ? ['--rules-from', `http://127.0.0.1:${(wizards.address() as AddressInfo).port}${path}`] : []),
    );

  test.each([
    ['/cut.txt', /cut off/],
    ['/empty', /links to no text file/],
    ['/gone', /404/],
  ])('goes on without the rules at %s, and says why', async (path, cause) => {
    const { warnings, cards } = await sync(path);
    expect(warnings).toContainEqual({ file: 'the Comprehensive Rules', message: expect.stringMatching(cause) });
    expect(cards.added + cards.unchanged).toBe(1);
  });

  test('with --from, takes the rules only from --rules-from: the newest text that the page links to', async () => {
    expect((await sync()).warnings.filter(({ file }) => /Rules/.test(file))).toEqual([]);
    expect(await editions()).toEqual(['2024-09-20']);
    expect((await sync('/rules')).rules.added).toBe(16);
    expect(await editions()).toEqual(['2026-08-07', '2024-09-20']);
  });
});

describe('with two editions', () => {
  test('a translation follows its English to a new number, and falls back where that changed', async () => {
    const fields = 'text locale isFallback examples heading { text }';
    expect(await rule('number: "702.37e", locale: "ru-RU"', fields)).toEqual({
      text: expect.stringMatching(/^Имея приоритет/),
      locale: 'ru',
      isFallback: false,
      examples: ['Анна сразу платит {1}{U}.'],
      heading: { text: 'Оборотень' },
    });
    expect(await rule('number: "708.5", locale: "ru"', fields)).toMatchObject({
      text: expect.stringMatching(/your own/),
      locale: 'en',
      isFallback: true,
    });
    expect(await rule('number: "708.5", locale: "ru", edition: "2024-09-20"', fields)).toMatchObject({
      isFallback: false,
    });
  });

  test.each([
    ['702.37e', [{ kind: 'renumbered', edition: '2026-08-07', previous: { number: '702.36e' } }]],
    ['708.5', [{ kind: 'reworded', previous: { text: expect.stringMatching(/an ally’s/) } }]],
    ['708.6', [{ kind: 'added' }]],
    ['702.4b', []],
  ])('%s says how it changed', async (number, changes) =>
    expect((await json(`/rules/${number}`)).changes).toMatchObject(changes),
  );

  test('a rule leads to its neighbours, and a card to the rules of its keywords', async () => {
    expect(
      await rule('number: "CR 702.37"', 'isHeading parent { number } children { number references { number } }'),
    ).toEqual({
      isHeading: true,
      parent: { number: '702' },
      children: [
        { number: '702.37a', references: [{ number: '708' }] },
        { number: '702.37e', references: [] },
      ],
    });
    const { card } = await unmorph().query(
      '{ card(name: "Double Stroke") { keywordRules { keyword rule { number } } } }',
    );
    expect(card.keywordRules).toEqual([{ keyword: 'Islandwalk', rule: { number: '702.14' } }]);
  });

  test('an unknown number offers the nearest, and an unknown edition those that are loaded', async () => {
    const candidates = ['702.37e', '702.37a', '702.37'];
    expect((await unmorph().graphql('{ rule(number: "702.37f") { text } }')).errors).toMatchObject([
      { extensions: { candidates } },
    ]);
    expect(await json('/rules/702.37f')).toMatchObject({ status: 404, candidates });
    expect((await json('/rules/702.36e')).details).toMatch(/The edition of 2024-09-20 has it/);
    expect((await json('/rules/7', { edition: '2020-01-01' })).details).toMatch(/2026-08-07, 2024-09-20/);
    expect(await json('/rules/morph')).toMatchObject({ status: 400 });
  });

  test.each([
    ['MORPH {2}{U}', 'Morph', true],
    ['doublestrike', 'Double Strike', true],
    ['двойного удара', 'Double Strike', true],
    ['duoble strike', 'Double Strike', false],
    ['islandwalk', 'Landwalk', false],
    ['morph—Pay 5 life', 'Morph', true],
    ['morph 4—{U}', 'Morph', true],
    ['What does double strike mean?', 'Double Strike', true],
    ['ds', 'Double Strike', false],
    ['morph with a friend', 'Morph', false],
    ['banana', undefined, undefined],
  ])('define “%s”', async (term, english, isExact) => {
    const [first] = (await json('/define', { term: String(term) })).data;
    expect([first?.english_term, first?.is_exact]).toEqual([english, isExact]);
  });

  test('/mentions answers numbers and terms only on request', async () => {
    const message = '[[702.37a]] [[double strike]] [[708.9]]';
    expect((await json('/mentions', { message })).data.map(({ card }) => card?.name)).toEqual([
      undefined,
      'Double Stroke',
      undefined,
    ]);
    expect((await json('/mentions', { message, include: 'rules' })).data).toMatchObject([
      { status: 'found', rule: { number: '702.37a' } },
      { status: 'found', is_guess: false, term: { term: 'Double Strike' } },
      { status: 'not_found', nearest_rules: ['708.6', '708.5', '708'] },
    ]);
    expect(await text('/mentions', { message, include: 'rules', format: 'markdown', lang: 'ru' })).toBe(
      [
        '**702.37. Оборотень**',
        '- 702.37a (en): Morph hides a card \\[for now\\]. See rule 708, “Face-Down Spells and Permanents.”\n',
        '**Двойной удар (Double Strike)**',
        'Два удара. См. правило 702.4.',
        '- 702.4b (en): A creature with it hits in both damage steps.\n',
        'Правила 708.9 нет. Возможно, вы искали: 708.6; 708.5; 708?\n',
      ].join('\n'),
    );
  });

  test("a reply can begin with the card, in the reader's language", async () => {
    const query = { card: 'doppelstrich', lang: 'de', include: 'card,keywords' };
    expect((await text('/rulings', { ...query, format: 'markdown' })).split('\n')).toEqual([
      '**Doppelstrich (Double Stroke)**',
      '{1}{G} · Kreatur — Hirsch · 2/2 · Text wie gedruckt',
      '\\+ Trampelschaden',
      '<https://scryfall.example/elk>',
      'https://cards.example/elk_1.jpg',
      '- 702.14a (en): A walker of that land passes unblocked.',
      '- 2020-01-01 (en): It grazes.',
      '',
    ]);
    expect(await json('/rulings', query)).toMatchObject({
      card: { printed_text: '+ Trampelschaden', image_uris: { normal: 'https://cards.example/elk_1.jpg' } },
      keywords: [{ keyword: 'Islandwalk', rule: { number: '702.14' } }],
    });
    expect(await json('/rulings', { ...query, include: 'price' })).toMatchObject({ status: 400 });
  });

  test('the example bot answers each of its commands', async () => {
    const chat = [
      '!rule 708.5',
      '!define landwlak',
      '!search stroke grazes',
      '!ask can opp respond to unmorphing?',
      '!rule ..',
      '!rule @everyone',
      '!dance',
    ];
    const { stdout } = await runNode(unmorph(), ['examples/chat-bot.mjs'], chat.join('\n'));
    expect(stdout).toMatch(
      /708\.5: You may look.*“landwlak” was taken for Landwalk.*It grazes.*702\.37e: Whenever.*@\u200beveryone”\.\n\n$/s,
    );
  });

  test.each(['rules.md', 'questions.md'])('the examples of docs/%s run', async (page) => {
    for (const query of blocksOf(page, 'graphql')) expect(await unmorph().query(query)).toBeDefined();
    for (const command of blocksOf(page, 'sh'))
      expect((await runShell(unmorph(), command)).stdout).toMatch(/- 702\.37e: /);
  });
});
