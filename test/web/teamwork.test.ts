import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { passageId } from '../../src/text/ids.js';
import { KEY, useEngine } from '../localization/engine-stand-in.js';
import { rulingsOf, sheetText } from '../support/sheets.js';
import { cardId, Team } from '../support/team.js';
import { InProcess, QUICKEST, type Unmorph } from '../support/unmorph.js';
import { button, describeInBrowser, eventually, holds, PHONE, shows, useBrowser } from './browser.js';

const CARDS = {
  Shared: ['The bridge is narrow.'],
  Own: ['The bridge is narrow.'],
  Aside: ['A duel needs a witness.'],
  Lost: ['The letter never came.'],
  Ahead: ['The first bell rings.', 'The second bell is silent.'],
  Drafted: ['Pay {T} for the ferry.'],
  Replaced: ['The owl hunts at night.'],
  Moat: ['When this creature enters the battlefield, the moat around the old castle fills with water.'],
  Named: [],
};
const idOf = (card, index = 0) => passageId('en', CARDS[card][index]);
const queueOf = (card) => `/translate/queue?lang=ru&card=${cardId(card)}`;
const editor = (page: Page) => page.getByRole('form', { name: 'Editor' });
const field = (page: Page) => page.getByLabel(/^Translation: /);
const answer = (page: Page, how: 'accept' | 'dismiss') =>
  new Promise((resolve) => page.once('dialog', (dialog) => dialog[how]().then(() => resolve(dialog.message()))));
const onSave = (page: Page, handle) =>
  page.route('**/graphql', (route) =>
    route.request().postData()?.includes('saveTranslation') ? handle(route) : route.fallback(),
  );

