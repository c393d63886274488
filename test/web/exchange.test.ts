import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { rulingsOf } from '../support/sheets.js';
import { cardId, useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { button, describeInBrowser, eventually, holds, shows, useBrowser } from './browser.js';

const CARDS = {
  Ferry: ['The ferry leaves at noon.', 'The river is wide.'],
  Miller: ['The wheel turns slowly.', 'The flour smells of summer.'],
  Baker: ['The flour smells of summer.'],
};

const choose = (page: Page, name: string, text: string) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

describeInBrowser('files, sheets and the glossary', () => {
  const server = useServer(QUICKEST);
  const team = useTeam(server, CARDS);
  const visit = useBrowser(server);
  const served = async (card: string) => (await rulingsOf(server(), card, 'ru')).map(({ text }) => text);
  const waiting = async () => (await team.queue({ statuses: ['NEEDS_REVIEW'] }, 'totalCount')).totalCount;

  test('a file is downloaded, filled in, previewed, imported and approved', async () => {
    const page = await visit('/translate/files?lang=ru', { token: team.reviewer });
    await page.getByRole('combobox', { name: 'Card', exact: true }).fill('ferry');
    await page.keyboard.press('Enter');
    await button(page, 'Clear Ferry').waitFor();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect(download.suggestedFilename()).toBe('ferry.ru.po');
    const filled = readFileSync(await download.path(), 'utf8')
      .replace(/(noon\."\nmsgstr )""/, '$1"Паром уходит в полдень."')
      .replace(/(wide\."\nmsgstr )""/, '$1"Река широка."');

    await choose(page, 'ferry.ru.po', filled);
    await shows(page.locator('main'), '2 translations for review');
    expect(await waiting()).toBe(0);
    await button(page, 'Import').click();
    await page.getByRole('link', { name: 'Open what waits for review' }).click();
    page.once('dialog', (dialog) => dialog.accept());
    await button(page, 'Approve 2 listed').click();
    await shows(page.getByRole('status'), 'Approved 2 of 2.');
    expect(await served('Ferry')).toEqual(['Паром уходит в полдень.', 'Река широка.']);

    await page.getByRole('link', { name: 'Overview' }).click();
    const { coverage } = await server().query('{ coverage(locale: "ru") { translatedRulings } }');
    const bar = page.getByRole('progressbar', { name: 'Rulings that readers get translated' });
    await eventually(async () => expect(await bar.getAttribute('value')).toBe(String(coverage.translatedRulings)));
  });

  test('a damaged file is refused with its place', async () => {
    const page = await visit('/translate/files?lang=ru', { token: team.translator });
    await choose(page, 'broken.xlf', '<xliff version="1.2">\n<file>\n</xliff>');
    await shows(page.getByRole('alert'), 'broken.xlf, line 3');
    expect(await button(page, 'Import').count()).toBe(0);
  });

  test('a sheet waits for a reviewer, who links its paragraph and can undo that', async () => {
    const page = await visit('/translate/files?lang=ru', { token: team.translator });
    await choose(page, 'miller.ru.txt', 'Мельник\n\n02/02/2002\nМука пахнет летом.\n');
    await button(page, 'Import').click();
    await shows(page.getByRole('status'), 'Imported miller.ru.txt');
    expect(await served('Miller')).toEqual(CARDS.Miller);

    const review = await visit(`/translate/sheets?lang=ru&card=${cardId('Miller')}`, { token: team.reviewer });
    await shows(review.locator('ins'), 'Мука');
    await button(review, 'Approve').click();
    await shows(review.locator('h2'), 'Мельник');
    await button(review.locator('.candidate', { hasText: 'The flour smells of summer.' }), 'Link').click();
    await shows(review.locator('main'), 'Linked by reviewer');
    expect(await served('Baker')).toEqual(['Мука пахнет летом.']);
    await button(review, 'Unlink').click();
    await button(review, 'Link').first().waitFor();
    expect(await served('Baker')).toEqual(CARDS.Baker);

    await review.goto(`/translate/queue?lang=ru&status=UNLINKED&card=${cardId('Miller')}`);
    await button(review, 'Correct the text').click();
    await holds(review.getByLabel('Translation: Russian'), 'Мука пахнет летом.');
    await review.reload();
    await button(review.locator('.candidate', { hasText: 'The flour smells of summer.' }), 'Link').click();
    await shows(review.getByRole('status'), 'Linked.');
    expect(await served('Baker')).toEqual(['Мука пахнет летом.']);
  });

  test('a glossary term is added, removed and brought back', async () => {
    const term = async () =>
      (await server().query('{ glossary(locale: "ru") { english preferred discouraged } }')).glossary.find(
        ({ english }) => english === 'ferry',
      );
    const page = await visit('/translate/glossary?lang=ru', { token: team.reviewer });
    await button(page, 'Add a term').click();
    await page.getByLabel('English', { exact: true }).fill('ferry');
    await page.getByLabel('Preferred').fill('паром, переправа');
    await page.keyboard.press('Enter');
    await button(page, 'Remove “ferry”').click();
    await shows(page.getByRole('status'), 'Removed “ferry”');
    expect(await term()).toBeUndefined();
    await button(page, 'Undo').click();
    await button(page, 'Edit “ferry”').waitFor();
    expect(await term()).toEqual({ english: 'ferry', preferred: ['паром', 'переправа'], discouraged: [] });
  });

  test('an admin makes a token, which signs in until it is revoked', async () => {
    const page = await visit('/translate/tokens?lang=ru', { token: team.admin });
    await page.getByLabel('Name', { exact: true }).fill('newcomer');
    await button(page, 'Make a token').click();
    const token = (await page.locator('.notice code').textContent())!;
    const newcomer = await visit('/translate', { token });
    await shows(newcomer.locator('.account'), 'newcomer translator');
    page.once('dialog', (dialog) => dialog.accept());
    await button(page.getByRole('listitem').filter({ hasText: 'newcomer' }), 'Revoke').click();
    await shows(page.locator('.entries'), 'Revoked');
    await newcomer.reload();
    await shows(newcomer.getByRole('alert'), 'unknown or revoked');
  });
});
