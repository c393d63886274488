import { expect, test } from '@jest/globals';
import { useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { button, describeInBrowser, settled, shows, useBrowser } from './browser.js';

describeInBrowser('the menus of formats and languages', () => {
  const server = useServer(QUICKEST);
  const team = useTeam(server, { Ferry: ['The ferry leaves at noon.'] });
  const visit = useBrowser(server);

  test('every format on offer can be downloaded', async () => {
    const page = await visit('/translate/files?lang=ru', { token: team.reviewer });
    await page.getByRole('combobox', { name: 'Card', exact: true }).fill('ferry');
    await page.keyboard.press('Enter');
    await button(page, 'Clear Ferry').waitFor();
    const menu = page.getByLabel('Format', { exact: true });
    const offers = {};
    for (const label of await menu.locator('option').allTextContents()) {
      await menu.selectOption({ label });
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
      const hasSeparator = await page.getByLabel('Separator').isVisible();
      offers[label] = [download.suggestedFilename().split('.').at(-1), hasSeparator];
    }
    expect(offers).toMatchObject({
      'Translations as TMX': ['tmx', false],
      'Translations as CSV': ['csv', true],
      'One card’s sheet': ['txt', false],
      'Glossary as TBX': ['tbx', false],
      'Glossary as CSV': ['csv', true],
    });
    await shows(page.locator('.drop-zone'), 'TBX');
  });

  test('a language that cannot be fetched leaves the app in English', async () => {
    const page = await visit('/', { locale: 'ru-RU' });
    await shows(page.locator('header'), 'Колода');
    await page.route('**/assets/ru-*.js', (route) => route.abort());
    await page.reload();
    await settled(page);
    await shows(page.locator('header'), 'Deck');
    expect(await page.locator('html').getAttribute('lang')).toBe('en');
  });
});
