import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { button, describeInBrowser, eventually, PHONE, settled, shows, useBrowser } from './browser.js';

const IMAGE = 'https://cards.scryfall.io/normal/front/0/0/pictured.jpg';

describeInBrowser('looking up', () => {
  const server = useServer(QUICKEST);
  const team = useTeam(
    server,
    { 'Who? What% // Why#': ['It has no name.', 'It is colorless.'], Pictured: [] },
    { Pictured: { image_uris: { normal: IMAGE } } },
  );
  const visit = useBrowser(server);

  test('a Russian name, picked from the suggestions, leads to Russian rulings', async () => {
    const page = await visit('/');
    await page.getByRole('combobox', { name: 'Search' }).pressSequentially('ифрит');
    await shows(page.getByRole('option'), 'Efreet Weaponmaster');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');

    await shows(page.locator('h1'), 'Ифрит, Мастер Оружия');
    expect(page.url()).toMatch(/\/card\/.+\?lang=ru$/);
    const { card } = await server().query(
      '{ card(name: "Efreet Weaponmaster") { rulings(locale: "ru") { text isFallback } } }',
    );
    const untranslated = card.rulings.filter(({ isFallback }) => isFallback).length;
    expect(untranslated).toBeGreaterThan(0);
    expect(await page.locator('.ruling p').allTextContents()).toEqual(card.rulings.map(({ text }) => text));
    expect(await page.getByText('Not translated', { exact: true }).count()).toBe(untranslated);
    await shows(page.locator('h3'), 'September 20, 2014');
    expect(await page.locator('.face-title .mana').allTextContents()).toEqual(['{3}', '{U}', '{R}', '{W}']);
  });

  test('the English stands beside a translation on request, and the language can be switched', async () => {
    const { card } = await server().query('{ card(name: "Who? What% // Why#") { rulings { passage { id } } } }');
    await team.saveApproved(card.rulings[0].passage.id, 'У него нет имени.');

    const page = await visit(`/card/${encodeURIComponent('Who? What% // Why#')}?lang=ru`);
    await shows(page.locator('h2'), '1 of 2 translated');
    await page.getByLabel('Show the English').check();
    expect(await page.locator('.ruling p').allTextContents()).toEqual([
      'У него нет имени.',
      'It has no name.',
      'It is colorless.',
    ]);
    await page.getByLabel('Language of the rulings').selectOption('en');
    await eventually(async () =>
      expect(await page.locator('.ruling p').allTextContents()).toEqual(['It has no name.', 'It is colorless.']),
    );
  });

  test('a card image that cannot be loaded leaves no gap', async () => {
    const page = await visit('/');
    await page.route(IMAGE, (route) => route.abort());
    await Promise.all([
      page.waitForEvent('requestfailed', (request) => request.url() === IMAGE),
      page.goto('/card/Pictured'),
    ]);
    await shows(page.locator('main'), 'No rulings for this card');
    expect(await page.locator('.card-images img').isVisible()).toBe(false);
    expect(visit.faults.splice(0)).toEqual([IMAGE]);
  });

  test('a decklist shows its rulings, and the line that names no card', async () => {
    const page = await visit('/deck');
    await page.getByLabel('Decklist').fill('4 Lightform\n2 Беглый Взломщик кодов\n1 Qwxz Vbnm');
    await button(page, 'Show the rulings').click();
    await shows(page.getByRole('status'), '6 cards, 26 rulings');
    await shows(page.locator('.notice'), 'Line 3');
    await page.reload();
    await shows(page.locator('.deck-card h2'), 'Fugitive Codebreaker');
  });

  test('an unknown name and a silent server each say what to do next', async () => {
    const page = await visit('/card/Qwxz%20Vbnm');
    await shows(page.locator('main'), 'Check the spelling');
    await page.route('**/graphql', (route) => route.abort());
    await page.goto('/card/Lightform');
    await shows(page.getByRole('alert'), 'Check that it is running');
    await page.unroute('**/graphql');
    await button(page, 'Try again').click();
    await shows(page.locator('h1'), 'Lightform');
  });

  test('the interface follows the browser, and remembers another choice', async () => {
    const page = await visit('/', { locale: 'ru-RU', colorScheme: 'dark' });
    const background = () => page.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor);
    await shows(page.locator('h1'), 'Все разъяснения');
    const dark = await background();
    await button(page, 'Включить светлую тему').click();
    await page.getByLabel('EN', { exact: true }).check();
    await page.reload();
    await shows(page.locator('h1'), 'Every ruling');
    expect(await page.locator('html').getAttribute('lang')).toBe('en');
    expect(await background()).not.toBe(dark);
  });

  test('Simplified Chinese reaches the judge’s reasons, says that a model wrote it, and is not for zh-TW', async () => {
    const page = await visit('/judge', { ...PHONE, locale: 'zh-CN' });
    await page.locator('fieldset.chips .chip').first().click();
    await page.locator('.piece-actions').getByRole('button', { name: '以伪装费用翻回正面' }).click();
    await shows(page.locator('.verdict'), '此动作不使用堆叠');
    await shows(page.locator('.site-footer'), '由 AI 模型译成简体中文');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    for (const [locale, lang] of Object.entries({ zh: 'zh-Hans', 'zh-SG': 'zh-Hans', 'zh-TW': 'en' })) {
      const home = await visit('/', { locale });
      await shows(home.locator('h1'), lang === 'en' ? 'Every ruling' : '每条释疑');
      expect(await home.locator('html').getAttribute('lang')).toBe(lang);
    }
  });

  test('the look-up pages load under 150 kB of compressed script, and the others load on demand', async () => {
    const page = await visit('/');
    const scripts = () =>
      page.evaluate(() =>
        performance.getEntriesByType('resource').flatMap(({ name }) => (name.endsWith('.js') ? name : [])),
      );
    await page.getByRole('link', { name: 'Abhorrent Oculus' }).click();
    await page.locator('.ruling').first().waitFor();
    let bytes = 0;
    for (const address of await scripts()) {
      const reply = await fetch(address, { headers: { 'accept-encoding': 'gzip' } });
      expect(
        reply.headers.get('content-encoding') === 'gzip' || Number(reply.headers.get('content-length')) < 2000,
      ).toBe(true);
      bytes += gzipSync(await reply.text()).length;
    }
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(150_000);

    for (const [section, script] of [
      ['Judge', 'judge-page-'],
      ['Translate', 'workspace-'],
      ['API', 'explorer-'],
    ]) {
      expect((await scripts()).join()).not.toContain(script);
      await page.getByRole('banner').getByRole('link', { name: section }).click();
      await eventually(async () => expect((await scripts()).join()).toContain(script));
      await settled(page);
    }
  });
});
