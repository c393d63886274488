import { beforeAll, describe, expect, test } from '@jest/globals';
import { wholeCard } from '../import/synced.js';
import { getJson } from '../scryfall/small-world.js';
import { jsonLines, scryfallCard, uuidOf } from '../support/publisher-files.js';
import { QUICKEST, useServer } from '../support/unmorph.js';

const FORMATS = 'modern vintage commander duel brawl oathbreaker paupercommander gladiator'.split(' ');
const LEGAL = Object.fromEntries(FORMATS.map((format) => [format, 'legal']));
const LEGEND = 'Legendary Creature — Elf';

const card = (name: string, type_line: string, identity: string, oracle_text = '', fields: any = {}) =>
  wholeCard(name, {
    type_line,
    oracle_text,
    color_identity: [...identity],
    collector_number: name,
    rarity: 'rare',
    ...fields,
    legalities: { ...LEGAL, ...fields.legalities },
  });
const companion = (name: string, condition: string) => card(name, LEGEND, 'G', `Companion — ${condition}. (Reminder.)`);
const token = (name: string, type: string, oracle_text: string, fields: object = {}) =>
  scryfallCard(name, {
    layout: 'token',
    type_line: `Token ${type}`,
    oracle_text,
    power: '1',
    toughness: '1',
    ...fields,
  });
const bird = (kind: string, text: string, colors: string[]) =>
  token('Bird', 'Creature — Bird', text, { id: uuidOf(kind), oracle_id: uuidOf(`a ${kind}`), colors });

