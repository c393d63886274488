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
  const OTHERS = {
    'Mirror Mimic': {
      ...creature,
      power: '0',
      toughness: '0',
      oracle_text:
        'As this creature enters or is turned face up, you may choose another creature on the battlefield. If you do, until this creature is turned face down, it becomes a copy of that creature.\nMorph {U}',
    },
    'Old Baron': { ...creature, type_line: 'Legendary Creature — Human', oracle_text: '' },
    'Wandering Sage': { type_line: 'Legendary Planeswalker — Sage', loyalty: '4', oracle_text: '+1: You gain 2 life.' },
    'Sturdy Charm': {
      type_line: 'Enchantment — Aura',
      oracle_text: 'Enchant creature\nEnchanted creature gets +1/+2.',
    },
    'Hidden Charm': {
      type_line: 'Enchantment — Aura',
      oracle_text: 'Enchant creature\nMorph {B}\nAs this Aura is turned face up, you may attach it to a creature.',
    },
    'Quick Growth': {
      type_line: 'Instant',
      mana_cost: '{G}',
      oracle_text: 'Target creature gets +3/+3 until end of turn.',
    },
    Meekness: {
      type_line: 'Enchantment',
      oracle_text: 'All creatures lose all abilities and have base power and toughness 1/1.',
    },
  };
  useTeam(
    server,
    Object.fromEntries(['Hungry Shade', 'Growing Hydra', ...Object.keys(OTHERS)].map((name) => [name, []])),
    {
      ...OTHERS,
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

  const linkTo = (table) => `/judge#${Buffer.from(JSON.stringify({ table, selected: '#1' })).toString('base64url')}`;
  async function lay(...objects) {
    const page = await visit(linkTo({ objects: objects.map((object, at) => ({ id: `#${at + 1}`, ...object })) }));
    await settled(page);
    return page;
  }

  /** Holds back the judge's replies until the result is called. */
  async function hold(page: Page) {
    const waiting: (() => void)[] = [];
    let isHeld = true;
    await page.route('**/graphql*', async (route) => {
      if (isHeld && route.request().postData()?.includes('mutation Judge'))
        await new Promise<void>((resolve) => waiting.push(resolve));
      await route.continue().catch(() => {});
    });
    return async () => {
      await eventually(async () => expect(waiting).not.toEqual([]));
      isHeld = false;
      for (const resolve of waiting) resolve();
    };
  }

  test.each([
    ['en-US', 'Legal', /^(?:Cast face|Turn face up)/, 'Resolve the top'],
    ['ru-RU', 'По правилам', /^(?:Разыграть|Перевернуть)/, 'Разрешить верхнее'],
  ])('every example ends legally, with nobody lost (%s)', async (locale, legal, offer, resolve) => {
    const page = await visit('/judge', { locale });
    await settled(page);
    for (const chip of await page.locator('fieldset.chips .chip').all()) {
      await chip.click();
      await settled(page);
      const next = page.locator('.verdict .offer').or(button(page, resolve));
      if ((await next.count()) === 0)
        await page.locator('.piece-actions').getByRole('button', { name: offer }).first().click();
      for (await settled(page); (await next.count()) > 0; await settled(page)) await next.last().click();
      expect(await page.locator('.verdict.good h2').textContent()).toBe(legal);
      expect(await page.locator('.seat .badge.bad').count()).toBe(0);
    }
  });

  test('a loss is not shown as a plain "Legal"', async () => {
    const page = await lay({ card: 'Fugitive Codebreaker', faceDown: 'DISGUISE' });
    await press(page, /disguise cost/, 'Resolve the top');
    await shows(page.locator('.verdict.warn'), 'A loses the game.');
  });

  test('a copy is asked for, and then which legend stays', async () => {
    const page = await lay({ card: 'Mirror Mimic', faceDown: 'MORPH' }, { card: 'Old Baron' });
    await press(page, /morph cost/);
    await button(verdict(page), 'Old Baron #2').click();
    await shows(verdict(page), 'legend rule');
    await button(verdict(page), /#1$/).click();
    await shows(page.getByRole('group', { name: 'Graveyard 1' }), 'Old Baron');
    await shows(piece(page, '#1'), '3/3');
  });

  test('an Aura that turns up is asked what it enchants', async () => {
    const page = await lay({ card: 'Hidden Charm', faceDown: 'MORPH' }, { card: 'Old Baron' });
    await press(page, /morph cost/);
    await button(verdict(page), 'Old Baron #2').click();
    await shows(piece(page, '#1'), 'Attached to #2');
  });

  test('a planeswalker and an Aura that were laid out outlive the next action', async () => {
    const page = await lay({ card: 'Old Baron' });
    await add(page, 'Sturdy Charm', {});
    await page.getByLabel(/What does Sturdy Charm #2 enchant/).selectOption('#1');
    await shows(piece(page, '#1'), '4/5');
    await add(page, 'Wandering Sage', {});
    await press(page, /^Activate: \+1/, 'Resolve the top');
    await shows(piece(page, '#3'), '5 × Loyalty');
    await shows(verdict(page), 'A gains 2 life');
    await shows(piece(page, '#2'), 'Attached to #1');
  });

  test('a spell asks for its target, and effects last until the turn ends', async () => {
    const page = await lay({ card: 'Quick Growth', zone: 'HAND' }, { card: 'Old Baron' }, { card: 'Hungry Shade' });
    await press(page, /^Cast face up/);
    await button(verdict(page), 'Old Baron #2').click();
    await shows(piece(page, '#1'), 'Targets #2');
    await press(page, 'Resolve the top');
    await piece(page, '#2').click();
    await page.getByText('Add an effect').click();
    await page.getByLabel('Value').fill('+1/-1');
    await press(page, 'Add');
    await shows(piece(page, '#2'), '7/5');
    await shows(page.getByRole('region', { name: 'Effects' }), 'Old Baron #2: Gets +3/+3 · Until end of turn');
    await press(page, 'End the turn');
    await shows(piece(page, '#2'), '3/3');
  });

  test('a tick from an abandoned payment is not sent with the next', async () => {
    const shade = { card: 'Hungry Shade', faceDown: 'MORPH' };
    const page = await lay(
      shade,
      { ...shade, owner: 'B' },
      { card: 'Lightform', zone: 'HAND' },
      { card: 'Old Baron', zone: 'HAND', owner: 'B' },
    );
    await press(page, /morph cost/);
    await page.getByLabel('Lightform #3').check();
    await piece(page, '#2').click();
    await settled(page);
    await press(page, /morph cost/);
    await page.getByLabel('Old Baron #4').check();
    await press(page, 'Confirm');
    await shows(page.locator('.verdict.good'), 'B turns Hungry Shade (#2) face up');
  });

  test("another player's view names no hidden card, even while its reply is slow", async () => {
    const page = await open('Fugitive Codebreaker');
    const release = await hold(page);
    await page.getByRole('radio', { name: 'Player B' }).check();
    expect(await page.locator('main').textContent()).not.toMatch(/Codebreaker|disguised/);
    await release();
    await shows(piece(page, '#5'), 'Efreet');
    expect(await page.locator('main').textContent()).not.toMatch(/Codebreaker|disguised/);
  });

  test('a card that is added while another loads is kept', async () => {
    const page = await open('Clear');
    const release = await hold(page);
    for (let count = 0; count < 3; count++) await button(page, 'Unknown card').click();
    await release();
    await eventually(async () => expect(await page.locator('.piece').count()).toBe(3));
  });

  test("the table outlives the header's link, another page and a reload", async () => {
    const page = await lay({ card: 'Old Baron' });
    for (const names of [['Judge'], ['Unmorph', 'Judge']]) {
      for (const name of names) await page.locator('header').getByRole('link', { name, exact: true }).click();
      await page.reload();
      await shows(piece(page, '#1'), 'Old Baron');
    }
  });

  test('different names are a "no", and a lost morph says why', async () => {
    const page = await lay({ card: 'Hungry Shade', faceDown: 'MANIFEST' }, { card: 'Meekness' });
    await shows(page.locator('.why-not'), 'would have lost its abilities');
    await page.getByText('What if…').click();
    await page.getByLabel('Same name as…').selectOption('#2');
    await shows(page.locator('.verdict.info h2'), 'No, not the same name');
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
