import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { EXAMPLES } from '../../src/web/reference/graphql/examples.js';
import { SAMPLES } from '../../src/web/reference/rest/samples.js';
import { useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { button, describeInBrowser, eventually, shows, useBrowser } from './browser.js';

// The server is in this process, so it could not answer a command that blocks.
const run = async (curl: string | null) => (await promisify(exec)(`${curl} --silent --noproxy '*'`)).stdout;

describeInBrowser('the API pages', () => {
  const server = useServer(QUICKEST);
  const team = useTeam(server, { Filler: [] });
  const visit = useBrowser(server);

  test('every GraphQL example finds something in the starter data', async () => {
    const page = await visit('/api');
    for (const name of Object.keys(EXAMPLES)) {
      const asked = page.waitForResponse((reply) => reply.request().postDataJSON()?.query === EXAMPLES[name].query);
      await page.getByLabel('Example').selectOption(name);
      const answer = await (await asked).json();
      expect(JSON.stringify(answer)).not.toMatch(
        /"errors"|NOT_FOUND|ILLEGAL|"totalCount":0|"(rulings|ways|entries)":\[\]/,
      );
      await shows(page.getByRole('textbox', { name: 'Response' }), `"${Object.keys(answer.data)[0]}"`);
    }
  });

  test('the explorer completes fields, runs a typed query, and gives a curl command that works', async () => {
    const page = await visit('/api', { permissions: ['clipboard-read', 'clipboard-write'] });
    await shows(page.locator('.schema-members'), 'findCard');
    const retype = async (name: string, text: string) => {
      await page.getByRole('textbox', { name }).press('ControlOrMeta+A');
      await page.keyboard.press('Backspace');
      await page.keyboard.insertText(text);
    };
    await retype('Query', `{ card(name: "Lightform's") { id } stats { pass`);
    await page.keyboard.press('Control+Space');
    await page.getByRole('option', { name: /^passages/ }).click();
    await page.keyboard.insertText(' } }');
    await page.keyboard.press('ControlOrMeta+Enter');
    const expected = await server().query('{ stats { passages } }');
    await shows(page.getByRole('textbox', { name: 'Response' }), `"passages": ${expected.stats.passages}`);

    await button(page, 'Copy as curl').click();
    const command = await page.evaluate(() => navigator.clipboard.readText());
    const output = await run(command);
    expect(JSON.parse(output).data.stats).toEqual(expected.stats);

    await retype('Variables', '{ name');
    await shows(page.locator('main'), 'not valid JSON');
    await page.getByLabel('Find a type or a field').fill('isFallb');
    await shows(page.locator('.schema-members'), 'Ruling.isFallback');
  });

  test('the REST reference lists every route, and every sample works', async () => {
    const { paths } = await (await server().fetch('/openapi.json')).json();
    const routes = Object.entries(paths).flatMap(([path, verbs]) =>
      Object.keys(verbs as object).map((verb) => `${verb.toUpperCase()} ${path}`),
    );
    const page = await visit('/api/rest', { token: team.translator });
    await eventually(async () => expect(await page.locator('.route').count()).toBe(routes.length));
    expect(routes).toEqual(expect.arrayContaining(Object.keys(SAMPLES)));

    for (const id of Object.keys(SAMPLES)) {
      const route = page.locator('.route', { hasText: new RegExp(`^${id.replace(/[{}]/g, '\\$&')} `) });
      await route.locator('> summary').click();
      await route.getByLabel('Send my token').check();
      await button(route, 'Send').click();
      await route.locator('samp').waitFor();
      expect(`${id}: ${await route.getByRole('status').textContent()}`).toContain(`${id}: 200`);
      expect(await route.textContent()).not.toContain(team.translator);
      await route.locator('> summary').click();
    }
  });

  test('Send and its curl command answer in the same language', async () => {
    const page = await visit('/api/rest', { locale: 'ru-RU' });
    const route = page.locator('.route', { hasText: /^GET \/mentions / });
    await route.locator('> summary').click();
    await route.locator('[type=submit]').click();
    const sent = await route.locator('samp').textContent();
    const command = await route.locator('.command code').textContent();
    expect(await run(command)).toBe(sent);
  });
});