const CARDS = [
  card('Forest', 'Basic Land — Forest', 'G', '', { cmc: 0, mana_cost: '' }),
  card('Snowy Island', 'Basic Snow Land — Island', 'U', '', { cmc: 0, mana_cost: '' }),
  card('Elk', 'Creature — Elk', 'G', '', { rarity: 'common' }),
  card('Bolt', 'Instant', 'R', '', { cmc: 1, mana_cost: '{R}' }),
  card('Growth', 'Sorcery', 'G', '', { cmc: 3, mana_cost: '{1}{G}{G}' }),
  card('Rats', 'Creature — Rat', 'G', 'A deck can have any number of cards named Rats.'),
  card('Dwarves', 'Creature — Dwarf', 'G', 'A deck can have up to seven cards named Dwarves.'),
  card('Lotus', 'Artifact', '', '', {
    legalities: { modern: 'not_legal', vintage: 'restricted', commander: 'banned' },
  }),
  card('Ride', 'Artifact — Attraction', ''),
  card('Queen', LEGEND, 'G'),
  card('Tyrant', LEGEND, 'G', '', { legalities: { duel: 'restricted' } }),
  card('Scout', 'Creature — Elf', 'G', '', { rarity: 'uncommon', legalities: { paupercommander: 'not_legal' } }),
  card('Golem', 'Legendary Artifact Creature — Golem', ''),
  card('Walker', 'Legendary Planeswalker — Wren', 'G'),
  card('Ann', LEGEND, 'G', 'Partner (You can have two commanders if both have partner.)'),
  card('Bob', LEGEND, 'R', 'Haste\nPartner'),
  card('Piper', LEGEND, '', 'If Piper is your commander, choose a color before the game begins.\nPartner'),
  card('Pir', LEGEND, 'G', 'Partner with Toothy (When this creature enters, search.)'),
  card('Toothy', LEGEND, 'U', 'Partner with Pir'),
  card('Son', LEGEND, 'G', 'Partner—Father & son'),
  card('Hero', LEGEND, 'G', 'Choose a Background (You can have a Background as a second commander.)'),
  card('Past', 'Legendary Enchantment — Background', 'R'),
  card('Tenth', 'Legendary Creature — Time Lord Doctor', 'G'),
  card('Rose', LEGEND, 'R', "Doctor's companion"),
  companion('Nomad', 'Your starting deck contains at least twenty cards more than the minimum deck size'),
  companion('Cat', 'Each permanent card in your starting deck has mana value 2 or less'),
  companion('Kraken', 'Your starting deck contains only cards with even mana values'),
  companion('Hellion', 'Your starting deck contains only cards with odd mana values and land cards'),
  companion('Hippo', 'Your starting deck contains only cards with mana value 3 or greater and land cards'),
  companion('Spring', 'No card in your starting deck has more than one of the same mana symbol in its mana cost'),
  companion('Otter', 'Each nonland card in your starting deck has a different name'),
  companion('Lutri, the Spellchaser', 'Each nonland card in your starting deck has a different name'),
  companion('Ooze', 'Each nonland card in your starting deck shares a card type'),
  companion('Fox', 'Each permanent card in your starting deck has an activated ability'),
  companion('Guard', 'Each creature card in your starting deck is a Cat, Elk, or Beast card'),
  card('Linked', 'Sorcery', 'G', 'Do something.', {
    all_parts: [
      { id: uuidOf('owl'), component: 'token', name: 'Bird' },
      { id: uuidOf('Elk/tst/Elk/en'), component: 'combo_piece', name: 'Elk' },
    ],
  }),
  card('Flock', 'Sorcery', 'G', 'Create two 1/1 white Bird creature tokens with flying.'),
  card('Brood', 'Sorcery', 'G', 'Create a 1/1 white Bird creature token. Creatures you control gain flying.'),
  card('Giant Egg', 'Sorcery', 'G', 'Create a 4/4 white Bird creature token with flying.'),
  card(
    'Plunder',
    'Sorcery',
    'G',
    'Sacrifice a Food token. Create a Clue, or Treasure token.\nYou get an emblem with "Win."',
  ),
  card(
    'Fable',
    'Sorcery',
    'G',
    'Create a 1/1 red Bird creature token with "Whenever this token attacks, create a Food token."',
  ),
  card('Mummy', 'Creature — Cat', 'G', 'Embalm {G}'),
  token('Mummy', 'Creature — Zombie Cat', '', { id: uuidOf('wrapped'), oracle_id: uuidOf('a wrapped') }),
  bird('magpie', 'Whenever this creature attacks, create a Food token.', ['R']),
  bird('dove', 'Flying', ['W']),
  bird('hen', '', ['W']),
  bird('owl', 'Flying', ['U']),
  ...['Clue', 'Food', 'Treasure'].map((name) =>
    token(name, `Artifact — ${name}`, 'Use it.', { power: null, toughness: null }),
  ),
  token('Plunder Emblem', 'Emblem', 'Win.', { layout: 'emblem' }),
];

const server = useServer(QUICKEST, 'starter');
beforeAll(() => server().import(server().file('cards.jsonl', jsonLines(CARDS))));

const lines = (list: string) => list.replaceAll('; ', '\n');
const post = (path: string, list: string) => getJson(server(), path, { method: 'POST', body: lines(list) });
const LEGALITY =
  'query ($list: String!, $format: String!) { deck(list: $list) { legality(format: $format) { legal problems { code message card { name } } } } }';

