import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { rulingsOf } from '../support/sheets.js';
import { cardId, useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { button, describeInBrowser, eventually, holds, PHONE, shows, useBrowser } from './browser.js';

const CARDS = {
  'Key Keeper': ['Pay {2} to open the gate.', 'The gate closes at dusk.'],
  'Key Copier': ['Pay {2} to open the gate.'],
  Quarrel: ['Two knights may share a horse.'],
  'Late Quarrel': ['A duel needs a witness.'],
  Overtaken: ['The herald speaks first.'],
  Blackout: ['A lantern burns all night.'],
  Reworded: ['When this creature enters the battlefield, the moat around the old castle fills with water.'],
  Twin: [
    'The northern tower has a face-down bell that rings twice.',
    'The southern tower has a face-down bell that rings twice.',
  ],
  Pocket: ['A small map shows the way.'],
  Revoked: ['The seal is broken.'],
};

const editor = (page: Page) => page.getByRole('form', { name: 'Editor' });
const field = (page: Page) => page.getByLabel(/^Translation: /);
const hasFocus = (page: Page) =>
  eventually(async () => expect(await page.locator('#translation:focus').count()).toBe(1));

describeInBrowser('the translation editor', () => {
  const server = useServer(QUICKEST);
  const team = useTeam(server, CARDS);
  const visit = useBrowser(server);
  const queueOf = (card: string) => `/translate/queue?lang=ru&card=${cardId(card)}`;
  const passageOf = async (card: string, index = 0) => (await rulingsOf(server(), card, 'en'))[index].passage.id;

  test('from signing in to a published translation, without a mouse', async () => {
    const [gate, dusk] = [await passageOf('Key Keeper'), await passageOf('Key Keeper', 1)];
    const page = await visit(queueOf('Key Keeper'));
    const { keyboard } = page;
    await page.locator('input[type=password]:focus').waitFor();
    await keyboard.type('unmorph_wrong\n');
    await shows(page.getByRole('alert'), 'unknown or revoked');
    await keyboard.press('ControlOrMeta+A');
    await keyboard.type(`${team.translator}\n`);
    await shows(editor(page), 'On 2 cards');
    await hasFocus(page);

    await keyboard.insertText('Заплатите {3}, чтобы открыть ворота.');
    await shows(editor(page), 'Symbols differ');
    await keyboard.press('ControlOrMeta+Enter');
    await page.locator('.checks.refused').waitFor();
    expect(await team.translation(gate)).toBeNull();
    await keyboard.press('ControlOrMeta+A');
    await keyboard.insertText('Заплатите {2}, чтобы открыть ворота.');
    await shows(editor(page), 'All checks pass');
    await keyboard.press('ControlOrMeta+Enter');

    await shows(editor(page), 'The gate closes at dusk.');
    await hasFocus(page);
    await keyboard.insertText('Ворота закрываются утром.');
    await keyboard.press('Alt+M');
    await keyboard.insertText('Утром или вечером?');
    await keyboard.press('ControlOrMeta+Enter');
    await shows(page.locator('.comments li'), 'Утром или вечером?');
    expect(await team.translation(dusk)).toBeNull();
    await keyboard.press('ControlOrMeta+S');
    await shows(editor(page), 'Version 1 by translator');
    expect(await button(page, 'Approve').count()).toBe(0);
    expect(await team.served('Key Copier', gate)).toBe(CARDS['Key Copier'][0]);

    const review = await visit(`${queueOf('Key Keeper')}&status=NEEDS_REVIEW`, { token: team.reviewer });
    await holds(field(review), 'Заплатите {2}, чтобы открыть ворота.');
    await review.keyboard.press('Alt+A');
    await holds(field(review), 'Ворота закрываются утром.');
    await review.keyboard.press('Alt+R');
    await review.keyboard.insertText('Dusk — это вечер.');
    await review.keyboard.press('Enter');
    await shows(review.getByRole('status'), 'Rejected. That was the last one');
    await hasFocus(review);
    await review.keyboard.press('Alt+ArrowUp');
    await shows(editor(review), 'Pay {2}');
    expect(await team.served('Key Copier', gate)).toBe('Заплатите {2}, чтобы открыть ворота.');

    await page.reload();
    await shows(editor(page), 'Dusk — это вечер.');
    await hasFocus(page);
    await keyboard.press('ControlOrMeta+A');
    await keyboard.insertText('Ворота закрываются вечером.');
    await keyboard.press('ControlOrMeta+S');
    await shows(page.locator('.history ins'), 'вечером');
    await shows(page.locator('.history del'), 'утром');
  });

  test('a conflict between two editors shows both texts, and loses neither', async () => {
    const first = await visit(queueOf('Quarrel'), { token: team.reviewer });
    const second = await visit(queueOf('Quarrel'), { token: team.translator });
    await field(first).fill('Два рыцаря могут делить коня.');
    await field(second).fill('Два рыцаря могут делить лошадь.');
    await button(first, 'Save').click();
    await shows(editor(first), 'Version 1 by reviewer');
    await button(second, 'Save and go on').click();

    await shows(second.getByRole('alert'), 'reviewer saved another version');
    await shows(second.getByRole('region', { name: 'Their text' }), 'Два рыцаря могут делить коня.');
    await shows(second.getByRole('region', { name: 'Your text' }), 'Два рыцаря могут делить лошадь.');
    await field(second).fill('Два рыцаря могут делить коня или лошадь.');
    await second.keyboard.press('Alt+Y');
    await shows(editor(second), 'Version 2 by translator');
    expect((await team.translation(await passageOf('Quarrel'))).history).toEqual([
      { version: 2, author: 'translator', text: 'Два рыцаря могут делить коня или лошадь.' },
      { version: 1, author: 'reviewer', text: 'Два рыцаря могут делить коня.' },
    ]);
  });

  test('a reload does not turn a conflict into an overwrite', async () => {
    const page = await visit(queueOf('Late Quarrel'), { token: team.translator });
    await field(page).fill('Дуэли нужен свидетель.');
    await team.save(await passageOf('Late Quarrel'), 'Поединку нужен свидетель.', 0, {}, team.reviewer);
    await page.reload();
    await shows(page.getByRole('region', { name: 'Your text' }), 'Дуэли нужен свидетель.');
    expect(await button(page, 'Save').isDisabled()).toBe(true);
    await button(page, 'Take theirs').click();
    await holds(field(page), 'Поединку нужен свидетель.');
  });

  test('a reviewer never approves a version that they have not seen', async () => {
    const passage = await passageOf('Overtaken');
    await team.save(passage, 'Герольд говорит первым.');
    const page = await visit(queueOf('Overtaken'), { token: team.reviewer });
    await holds(field(page), 'Герольд говорит первым.');
    await team.save(passage, 'Герольд молчит.', 1);
    await button(page, 'Approve').click();
    await shows(page.getByRole('alert'), 'read it again');
    await holds(field(page), 'Герольд молчит.');
    expect((await team.translation(passage)).state).toBe('NEEDS_REVIEW');
  });

  test('typed text survives a failed request and a reload', async () => {
    const page = await visit(queueOf('Blackout'), { token: team.translator });
    await field(page).fill('Фонарь горит всю ночь.');
    await page.getByLabel('Comment', { exact: true }).fill('Недописанный вопрос');
    await page.route('**/graphql', (route) => route.abort());
    await button(page, 'Save').click();
    await shows(page.getByRole('alert'), 'Your text is kept');
    await page.unroute('**/graphql');
    await page.goto('/translate?lang=ru');
    await page.getByRole('link', { name: 'Фонарь горит всю ночь.' }).click();
    await holds(field(page), 'Фонарь горит всю ночь.');
    await holds(page.getByLabel('Comment', { exact: true }), 'Недописанный вопрос');
    await button(page, 'Save').click();
    await shows(editor(page), 'Version 1 by translator');
    expect((await team.translation(await passageOf('Blackout'))).text).toBe('Фонарь горит всю ночь.');
  });

  test('typed text follows an English ruling that is reworded meanwhile', async () => {
    const page = await visit(queueOf('Reworded'), { token: team.translator });
    await field(page).fill('Ров наполняется водой.');
    await team.publish({ Reworded: [CARDS.Reworded[0].replace(' the battlefield', '')] });
    await button(page, 'Save').click();
    await shows(editor(page).locator('del'), 'the battlefield');
    await holds(field(page), 'Ров наполняется водой.');
    await button(page, 'Save').click();
    await shows(editor(page), 'Version 1 by translator');
    expect((await team.translation(await passageOf('Reworded'))).text).toBe('Ров наполняется водой.');
  });

  test('a suggestion and a glossary term go into the text, and Ctrl+Z takes them back', async () => {
    await team.saveApproved(await passageOf('Twin'), 'На северной башне колокол ');
    const page = await visit(`${queueOf('Twin')}&status=UNTRANSLATED`, { token: team.translator });
    await shows(page.locator('ins'), 'southern');
    await page.keyboard.press('Alt+1');
    await eventually(async () => expect(await field(page).inputValue()).toContain('На северной башне колокол'));
    await page.keyboard.press('ControlOrMeta+Z');
    await holds(field(page), '');
    await button(page, 'рубашкой вверх').click();
    await holds(field(page), 'рубашкой вверх');
  });

  test('the filters narrow the queue', async () => {
    const page = await visit('/translate/queue?lang=ru', { token: team.translator });
    const items = page.getByRole('navigation', { name: 'Queue' }).getByRole('listitem');
    const lists = (count: number) => eventually(async () => expect(await items.count()).toBe(count));
    await page.getByLabel('English words').fill('seals');
    await lists(1);
    await shows(editor(page), 'The seal is broken.');
    await page.getByRole('combobox', { name: 'Card', exact: true }).fill('pocket');
    await page.keyboard.press('Enter');
    await button(page, 'Clear the filters').click();
    await holds(page.getByLabel('English words'), '');
    await button(page, /^Not linked/).click();
    await lists(Math.min(50, (await team.queue({ statuses: ['UNLINKED'] }, 'totalCount')).totalCount));
  });

  test('a phone shows the list, then the editor', async () => {
    const page = await visit(queueOf('Pocket'), { token: team.translator, ...PHONE });
    await page.getByRole('button', { name: /A small map/ }).tap();
    await field(page).fill('Карта показывает путь.');
    await button(page, 'Save').tap();
    await shows(editor(page), 'Version 1');
    await button(page, 'Back to the queue').tap();
    await page.getByRole('button', { name: /Карта показывает путь.*Needs review/ }).waitFor();
  });

  test('a token for another language only reads', async () => {
    const page = await visit(queueOf('Revoked'), { token: await team.token('german', 'REVIEWER', ['de']) });
    await shows(page.locator('main'), 'you can only read');
    expect(await field(page).isEditable()).toBe(false);
    await page.getByLabel('Language to translate into').selectOption('de');
    await page.getByLabel('Translation: German').fill('Text');
  });
});
