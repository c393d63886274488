import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { button, describeInBrowser, eventually, settled, shows, useBrowser } from './browser.js';

const verdict = (page: Page) => page.getByRole('region', { name: 'Verdict' });
const piece = (page: Page, id: string) => page.locator('.piece', { has: page.getByText(id, { exact: true }) });

async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) {
    await button(page, name).click();
    await settled(page);
  }
}

async function add(page: Page, name: string, choices: Record<string, string>) {
  const before = await page.locator('.piece').count();
  for (const [label, value] of Object.entries(choices))
    await page.locator('.add-card').getByLabel(label).selectOption(value);
  await page.getByRole('combobox', { name: 'Add a card' }).fill(name);
  await page.keyboard.press('Enter');
  await eventually(async () => expect(await page.locator('.piece').count()).toBe(before + 1));
}

describeInBrowser('the judge', () => {
  const server = useServer(QUICKEST);
  const creature = { type_line: 'Creature — Beast', mana_cost: '{2}{G}', power: '3', toughness: '3' };
  useTeam(
    server,
    { 'Hungry Shade': [], 'Growing Hydra': [] },
    {
      'Hungry Shade': { ...creature, oracle_text: 'Morph—Discard a card.', keywords: ['Morph'] },
      'Growing Hydra': { ...creature, oracle_text: 'Morph {X}{G}', keywords: ['Morph'] },
    },
  );
  const visit = useBrowser(server);

  async function open(example: string) {
    const page = await visit('/judge');
    await press(page, example);
    return page;
  }

  test('from an empty table to a verdict, its undoing and its link', async () => {
    const page = await open('Clear');
    await add(page, 'efreet weapon', { Zone: 'HAND' });
    await press(page, /^Cast face down/, 'Resolve the top');
    await shows(piece(page, '#1'), '2/2');
    await shows(piece(page, '#1'), 'Efreet Weaponmaster');

    await page.getByRole('radio', { name: 'Player B' }).check();
    await shows(page.locator('main'), 'Player B has no action with it now');
    await settled(page);
    expect(await page.locator('.judging').textContent()).not.toContain('Efreet');
    await page.getByText('What if…').click();
    await press(page, 'Player B looks at it');
    await shows(verdict(page), 'Illegal');
    await shows(verdict(page), '708.5');

    await page.getByRole('radio', { name: 'Player A' }).check();
    await settled(page);
    await press(page, /^Turn face up for its morph cost/);
    await shows(verdict(page), 'Cost {2}{U}{R}{W}');
    await shows(verdict(page), '702.37e');
    await shows(page.getByRole('region', { name: 'Rulings' }), 'Efreet Weaponmaster');
    await shows(piece(page, '#1'), '4/3');

    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await press(page, 'Copy the link');
    const shared = await visit(await page.evaluate(() => navigator.clipboard.readText()));
    await shows(verdict(shared), 'Cost {2}{U}{R}{W}');
    expect(await shared.getByRole('radio', { name: 'Player A' }).isChecked()).toBe(true);

    await press(page, 'Undo');
    await shows(piece(page, '#1'), '2/2');
  });

  test('Fugitive Codebreaker costs less for each sorcery in the graveyard', async () => {
    const page = await open('Fugitive Codebreaker');
    await button(page, /disguise cost \{3\} ?\{R\}/).waitFor();
    await piece(page, '#2').click();
    await page.getByText('Change the card').click();
    await press(page, 'Take it off the table');
    await piece(page, '#1').click();
    await press(page, /disguise cost/);
    await shows(verdict(page), 'Cost {4}{R}');
  });

  test('Efreet Weaponmaster gives its bonus when it is turned face up', async () => {
    const page = await open('Efreet Weaponmaster');
    await press(page, /^Cast face down/, 'Resolve the top', /morph cost/, 'Resolve the top');
    await shows(piece(page, '#2'), '5/1');
  });

  test('Lightform manifests a card that has two ways up', async () => {
    const page = await open('Lightform');
    await press(page, /^Cast face up/, 'Resolve the top', 'Resolve the top');
    await shows(piece(page, '#1'), 'Attached to #2');
    await piece(page, '#2').click();
    await shows(page.locator('.offer'), 'morph cost {2}{U}{R}{W}');
    await shows(page.locator('.offer'), 'mana cost {3}{U}{R}{W}');
  });

  test('Formless Nurturing manifests a card that has none', async () => {
    const page = await open('Formless Nurturing');
    await press(page, /^Cast face up/, 'Resolve the top');
    await shows(piece(page, '#2'), '3/3');
    await piece(page, '#2').click();
    await page.getByText('What if…').click();
    await press(page, 'Try to turn it face up');
    await shows(verdict(page), 'Illegal');
  });

  test('Abhorrent Oculus asks which card to manifest, and shows them to its controller alone', async () => {
    const page = await open('Abhorrent Oculus');
    await press(page, 'Resolve the top');
    await page.getByRole('radio', { name: 'Player B' }).check();
    await settled(page);
    expect(await verdict(page).textContent()).not.toContain('Codebreaker');
    await page.getByRole('radio', { name: 'Player A' }).check();
    await settled(page);
    await press(page, 'Fugitive Codebreaker #2');
    await shows(page.locator('.battlefield .piece'), 'Fugitive Codebreaker');
    await shows(page.getByRole('group', { name: 'Graveyard 1' }), 'Formless Nurturing');
  });

  test('a cost asks for its X, or for what pays it', async () => {
    const page = await open('Clear');
    await add(page, 'Growing Hydra', { Side: 'MORPH' });
    await press(page, /morph cost/);
    await page.getByLabel('X', { exact: true }).fill('4');
    await press(page, 'Confirm');
    await shows(verdict(page), 'Cost {4}{G}');

    await add(page, 'Lightform', { Zone: 'HAND' });
    await add(page, 'Hungry Shade', { Zone: 'BATTLEFIELD' });
    await press(page, /morph cost/);
    await page.getByLabel('Lightform #2').check();
    await press(page, 'Confirm');
    await shows(page.getByRole('group', { name: 'Graveyard 1' }), 'Lightform');
  });

  test('a damaged link, or one with an unknown card, says so', async () => {
    const link = Buffer.from(JSON.stringify({ table: { objects: [{ id: '1', card: 'Qwxz' }] } })).toString('base64url');
    const page = await visit(`/judge#${link.slice(0, 20)}`);
    await shows(page.getByRole('alert'), 'damaged or cut short');
    await page.goto(`/judge#${link}`);
    await shows(page.getByRole('alert'), 'Qwxz');
    await press(page, 'Lightform');
    await shows(piece(page, '#1'), 'Lightform');
  });
});