test.each([
  ['modern', '56 Forest; 4 Elk; Sideboard; 15 Snowy Island; Maybeboard; 9 Lotus', ''],
  ['modern', '59 Forest', 'DECK_SIZE'],
  ['modern', '59 Forest; 1 Ride', 'DECK_SIZE'],
  ['modern', '60 Forest; Sideboard; 16 Forest', 'SIDEBOARD_SIZE'],
  ['modern', '60 Forest; 2 Elk; 2 Elk; Sideboard; 1 Elk', 'TOO_MANY_COPIES Elk'],
  ['modern', '53 Rats; 7 Dwarves', ''],
  ['modern', '53 Rats; 8 Dwarves', 'TOO_MANY_COPIES Dwarves'],
  ['modern', '60 Forest; 1 Lotus; 1 Clue', 'NOT_LEGAL Lotus, NOT_LEGAL Clue'],
  ['modern', '56 Forest; 4 Qwxz', 'UNKNOWN_CARD'],
  ['modern', '56 Forest; 4 Lightform', 'UNKNOWN_LEGALITY Lightform'],
  ['Vintage', '59 Forest; 1 Lotus', ''],
  ['vintage', '59 Forest; 1 Lotus; Sideboard; 1 Lotus', 'RESTRICTED Lotus'],
  ['gladiator', '98 Forest; 2 Elk', 'TOO_MANY_COPIES Elk'],
  ['edh', 'Commander; 1 Queen; Deck; 61 Forest; 30 Rats; 7 Dwarves; 1 Elk', ''],
  ['commander', '99 Forest; Sideboard; 1 Queen', ''],
  ['commander', '99 Forest; 1 Queen', 'NO_COMMANDER'],
  ['commander', 'Commander; 1 Queen; Deck; 100 Forest', 'DECK_SIZE'],
  ['commander', 'Commander; 1 Queen; Deck; 99 Forest; Sideboard; 1 Elk', 'SIDEBOARD_SIZE'],
  ['commander', 'Commander; 1 Queen; Deck; 98 Forest; 1 Queen', 'TOO_MANY_COPIES Queen'],
  ['commander', 'Commander; 1 Queen; Deck; 97 Forest; 1 Bolt; 1 Lotus', 'COLOR_IDENTITY Bolt, BANNED Lotus'],
  ['commander', 'Commander; 1 Qwxz; Deck; 99 Forest', 'UNKNOWN_CARD'],
  ['commander', 'Commander; 1 Walker; Deck; 99 Forest', 'INVALID_COMMANDER Walker'],
  ['commander', 'Commander; 1 Past; Deck; 98 Forest; 1 Bolt', 'INVALID_COMMANDER Past, COLOR_IDENTITY Forest'],
  ['commander', 'Commander; 1 Ann; 1 Bob; Deck; 97 Forest; 1 Bolt', ''],
  ['commander', 'Commander; 1 Pir; 1 Toothy; Deck; 98 Snowy Island', ''],
  ['commander', 'Commander; 1 Past; 1 Hero; Deck; 98 Forest', ''],
  ['commander', 'Commander; 1 Tenth; 1 Rose; Deck; 98 Forest', ''],
  ['commander', 'Commander; 1 Ann; 1 Piper; Deck; 97 Forest; 1 Bolt', ''],
  ['commander', 'Commander; 1 Ann; 1 Pir; Deck; 98 Forest', 'INVALID_PARTNERS Pir'],
  ['commander', 'Commander; 1 Ann; 1 Son; Deck; 98 Forest', 'INVALID_PARTNERS Son'],
  ['commander', 'Commander; 1 Ann; 1 Bob; 1 Piper; Deck; 97 Forest', 'INVALID_PARTNERS Piper'],
  ['commander', 'Commander; 1 Golem; Deck; 99 Forest', 'COLOR_IDENTITY Forest'],
  ['brawl', 'Commander; 1 Golem; Deck; 99 Forest', ''],
  ['brawl', 'Commander; 1 Walker; Deck; 99 Forest', ''],
  ['duel', 'Commander; 1 Tyrant; Deck; 99 Forest', 'BANNED Tyrant'],
  ['duel', 'Commander; 1 Queen; Deck; 98 Forest; 1 Tyrant', ''],
  ['paupercommander', 'Commander; 1 Scout; Deck; 99 Forest', ''],
  ['paupercommander', 'Commander; 1 Elk; Deck; 98 Forest; 1 Scout', 'INVALID_COMMANDER Elk, NOT_LEGAL Scout'],
  ['oathbreaker', 'Oathbreaker; 1 Walker; Signature Spell; 1 Growth; Deck; 58 Forest', ''],
  ['oathbreaker', 'Oathbreaker; 1 Walker; Signature Spell; 1 Bolt; Deck; 58 Forest', 'COLOR_IDENTITY Bolt'],
  ['oathbreaker', 'Oathbreaker; 1 Walker; Deck; 59 Forest', 'NO_COMMANDER'],
  ['modern', 'Companion; 1 Nomad; Deck; 77 Forest; 3 Nomad; Sideboard; 1 Nomad; 14 Forest', ''],
  ['modern', 'Companion; 1 Nomad; Deck; 79 Forest; Sideboard; 15 Forest', 'SIDEBOARD_SIZE, COMPANION Nomad'],
  ['modern', 'Companion; 1 Elk; Deck; 60 Forest', 'COMPANION Elk'],
  ['commander', 'Commander; 1 Queen; Companion; 1 Cat; Deck; 98 Forest; 1 Growth', ''],
  ['commander', 'Commander; 1 Queen; Deck; 98 Forest; 1 Lutri, the Spellchaser', ''],
  [
    'commander',
    'Commander; 1 Queen; Companion; 1 Lutri, the Spellchaser; Deck; 99 Forest',
    'BANNED Lutri, the Spellchaser',
  ],
  ...Object.entries({
    Kraken: 'Bolt Growth',
    Hellion: 'Elk Rats',
    Hippo: 'Elk Rats Bolt',
    Spring: 'Growth',
    Otter: 'Elk',
    Ooze: 'Bolt Growth',
    Fox: 'Elk Rats',
    Guard: 'Rats',
  }).map(([name, misfits]) => [
    'modern',
    `Companion; 1 ${name}; Deck; 55 Forest; 2 Elk; 1 Rats; 1 Bolt; 1 Growth`,
    misfits.replace(/\w+/g, 'COMPANION $&,').slice(0, -1),
  ]),
])('in %s, %j has the problems %j', async (format, list, expected) => {
  const { legal, problems } = (await server().query(LEGALITY, { list: lines(list), format })).deck.legality;
  expect(problems.map(({ code, card }) => (card ? `${code} ${card.name}` : code)).join(', ')).toBe(expected);
  expect(legal).toBe(expected === '');
  expect(await post(`/decks/legality?format=${format}`, list)).toMatchObject({
    legal,
    problems: problems.map(({ card, ...problem }) => ({ ...problem, ...(card && { card }) })),
  });
});

