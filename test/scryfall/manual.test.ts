import { describe, expect, test } from '@jest/globals';
import { blocksOf } from '../support/manual.js';
import { sheetOf } from '../support/sheets.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { runNode, runScript, runShell } from './programs.js';

const server = useServer(QUICKEST);

/** What each block of a page must print, in order. */
const EXAMPLES = {
  'api.md': { sh: [/"date":"2018-07-13"/], graphql: [/"FOUND".*"locale":"ru".*"FOUND".*Ифрит/] },
  'scryfall.md': {
    sh: [/"name":"Efreet Weaponmaster"/, /"change":"added"/],
    js: [/object: 'ruling'/, /object: 'ruling'/],
  },
  'bots.md': {
    sh: [
      /"printed_name":"Световая Форма".*"lang":"ru"/i,
      /\*\*Lightform\*\*.*\*\*Efreet Weaponmaster\*\*/,
      /… and \d+ more/,
      /Abhorrent Oculus\n\{2\}\{U\} · Creature — Eye · 5\/5/,
      /Lightform\n- \d{4}-.*manifest/i,
    ],
  },
  'deckbuilders.md': {
    sh: [/"section":"sideboard".*"problems":\[\].*"passages":\[\{/],
    graphql: [/"section":"SIDEBOARD".*"problems":\[\]/],
  },
  'search.md': { sh: [/"name":"Lightform"/], graphql: [/"hasNextPage":true/, /"card":\{"name"/] },
};

const RUNNERS = {
  sh: (source: string) => runShell(server(), source),
  js: (source: string) => runScript(server(), source),
  graphql: async (source: string) => ({ code: 0, stderr: '', stdout: JSON.stringify(await server().query(source)) }),
};

describe.each(Object.entries(EXAMPLES))('docs/%s', (page, expected) => {
  test.each(Object.keys(RUNNERS))('its %s examples run on the starter data', async (language) => {
    const outcomes = [];
    for (const block of blocksOf(page, language)) outcomes.push(await RUNNERS[language](block));
    expect(outcomes).toEqual(
      (expected[language] ?? []).map((output) => ({ code: 0, stderr: '', stdout: expect.stringMatching(output) })),
    );
  });
});

describe('examples/chat-bot.mjs', () => {
  test('answers mentions in the language given, and keeps quiet otherwise', async () => {
    const chat = 'hello\nКак работает [[световая форма]]?\n[[Nothing Like It]]\n';
    const { code, stdout } = await runNode(server(), ['examples/chat-bot.mjs', 'ru'], chat);
    const [answer, miss] = stdout.trim().split('\n\n');
    expect(code).toBe(0);
    expect(answer).toMatch(
      /^\*\*Световая форма \(Lightform\)\*\*\n\{1\}\{W\}\{W\} · Enchantment(?:\n.*){3}(?:\n- \d{4}-.*){3}\n… и ещё \d+\.$/i,
    );
    // The bot asks for rules too, and this might have been a term.
    expect(miss).toMatch(/^Карта «Nothing Like It» не найдена\.\nПолные правила не загружены\. .*unmorph sync.*$/);
  });
});

describe('examples/deck-rulings.mjs', () => {
  const run = (content: string | Uint8Array) =>
    runNode(server(), ['examples/deck-rulings.mjs', server().file('deck.txt', content), 'ru']);

  test('prints a shared ruling once, from a file in UTF-16', async () => {
    const [first, second] = ['Lightform', 'Formless Nurturing'].map((card) => sheetOf(card).paragraphs);
    const shared = first.find(({ text, isRussian }) => isRussian && second.some((other) => other.text === text))!;
    const { code, stdout } = await run(Buffer.from('\ufeff4 Lightform\r\n4 Formless Nurturing', 'utf16le'));
    expect(code).toBe(0);
    expect(stdout.split(shared.text)).toHaveLength(2);
  });

  test('reports a misspelt line, and still prints the rest', async () => {
    const { code, stdout, stderr } = await run('4 Lightform\n2 Efreet Weponmaster');
    expect(code).toBe(1);
    expect(stdout).toMatch(/Световая форма/i);
    expect(stderr).toMatch(/^Line 2: No card is named “Efreet Weponmaster”\. Did you mean .+\?\n$/);
  });
});

test('the README’s requests run on the starter data', async () => {
  const [requests] = blocksOf('../README.md', 'sh').filter((block) => block.startsWith('curl'));
  const { stdout } = await runShell(server(), requests);
  expect(stdout).toContain(sheetOf('Lightform').paragraphs.find(({ isRussian }) => isRussian)!.text);
  expect(stdout).toContain('"cost":"{3}{U}{R}{W}"');
});
