import { beforeAll, expect, test } from '@jest/globals';
import { elks, jsonLines, scryfallCard, scryfallRuling } from '../support/publisher-files.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { button, describeInBrowser, eventually, holds, PHONE, shows, useBrowser } from './browser.js';

const legalities = { modern: 'legal', legacy: 'banned' };
const CARDS = [
  scryfallCard('Forest', { type_line: 'Basic Land — Forest', legalities: { ...legalities, legacy: 'legal' } }),
  scryfallCard('Sky Nomad', {
    oracle_text: 'Companion — Your starting deck contains at least twenty cards more than the minimum deck size.',
    legalities,
  }),
  scryfallCard('Buried Hoard', { oracle_text: 'Create a Treasure token.', legalities }),
  scryfallCard('Treasure', { layout: 'token', type_line: 'Token Artifact — Treasure', power: null, toughness: null }),
];
const LIST =
  'Companion\n1 Sky Nomad\n\nDeck\n3 Sky Nomad\n76 Forest\n1 Buried Hoard\n\nSideboard\n1 Sky Nomad\n14 Forest';

describeInBrowser('the deck page', () => {
  const server = useServer(QUICKEST);
  const visit = useBrowser(server);
  beforeAll(() =>
    server().import(
      server().file('cards.jsonl', jsonLines(CARDS) + elks(10)),
      server().file('rulings.jsonl', jsonLines([scryfallRuling('Sky Nomad', 'It waits outside the game.')])),
    ),
  );
  const submit = async (list: string, options = {}) => {
    const page = await visit('/deck', options);
    await page.getByLabel('Decklist').fill(list);
    await button(page, 'Show the rulings').click();
    return page;
  };

  test('keeps sections apart, and shows legality and tokens', async () => {
    const page = await submit(LIST);
    await shows(page.locator('.section-head'), '95 cards, 1 ruling');
    expect(await page.locator('.deck-section > h2').allTextContents()).toEqual([
      'Companion 1',
      'Deck 80',
      'Sideboard 15',
    ]);
    await shows(page.locator('.deck-section').nth(1), '3× Sky Nomad');
    await shows(page.locator('.deck-legality'), 'Legal in Modern');
    await shows(page.locator('.deck-tokens'), 'Treasure');
    await page.getByLabel('Format').selectOption('legacy');
    await shows(page.locator('.deck-legality'), 'Not legal in Legacy: 2 problems');
    await shows(page.locator('.deck-legality li'), 'Sky Nomad is banned in legacy.');
  });

  test('on a phone, brings the result into view, and corrects a line', async () => {
    const page = await submit(LIST.replace('1 Buried Hoard', '1x Buried Hord (TST) 1'), PHONE);
    await shows(page.locator('.deck-legality'), 'May be legal in Modern');
    await eventually(async () => expect((await page.locator('.section-head').boundingBox())?.y).toBeLessThan(200));
    await button(page, 'Buried Hoard').click();
    await holds(page.getByLabel('Decklist'), LIST.replace('1 Buried Hoard', '1x Buried Hoard (TST) 1'));
    await shows(page.locator('.deck-legality'), 'Legal in Modern');
  });
});