describeInBrowser('a team at work', () => {
  const engine = useEngine();
  const team = new Team();
  let unmorph: Unmorph;
  beforeAll(async () => {
    unmorph = await InProcess.create(QUICKEST, 'empty', {
      UNMORPH_ENGINE: 'libretranslate',
      UNMORPH_ENGINE_URL: engine.url,
      UNMORPH_ENGINE_KEY: KEY,
    });
    await (await team.join(await unmorph.serve())).publish(CARDS);
  });
  afterAll(() => unmorph.remove());
  const visit = useBrowser(() => unmorph);

  test('every card gets the published wording, not a rejected one, and only after a question', async () => {
    await team.saveApproved(idOf('Shared'), 'Мост узок.');
    await team.saveApproved(idOf('Shared'), 'Мостик узенький.', 0, { cardId: cardId('Own') });
    await team.save(idOf('Shared'), 'Мост широк.', 1);
    await team.review(idOf('Shared'), 2, false);
    const page = await visit(queueOf('Shared'), { token: team.reviewer });
    const share = async (how) =>
      (await Promise.all([answer(page, how), button(page, 'Give every card the shared wording').click()]))[0];
    expect(await share('dismiss')).toContain('Мост узок.');
    expect(await team.served('Own', idOf('Own'))).toBe('Мостик узенький.');
    await share('accept');
    await shows(page.getByRole('status'), 'Every card now has');
    expect(await team.served('Own', idOf('Own'))).toBe('Мост узок.');
    expect(await team.translation(idOf('Shared'))).toMatchObject({ version: 2, state: 'REJECTED' });
  });

  test('typed text outlives a new token and “Take theirs”', async () => {
    const page = await visit(queueOf('Aside'), { token: team.translator });
    await field(page).fill('Дуэли нужен свидетель.');
    await team.save(idOf('Aside'), 'Поединку нужен свидетель.', 0, {}, team.reviewer);
    await button(page, 'Sign out').click();
    await page.getByLabel('Token').fill(await team.token('translator', 'TRANSLATOR', ['ru']));
    await button(page, 'Sign in').click();
    await button(page, 'Take theirs').click();
    await holds(field(page), 'Поединку нужен свидетель.');
    await page.reload();
    await button(page, 'Bring my text back').click();
    await holds(field(page), 'Дуэли нужен свидетель.');
  });

  test('a hung save says so, and one whose reply was lost is no conflict', async () => {
    const page = await visit(queueOf('Lost'), { token: team.translator });
    await field(page).fill('Письмо не пришло');
    await page.clock.install();
    await onSave(page, (route) => route.fetch());
    await button(page, 'Save').click();
    await shows(editor(page), 'Saving…');
    await eventually(async () => expect(await team.translation(idOf('Lost'))).not.toBeNull());
    await page.clock.fastForward(21_000);
    await shows(page.getByRole('alert'), 'Your text is kept');
    await page.unroute('**/graphql');
    await field(page).fill('Письмо не пришло.');
    await button(page, 'Save').click();
    await shows(editor(page), 'Version 2 by translator');
  });

  test('keys typed during “Save and go on” land in the next passage', async () => {
    const page = await visit(queueOf('Ahead'), { token: team.translator });
    await field(page).fill('Колокол.');
    const english = await page.locator('.source').textContent();
    await onSave(page, (route) => page.keyboard.insertText('Далее').then(() => route.continue()));
    await page.keyboard.press('ControlOrMeta+Enter');
    await shows(
      page.locator('.source'),
      CARDS.Ahead.find((each) => each !== english),
    );
    await holds(field(page), 'Далее');
    await page.keyboard.press('Alt+ArrowUp');
    await holds(field(page), 'Колокол.');
  });

  test('on a phone, Back leads from a machine draft to the list', async () => {
    const page = await visit(queueOf('Drafted'), { token: team.translator, ...PHONE });
    await page.getByRole('button', { name: /for the ferry/ }).tap();
    await button(page, 'Machine draft').tap();
    await holds(field(page), 'паы {T} фор тхе ферры.');
    await page.goBack();
    await page.getByRole('button', { name: /for the ferry.*Needs review.*Machine text/ }).waitFor();
  });

  test('the change in the English still shows after a save', async () => {
    await team.saveApproved(idOf('Moat'), 'Ров полон.');
    await team.publish({ Moat: [CARDS.Moat[0].replace(' the battlefield', '')] });
    const page = await visit(queueOf('Moat'), { token: team.translator });
    await button(page, 'Save').click();
    await shows(editor(page), 'Version 2 by translator');
    await shows(editor(page).locator('del'), 'the battlefield');
  });

  test('a term that exists is replaced only after a question, and can be brought back; a double click makes one token', async () => {
    const morph = async () =>
      (await unmorph.query('{ glossary(locale: "ru") { english preferred } }')).glossary.find(
        ({ english }) => english === 'morph',
      ).preferred;
    const page = await visit('/translate/glossary?lang=ru', { token: team.admin });
    await button(page, 'Edit “morph”').waitFor();
    await button(page, 'Add a term').click();
    await page.getByLabel('English', { exact: true }).fill('morph');
    await page.getByLabel('Preferred').fill('личина');
    const [question] = await Promise.all([answer(page, 'accept'), button(page, 'Save the term').click()]);
    expect(question).toContain('оборотень');
    await shows(page.getByRole('status'), 'Changed “morph”');
    await button(page, 'Undo').click();
    await eventually(async () => expect(await morph()).toEqual(['оборотень']));

    await page.getByRole('link', { name: 'Tokens' }).click();
    await page.getByLabel('Name', { exact: true }).fill('twice');
    await button(page, 'Make a token').evaluate((element: HTMLElement) => [element.click(), element.click()]);
    await page.locator('.notice code').waitFor();
    expect(
      (await unmorph.query('{ tokens { name } }', {}, team.admin)).tokens.filter(({ name }) => name === 'twice'),
    ).toHaveLength(1);
  });

  test('a rejected sheet and its note reach the translator', async () => {
    const token = await team.token('Anna', 'TRANSLATOR', ['ru']);
    const { waitingSheet } = await team.upload(
      sheetText('Named', [{ date: '2020-01-01', text: 'Иной абзац.' }]),
      'filename=named.ru.txt',
      token,
    );
    await team.mutate(
      'reviewSheetUpload',
      { ...waitingSheet, locale: 'ru', approve: false, note: 'Не та карта.' },
      '{ upload { id } }',
      team.reviewer,
    );
    const page = await visit('/translate?lang=ru', { token });
    const news = page.getByRole('link', { name: 'New on your work: 1' });
    await news.click();
    await shows(page.getByRole('region', { name: 'Came back to me' }), 'Не та карта.');
    await news.waitFor({ state: 'detached' });
  });

  test('a term is replaced and brought back; a name and a ruling are added and taken away', async () => {
    await team.saveApproved(idOf('Replaced'), 'Сова охотится ночью.');
    const page = await visit('/translate/replace?lang=ru', { token: team.admin });
    await page.getByLabel('Find').fill('сова');
    await page.getByLabel('Replace with').fill('филин');
    await button(page, 'Preview').click();
    await shows(page.locator('ins'), 'Филин');
    await button(page, 'Replace all').click();
    await shows(page.getByRole('status'), 'Replaced in 1 text.');
    expect(await team.served('Replaced', idOf('Replaced'))).toBe('Филин охотится ночью.');
    await button(page, 'Undo').click();
    await shows(page.locator('main'), 'Undone by admin');
    expect(await team.served('Replaced', idOf('Replaced'))).toBe('Сова охотится ночью.');

    await page.goto(`/translate/cards?lang=ru&card=${cardId('Named')}`);
    await page.getByLabel('New name').fill('Именитый');
    await button(page, 'Add the name').click();
    await button(page, 'Remove “Именитый”').waitFor();
    await page.getByLabel('New ruling').fill('Наше правило.');
    await button(page, 'Publish').click();
    await button(page, 'Erase').waitFor();
    expect(await rulingsOf(unmorph, 'Именитый', 'ru')).toMatchObject([{ text: 'Наше правило.' }]);
    await Promise.all([answer(page, 'accept'), button(page, 'Erase').click()]);
    await button(page, 'Erase').waitFor({ state: 'detached' });
    expect(await rulingsOf(unmorph, 'Named', 'ru')).toEqual([]);
  });
});
