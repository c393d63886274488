import { beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { scryfallCard, scryfallRuling, uuidOf } from '../support/publisher-files.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { englishRules } from './rules-text.js';

const unmorph = useServer(QUICKEST, 'empty');

const SHARED = 'Grazing is a special action, and nobody can stop it.';
const CARDS = {
  'Thornhoof Colossus': [
    'Thornhoof Colossus may attack a planeswalker.',
    'Its ability works in the graveyard too.',
    'If a token is exiled this way, it will not return.',
    SHARED,
  ],
  'Velka, Keeper of Moss': ['Velka counts herself.', SHARED],
  'Velka, Torn Asunder': ['Velka cannot be sacrificed.'],
  'Stillness Orb': ['The Orb may be tapped.', 'Replacement effects are unaffected.', 'Mana abilities are unaffected.'],
  'Budding Elk': [],
  'Lightning Bolt': [],
  'Bolt Bend': ['It may choose a planeswalker.'],
  Attack: ['You may attack twice.', 'Each attack is declared, and an attack may be blocked.'],
};

beforeAll(async () => {
  const cards = Object.keys(CARDS).map((name) =>
    scryfallCard(name, {
      type_line: name.includes(',') ? 'Legendary Creature — Elk' : 'Creature — Elk',
      oracle_text: name === 'Budding Elk' ? 'This creature enters with two +1/+1 counters on it.' : 'You may attack.',
    }),
  );
  const foreign = [
    ['ru', 'Шипокопытный Колосс'],
    ['zhs', '棘蹄巨像'],
  ].map(([lang, printed_name]) => ({ ...cards[0], id: uuidOf(lang), lang, printed_name }));
  const rulings = Object.entries(CARDS).flatMap(([card, texts]) => texts.map((text) => scryfallRuling(card, text)));
  await unmorph().import(
    unmorph().file('cards.json', JSON.stringify([...cards, ...foreign])),
    unmorph().file('rulings.json', JSON.stringify(rulings)),
    unmorph().file('rules.txt', englishRules()),
  );
});

const ASK = `query ($question: String!, $first: Int! = 3) { ask(question: $question, first: $first) {
  cards { name } warnings answers { ruling { text card { name } } rule { number } } } }`;

async function ask(question: string, first?: number) {
  const { cards, answers, warnings } = (await unmorph().query(ASK, { question, first })).ask;
  return {
    cards: cards.map(({ name }) => name),
    texts: answers.map(({ ruling, rule }) => rule?.number ?? ruling.text),
    answers,
    warnings,
  };
}

describe('ask', () => {
  test.each([
    'does thornhoof colossus work from the yard',
    'does thornhoof work in my gy',
    "is thornhof's ability on in the graveyard",
    'does thornhoof colosus work in the graveyard',
    'does [[thorn colossus]] work in the bin',
    'что с Шипокопытным Колоссом на кладбище',
    '棘蹄巨像在坟墓场有用吗',
  ])('finds the card and its ruling in “%s”', async (question) => {
    const { cards, texts } = await ask(question);
    expect([cards, texts[0]]).toEqual([['Thornhoof Colossus'], 'Its ability works in the graveyard too.']);
  });

  test('of two legends with one name, takes the one whose ruling answers', async () => {
    expect((await ask('can i sac velka')).cards).toEqual(['Velka, Torn Asunder']);
    expect((await ask('does velka count itself')).cards).toEqual(['Velka, Keeper of Moss']);
  });

  test("a nickname is not given up for a namesake's ruling", async () => {
    expect((await ask('can i bolt a planeswalker')).cards).toEqual(['Lightning Bolt']);
  });

  test('an everyday word is no card, unless it is in brackets', async () => {
    expect((await ask('can i attack a walker')).cards).toEqual([]);
    expect((await ask('can i [[attack]] a walker')).cards).toEqual(['Attack']);
  });

  test("one card's text picks among the other's rulings", async () => {
    expect((await ask('does stillness orb stop budding elk')).texts[0]).toBe('Replacement effects are unaffected.');
  });

  test('gives a shared text once, on the card that was named', async () => {
    const { answers } = await ask('is grazing with velka keeper of moss a special action', 50);
    expect(answers.filter(({ ruling }) => ruling?.text === SHARED)).toMatchObject([
      { ruling: { card: { name: 'Velka, Keeper of Moss' } } },
    ]);
  });

  test.each([
    ['can opp respond when i unmorph', '702.37e'],
    ['what is landwalk', '702.14a'],
    ['tokens and 708.5', '708.5'],
  ])('“%s” leads to rule %s', async (question, number) => expect((await ask(question)).texts[0]).toBe(number));

  test('says what it could not use, and has nothing for words that no text has', async () => {
    expect(await ask('[[Xyzzy Plugh]] lol')).toMatchObject({ texts: [], warnings: ['No card matches “Xyzzy Plugh”.'] });
  });

  test('offers the nearest numbers for one that the rules lack', async () => {
    expect((await ask('rule 0 or 702.37z')).warnings).toEqual([expect.stringMatching(/no 702\.37z.*: 702\.37e/)]);
    expect(await (await unmorph().fetch('/ask?format=text&question=702.37z')).text()).toMatch(/702\.37z.*702\.37e/);
  });

  test('refuses a question over 1,000 characters, and too many answers', async () => {
    expect((await ask('velka '.repeat(200).slice(0, 1000))).texts).toHaveLength(3);
    for (const variables of [
      { question: 'a'.repeat(1001) },
      { question: 'velka', first: 51 },
      { question: 'velka', first: -1 },
    ])
      expect((await unmorph().graphql(ASK, variables)).errors).toMatchObject([
        { extensions: { code: 'BAD_USER_INPUT' } },
      ]);
    for (const body of ['a'.repeat(1001), ' '])
      expect((await unmorph().fetch('/ask', { method: 'POST', body })).status).toBe(400);
  });

  test('REST gives what GraphQL gives, for any text', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('velka', '[[', ']]', 'yard', '702.37e', '{T}', 'constructor', '棘蹄', 'ли'),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
        const question = `${pieces.join(' ')}?`;
        const { data } = await (await unmorph().fetch('/ask', { method: 'POST', body: question })).json();
        expect(data.map(({ number, comment }) => number ?? comment)).toEqual((await ask(question)).texts);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('searchRulings', () => {
  const search = async (query: Record<string, string>) =>
    (await unmorph().fetch(`/rulings/search?${new URLSearchParams(query)}`)).json();
  const cardsOf = async (query: Record<string, string>) => (await search(query)).data.map(({ card }) => card.name);

  test("finds a ruling by its card's name, keeps to one card, and gives each text once", async () => {
    expect((await search({ q: 'thornhoof graveyard' })).data).toMatchObject([
      { comment: 'Its ability works in the graveyard too.' },
    ]);
    expect(await cardsOf({ q: 'special action' })).toEqual(['Thornhoof Colossus', 'Velka, Keeper of Moss']);
    expect(await cardsOf({ q: 'special action', card: 'velka keeper' })).toEqual(['Velka, Keeper of Moss']);
    expect((await search({ q: 'special action', distinct: 'true' })).data).toMatchObject([{ card_count: 2 }]);
    expect(await search({ card: 'velka' })).toMatchObject({
      status: 404,
      details: expect.stringMatching(/several cards/),
    });
  });

  test('finds every form of “sacrifice”', async () => {
    expect(await cardsOf({ q: 'sacrifice' })).toEqual(['Velka, Torn Asunder']);
  });

  test('its pages follow on', async () => {
    const first = await search({ q: 'special action', first: '1' });
    expect(first).toMatchObject({ total_rulings: 2, has_more: true });
    expect(await (await fetch(first.next_page)).json()).toMatchObject({
      has_more: false,
      data: [{ card: { name: 'Velka, Keeper of Moss' } }],
    });
  });
});