test('a deck is checked in every format at once, and an unknown format is refused with the known ones', async () => {
  const { deck } = await server().query('{ deck(list: "60 Forest") { legalities { format legal } } }');
  expect(deck.legalities.flatMap(({ format, legal }) => (legal ? format : []))).toEqual(['modern', 'vintage']);
  expect(await post('/decks/legality?format=kitchen', '1 Elk')).toMatchObject({
    status: 400,
    details: expect.stringMatching(/“kitchen”.*modern/),
  });
});

describe('tokens', () => {
  test.each([
    ['4 Linked', ['a owl']],
    ['1 Flock; 1 Flock; Maybeboard; 1 Linked', ['a dove']],
    ['1 Elk; Sideboard; 1 Brood', ['a hen']],
    ['1 Giant Egg', []],
    ['1 Fable', ['a magpie', 'Food']],
    ['1 Mummy', ['a wrapped']],
    ['1 Plunder', ['Clue', 'Plunder Emblem', 'Treasure']],
  ])('of %j are the same on both APIs', async (list, seeds) => {
    const query = 'query ($list: String!) { deck(list: $list) { tokens { id } } }';
    const { tokens } = (await server().query(query, { list: lines(list) })).deck;
    expect(tokens.map(({ id }) => id)).toEqual(seeds.map(uuidOf));
    expect((await post('/decks/tokens', list)).data.map(({ oracle_id }) => oracle_id)).toEqual(seeds.map(uuidOf));
  });
});
