// What must hold on every page: HTML stays text, axe finds nothing serious, and a phone needs no sideways scrolling.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { rulingsOf } from '../support/sheets.js';
import { cardId, useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { describeInBrowser, eventually, PHONE, settled, shows, useBrowser } from './browser.js';
import { smallRules } from './small-rules.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const html = (what: string) => `<img src=x onerror="window.ran=1" class=injected><b class=injected>${what}</b>`;
const CARD = `Markup ${html('card')}`;
const cardPath = `/card/${encodeURIComponent(CARD)}?lang=ru`;
const queuePath = `/translate/queue?lang=ru&card=${cardId(CARD)}`;

interface View {
  path: string;
  signedOut?: boolean;
  /** Brings up what the page has to show, in either language. */
  prepare?: (page: Page) => Promise<unknown>;
  /** Whose HTML it must show as text. */
  markup?: string[];
}

const click = async (page: Page, selector: string) => {
  await page.locator(selector).first().click();
  await settled(page);
};

describeInBrowser('every page', () => {
  const server = useServer(QUICKEST);
  const team = useTeam(server, { [CARD]: [`Pay {G} for a face-down ${html('ruling')}.`] });
  const visit = useBrowser(server);
  let token: string;
  let passageId: string;

  beforeAll(async () => {
    const editions = [2020, 2021].map((year) => smallRules(`May 1, ${year}`, `Pay ${html('rule')} in ${year}.`));
    await server().import(...editions.map((text, at) => server().file(`rules-${at}.txt`, text)));
    token = await team.token(html('author'), 'ADMIN', ['ru']);
    passageId = (await rulingsOf(server(), CARD, 'en'))[0].passage.id;
    const locale = 'ru';
    await team.save(passageId, `Заплатите {G} ${html('translation')}`, 0, { approve: true }, token);
    await team.save(passageId, `Уплатите {G} ${html('draft')}`, 1);
    await team.review(passageId, 2, false, { note: html('note') });
    await team.mutate('addComment', { passageId, locale, text: html('comment') }, '{ id }', token);
    await team.mutate(
      'addCardName',
      { cardId: cardId(CARD), locale, text: html('name') },
      '{ id }',
      token,
      'CardNameInput',
    );
    await team.mutate('saveGlossaryTerm', { locale, english: 'pay', preferred: [html('term')] }, '{ english }', token);
    await team.upload(
      `Лист ${html('title')}\n\n01/01/2020\nАбзац ${html('paragraph')}\n`,
      `locale=ru&card=${cardId(CARD)}`,
    );
    const point = `Этот абзац говорит о существе на поле битвы и о его способности ${html('paragraph')}.`;
    await team.upload(`Заметки ${html('title')}\n\nЦапля\n{G}\nСущество\n\n* ${point}\n`, 'locale=ru');
  });

  const views: Record<string, View> = {
    home: {
      path: '/',
      prepare: async (page) => {
        await page.getByRole('combobox').fill('markup');
        await page.getByRole('option').waitFor();
      },
      markup: ['card'],
    },
    card: { path: cardPath, markup: ['card', 'name', 'translation'] },
    'starter card': { path: '/card/Efreet%20Weaponmaster?lang=ru' },
    'unknown card': {
      path: `/card/${encodeURIComponent(`qq ${html('address')} zzzzzzzz wwwwwwww`)}`,
      markup: ['address'],
    },
    results: { path: '/search?q=markup&lang=en', markup: ['card'] },
    question: { path: `/search?q=${encodeURIComponent('What do I pay in 2021?')}`, markup: ['rule'] },
    rule: { path: '/rule/702.37b', markup: ['rule'] },
    deck: {
      path: '/deck',
      prepare: async (page) => {
        await page.locator('textarea').fill(`4 Lightform\n1 ${html('line')} qqqqqqqq zzzzzzzz`);
        await click(page, '[type=submit]');
        await page.locator('.deck-card').waitFor();
      },
      markup: ['line'],
    },
    judge: {
      path: '/judge',
      prepare: async (page) => {
        await click(page, '.offer');
        await page.locator('.verdict').waitFor();
        await click(page, 'summary');
      },
    },
    'sign-in': { path: '/translate', signedOut: true },
    overview: { path: '/translate', markup: ['author'] },
    queue: { path: '/translate/queue' },
    editor: {
      path: queuePath,
      prepare: async (page) => {
        await click(page, '.item-list button');
        await page.locator('#translation').fill(`Лицом вниз {R} ${html('typed')}`);
        await page.locator('.findings .bad').waitFor();
      },
      markup: ['ruling', 'translation', 'draft', 'note', 'comment', 'author', 'term', 'card'],
    },
    conflict: {
      path: queuePath,
      prepare: async (page) => {
        await click(page, '.item-list button');
        await page.locator('#translation').fill(`Мой {G} ${html('typed')}`);
        const { version } = await team.translation(passageId);
        await team.save(passageId, `Чужой {G} ${html('draft')}`, version);
        await team.review(passageId, version + 1, false, { note: html('note') });
        await click(page, '.actions .primary');
        await page.locator('.conflict').waitFor();
      },
      markup: ['typed', 'draft'],
    },
    sheets: { path: '/translate/sheets', markup: ['card'] },
    'release notes': { path: '/translate/notes', markup: ['title', 'paragraph'] },
    files: {
      path: '/translate/files',
      prepare: async (page) => {
        const buffer = Buffer.from('Световая форма\n\n01/01/2020\nНовый абзац.\n');
        await page.locator('[type=file]').setInputFiles({ name: html('file'), mimeType: 'text/plain', buffer });
        await page.locator('.report').waitFor();
      },
    },
    glossary: { path: '/translate/glossary', prepare: (page) => click(page, '.primary'), markup: ['term'] },
    replace: {
      path: '/translate/replace',
      prepare: async (page) => {
        await page.locator('main form input').first().fill('Заплатите');
        await click(page, 'main [type=submit]');
      },
      markup: ['translation'],
    },
    'names and rulings': { path: `/translate/cards?card=${cardId(CARD)}`, markup: ['name'] },
    activity: { path: '/translate/activity', markup: ['author', 'comment', 'note'] },
    tokens: { path: '/translate/tokens', markup: ['author'] },
    explorer: {
      path: '/api',
      prepare: async (page) => {
        await click(page, '.primary');
        await page.locator('.badge.good').waitFor();
      },
    },
    'REST reference': {
      path: '/api/rest',
      prepare: async (page) => {
        await click(page, 'summary');
        await click(page, '[type=submit]');
        await page.locator('samp').waitFor();
      },
    },
  };

  async function seriousFindings(page: Page) {
    await page.evaluate(AXE);
    const { violations } = await page.evaluate(() => (window as any).axe.run({ resultTypes: ['violations'] }));
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
  }

  const looks = {
    'wide, light and English': {},
    'narrow, dark and Russian': { ...PHONE, colorScheme: 'dark', locale: 'ru-RU' } as const,
  };

  for (const [name, { path, signedOut, prepare, markup = [] }] of Object.entries(views))
    test.each(Object.entries(looks))(`${name}: %s`, async (_, look) => {
      const page = await visit(path, { ...look, token: signedOut ? undefined : token });
      await settled(page);
      await prepare?.(page);
      await settled(page);
      for (const what of markup) await shows(page.locator('main'), html(what));
      expect(await page.locator('.injected').count()).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);
      expect(await seriousFindings(page)).toEqual([]);
    });

  test('the policy stops an inline script', async () => {
    const page = await visit('/');
    await page.evaluate((markup) => {
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' }));
      document.body.insertAdjacentHTML('beforeend', markup);
    }, html('test'));
    await eventually(async () => expect(visit.faults).toHaveLength(2));
    expect(visit.faults.splice(0).join()).toContain("script-src 'self'");
    expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  });
});
