import { beforeAll, describe, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { jsonLines, scryfallCard, uuidOf } from '../support/publisher-files.js';
import { Team } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { button, describeInBrowser, eventually, holds, settled, shows, useBrowser } from './browser.js';
import { smallRules } from './small-rules.js';

const box = (page: Page) => page.getByRole('combobox', { name: 'Search' });
const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function enter(page: Page, text: string) {
  await box(page).fill(text);
  await page.keyboard.press('Enter');
}

const asking = (operation: string) => (request) => request.postData()?.includes(`query ${operation}`);

describeInBrowser('the search box', () => {
  const server = useServer(QUICKEST);
  const visit = useBrowser(server);

  test('with the starter data, pages say what is loaded and offer nothing that cannot work', async () => {
    const page = await visit('/card/Lightform');
    await shows(page.getByLabel('What is loaded'), 'Only the starter data is loaded: 6 cards');
    await shows(page.locator('main'), 'English rulings are not loaded');
    await shows(page.locator('.ruling .badge'), 'Russian only');
    expect(await page.getByText('Not translated').count()).toBe(0);
    await page.getByLabel('Language of the rulings').selectOption('ru');
    await shows(page.locator('h1'), 'Световая форма');
    expect(await page.getByLabel('Show the English').count()).toBe(0);
    await enter(page, '702.37b');
    await shows(page.locator('main'), 'The Comprehensive Rules are not loaded');
    await enter(page, 'Serra Angel');
    await shows(page.locator('main'), 'a card that is not loaded');
  });

  test('with the starter data, a sheet’s untranslated English is not offered as an original', async () => {
    const { token } = await server().json('token', 'create', '--name', 'Ann', '--role', 'admin');
    const page = await visit('/translate/sheets?lang=ru', { token });
    await shows(page.locator('.paragraph'), 'Still English');
    await shows(page.locator('.paragraph'), 'no English rulings loaded');
    await settled(page);
    expect(await button(page, 'Link').count()).toBe(0);
  });

  test('Russian words and a mistyped Russian name lead to Russian in an English browser', async () => {
    const page = await visit('/');
    await enter(page, 'особое действие');
    await shows(section(page, 'Rulings'), 'особ');
    expect(page.url()).toContain('lang=ru');
    await page.goto('/');
    await enter(page, 'светавая форма');
    await shows(page.locator('h1'), 'Световая форма');
    expect(page.url()).toMatch(/\/card\/.+\?lang=ru$/);
  });

  describe('with more cards and the rules', () => {
    const team = new Team();
    beforeAll(async () => {
      const shared = 'Double strike is not doubled.';
      await (await team.join(server())).publish({
        'Double Stroke': [shared],
        'Knight of the Moss': [shared, ...Array.from({ length: 24 }, (_, at) => `Double strike, case ${at}.`)],
      });
      const twins = ['Draw a card.', 'Untap a land.'].map((text) =>
        scryfallCard('Odd Command', { id: uuidOf(`printing ${text}`), oracle_id: uuidOf(text), oracle_text: text }),
      );
      await server().import(
        server().file('twins.jsonl', jsonLines(twins)),
        server().file('old.txt', smallRules('May 1, 2020', 'Unmorphing is a special action.')),
        server().file(
          'new.txt',
          smallRules('May 1, 2021', 'Unmorphing is a special action that nobody can respond to.'),
        ),
      );
    });

    test('a search finds cards, and cards of one name show how they differ', async () => {
      const page = await visit('/');
      await enter(page, 'kw:disguise');
      await shows(section(page, 'Cards'), 'Fugitive Codebreaker');
      await holds(box(page), 'kw:disguise');
      await enter(page, 'odd command');
      await shows(section(page, 'Cards'), 'Draw a card.');
      await page.getByRole('link', { name: /Untap a land/ }).click();
      await shows(page.locator('.card-text'), 'Untap a land.');
    });

    test('a term near a name gives its meaning, the card, and each ruling once, to the last', async () => {
      const page = await visit('/');
      await enter(page, 'double strike');
      await shows(section(page, 'From the glossary'), 'A way to hit twice');
      await shows(section(page, 'The nearest names'), 'Double Stroke');
      await button(section(page, 'Rulings'), 'Show more').click();
      const texts = () => section(page, 'Rulings').locator('.ruling p').allTextContents();
      await eventually(async () => expect(new Set(await texts()).size).toBe(25));
      expect(await texts()).toHaveLength(25);
      await shows(section(page, 'Rulings'), 'and 1 other card');
    });

    test('a guess says that it is one, a whole name does not, and Back leaves both', async () => {
      const page = await visit('/');
      await enter(page, 'knight of the moss');
      await shows(page.locator('h1'), 'Knight of the Moss');
      expect(await page.locator('main .notice').count()).toBe(0);
      await page.goBack();
      await shows(page.locator('h1'), 'Every ruling');
      await enter(page, 'Wight of the Moss');
      await shows(page.locator('main .notice'), '“Wight of the Moss”, so this one is a guess');
      await page.getByRole('link', { name: 'Search for these words instead' }).click();
      await shows(page.locator('h1'), 'Results for “Wight of the Moss”');
    });

    test('a link shows another reader the same language, with the English', async () => {
      const { card } = await server().query('{ card(name: "Double Stroke") { rulings { passage { id } } } }');
      await team.saveApproved(card.rulings[0].passage.id, 'Двойной удар не удваивается.');
      const page = await visit('/card/Double%20Stroke', { locale: 'ru-RU' });
      await page.getByLabel('Показать оригинал').check();
      const other = await visit(page.url());
      await shows(other.locator('.ruling .original'), 'Double strike is not doubled.');
      await shows(other.locator('.ruling'), 'Двойной удар');
    });

    test('a slow search says that it is loading, and a failed one that it failed', async () => {
      const page = await visit('/');
      let release = () => {};
      const held = new Promise<void>((resolve) => {
        release = resolve;
      });
      await page.route('**/graphql', async (route) =>
        asking('RulingsFound')(route.request()) ? held.then(() => route.abort()) : route.fallback(),
      );
      await enter(page, 'not doubled');
      await shows(section(page, 'Rulings'), 'Loading');
      release();
      await shows(section(page, 'Rulings').getByRole('alert'), 'The server did not answer');
      await page.unroute('**/graphql');
      await button(page, 'Try again').click();
      await shows(section(page, 'Rulings'), 'Double strike is not doubled.');
    });

    test('a question leads to a rule, whose page has its changes, references and editions', async () => {
      const page = await visit('/');
      await enter(page, 'Is unmorphing a special action that nobody can respond to?');
      await page.getByRole('link', { name: 'Rule 702.37b' }).click();
      await shows(page.locator('h1'), '702.37b Morph');
      await shows(page.locator('ins'), 'nobody can respond');
      await page.getByLabel('Edition').selectOption('2020-05-01');
      await shows(page.locator('main .notice'), 'older edition');
      await page.getByRole('link', { name: '← 702.37a' }).click();
      await shows(page.locator('.rule-example'), 'An owl is cast hidden.');
      await page.getByRole('link', { name: '702.4a' }).click();
      await shows(page.locator('.ruling'), 'hits twice');
      expect(page.url()).toContain('edition=2020-05-01');
      await enter(page, 'CR 702.37z');
      await shows(page.locator('h1'), 'has no rule');
      await page.getByRole('link', { name: '702.37b' }).waitFor();
    });

    test('with every card loaded, no page speaks of sync', async () => {
      const page = await visit('/');
      await shows(page.locator('body'), 'unmorph sync');
      await page.route('**/graphql', async (route) => {
        if (!asking('Overview')(route.request())) return route.fallback();
        const { data } = await (await route.fetch()).json();
        return route.fulfill({ json: { data: { ...data, stats: { cards: 30_000, rulings: 1 }, ruleEditions: [] } } });
      });
      for (const path of ['/', `/card/Odd?id=${uuidOf('Draw a card.')}`, '/rule']) {
        await page.goto(path, { waitUntil: 'networkidle' });
        await settled(page);
        expect(await page.locator('body').textContent()).not.toContain('sync');
      }
    });
  });
});
