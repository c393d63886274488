import { beforeAll, expect, test } from '@jest/globals';
import { CONTAINERS } from '../notes/containers.js';
import { ENGLISH, expectedOf, importSet, NOTES, servedOf } from '../notes/made-up.js';
import { Team } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { button, describeInBrowser, eventually, shows, useBrowser } from './browser.js';

describeInBrowser('release notes', () => {
  const server = useServer(QUICKEST, 'empty');
  const team = new Team();
  const visit = useBrowser(server);
  const { ru } = NOTES;
  const readersGet = (texts: object) => eventually(async () => expect(await servedOf(server(), 'ru')).toEqual(texts));
  beforeAll(async () => {
    await team.join(server());
    await importSet(server());
  });

  test('are uploaded, approved, settled from the keyboard, credited and removed', async () => {
    const page = await visit('/translate/files?lang=ru', { token: team.reviewer });
    const file = { name: 'notes.docx', mimeType: 'application/zip', buffer: Buffer.from(CONTAINERS.docx(ru)) };
    await page.locator('input[type=file]').setInputFiles(file);
    await shows(page.locator('main'), '6 linked, 1 held, 1 not understood');
    await button(page, 'Import').click();
    await page.getByRole('link', { name: 'Open what waits for review' }).click();
    await shows(page.locator('main'), 'Waits for review');
    await readersGet({});
    await button(page, 'Approve').click();
    await readersGet(expectedOf(ru));

    await page.goto('/translate/notes?lang=ru&set=tst');
    const pair = page.locator('.note-pair');
    await shows(pair, 'May be outdated');
    const current = ru.cards[2].points[0].replace('будет отменено', 'не разрешится');
    await button(pair, 'Correct the text').click();
    await pair.getByRole('textbox').fill(current);
    await button(pair, 'Save the correction').click();
    await shows(pair, 'Corrected by reviewer');
    await page.keyboard.press('Alt+KeyY');
    await page.keyboard.press('Control+Enter');
    await shows(page.locator('main'), 'Nothing is left to settle');
    await readersGet({ ...expectedOf(ru), [ENGLISH.verdict[0]]: current });
    await button(page, 'Undo').click();
    await readersGet(expectedOf(ru));

    await page.goto('/card/Tarnished%20Mirror?lang=ru');
    await shows(page.locator('main'), ru.title);

    await page.goto('/translate/notes?lang=ru&view=documents');
    await button(page, 'Remove').click();
    await button(page, 'Remove this document').click();
    await readersGet({});
  });
});
