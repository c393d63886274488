import { beforeAll, expect, test } from '@jest/globals';
import { loadNamedCards, makeTypos, namesOfOneCard } from '../../bench/names-data.mjs';
import { isExtra, NameIndex } from '../../src/names/name-index.js';
import { NAME_BY_NICKNAME } from '../../src/names/nicknames.js';
import { localeOfMtgjson } from '../../src/text/locale.js';
import { casesOf } from '../support/cases.js';
import { describeWithData, sharedPath } from '../support/shared-data.js';

describeWithData('the names of real cards', () => {
  let cards;
  let index;
  let cases;
  beforeAll(async () => {
    cards = loadNamedCards(sharedPath('.'), localeOfMtgjson);
    index = await NameIndex.build(cards);
    cases = casesOf('names');
  }, 120_000);

  function expectCase(from, { name, locale, card, layout, among }) {
    const match = from.find(name, locale);
    const status = card ? 'FOUND' : among ? 'AMBIGUOUS' : 'NOT_FOUND';
    expect([name, match.status, match.card?.name]).toEqual([name, status, card]);
    if (layout) expect(match.card.layout).toBe(layout);
    if (among) expect(match.candidates.map((each) => each.name)).toEqual(expect.arrayContaining(among));
  }

  test('the name cases pass', () => {
    for (const each of cases) expectCase(index, each);
  });

  test('an English name that has been met before is answered as it was the first time, for any reader', async () => {
    const fresh = await NameIndex.build(cards);
    const answers = (name) =>
      [undefined, 'de', 'ja'].flatMap((locale) => [fresh.find(name, locale), fresh.exact(name, locale)]);
    const gist = ({ card, candidates, ...rest }) => JSON.stringify([card?.id, card?.name, candidates.length, rest]);
    // A space is no part of a name, and keeps it off the short cut.
    const differing = cards.filter(({ name }) => `${answers(`${name} `).map(gist)}` !== `${answers(name).map(gist)}`);
    expect(differing.map(({ name }) => name)).toEqual([]);
    expect(cards.filter(({ name }) => fresh.plainly(name)).length).toBeGreaterThan(cards.length * 0.8);
  }, 120_000);

  test('of names as players say them, 95% are found or offered first, and none finds another card', () => {
    const spoken = casesOf('spoken-names');
    const misses = spoken.filter(
      ({ name, card }) => !index.find(name, 'en', { guess: true }).card?.name.startsWith(card),
    );
    expect(misses.length).toBeLessThanOrEqual(spoken.length * 0.05);
    expect(misses.filter(({ name }) => index.find(name).card)).toEqual([]);
  });

  test.each([
    ['uro', 'Uro, '],
    ['talion', 'Talion, '],
    ['terra', 'Terra, '],
    ['sol', 'Sol Ring'],
  ])('%s offers %s first', (typed, meant) => {
    expect(index.find(typed).candidates[0].name).toMatch(meant);
  });

  test('Sol Ring is suggested first for “sol”, also where the data has no ranks', async () => {
    const unranked = cards.filter(({ name }) => /^sol/i.test(name)).map((card) => ({ ...card, edhrecRank: null }));
    for (const from of [index, await NameIndex.build(unranked)])
      expect(from.autocomplete('sol', { limit: 1 })).toEqual(['Sol Ring']);
  });

  test('no card’s whole name hides a nickname that we ship', () => {
    const hidden = [...NAME_BY_NICKNAME].filter(
      ([nickname, name]) =>
        index.exact(name).card && index.find(nickname, 'en', { guess: true }).card !== index.exact(name).card,
    );
    expect(hidden).toEqual([]);
  });

  test('the starter cases pass with the starter cards alone', async () => {
    const starters = cases.filter((each) => each.starter);
    const few = await NameIndex.build(cards.filter(({ name }) => starters.some(({ card }) => card === name)));
    for (const each of starters) expectCase(few, each);
  });

  test('every name in every language finds its card, or offers it', () => {
    const lost = cards
      .filter((card) => !isExtra(card))
      .flatMap((card) =>
        [{ text: card.name, locale: 'en' }, ...card.names].filter(({ text, locale }) => {
          const match = index.find(text, locale);
          return match.card?.name !== card.name && !(match.status === 'AMBIGUOUS' && match.candidates.includes(card));
        }),
      );
    expect(lost).toEqual([]);
  }, 60_000);

  test.each([false, true])(
    'of 2,000 typos 99.5%% find their card and at most 0.1%% another (foreign: %s)',
    (foreign) => {
      const results = makeTypos(namesOfOneCard(cards, { foreign }), 42).map(({ typed, card }) => [
        index.find(typed).card,
        card,
      ]);
      expect(results.filter(([found, card]) => found === card).length).toBeGreaterThanOrEqual(1990);
      expect(results.filter(([found, card]) => found && found !== card).length).toBeLessThanOrEqual(2);
    },
    60_000,
  );
});
