import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeWithData, sharedPath } from '../support/shared-data.js';
import { rulingsOf, SHEETS } from '../support/sheets.js';
import { Team } from '../support/team.js';
import { filesIn, QUICKEST, useServer } from '../support/unmorph.js';

describeWithData('a team at work on the real corpus', () => {
  const server = useServer(QUICKEST, 'corpus');
  const team = new Team();
  const ITEM = 'nodes { passage { id english cardCount cards { name } } }';
  const coverage = async () =>
    (await server().query('{ coverage(locale: "ru") { translatedPassages translatedRulings } }')).coverage;
  const translationOf = (english) => `Перевод. ${english.match(/\{[^}]+\}/g)?.join('') ?? ''}`.trim();

  test('takes the top of the queue, saves, reviews, and reads it on another card', async () => {
    await team.join(server());
    const { nodes } = await team.queue({ statuses: ['UNTRANSLATED'] }, ITEM);
    const reach = nodes.map(({ passage }) => passage.cardCount);
    expect(reach).toEqual(reach.toSorted((a, b) => b - a));
    const { id, english, cards, cardCount } = nodes[0].passage;
    expect(cardCount).toBeGreaterThan(100);
    const [before, text] = [await coverage(), translationOf(english)];

    expect(await team.save(id, text)).toMatchObject({ state: 'NEEDS_REVIEW', version: 1 });
    expect((await team.queue({ statuses: ['NEEDS_REVIEW'] })).nodes).toMatchObject([{ id }]);
    expect(await coverage()).toEqual(before);
    expect(await team.review(id, 1)).toMatchObject({ state: 'APPROVED' });

    for (const { name } of [cards[0], cards.at(-1)])
      expect(await rulingsOf(server(), name, 'ru')).toContainEqual(
        expect.objectContaining({ text, locale: 'ru', isFallback: false }),
      );
    const { data } = await (await server().fetch(`/rulings?lang=ru&card=${encodeURIComponent(cards[1].name)}`)).json();
    expect(data.map(({ comment }) => comment)).toContain(text);
    const after = await coverage();
    expect(after.translatedPassages).toBe(before.translatedPassages + 1);
    expect(after.translatedRulings).toBeGreaterThanOrEqual(before.translatedRulings + cardCount);
    expect((await team.queue({ statuses: ['UNTRANSLATED'] }, ITEM)).nodes[0]).toEqual(nodes[1]);
  });

  test('narrows the queue by set and topic, and pages through it with no repeat', async () => {
    const [filter, selection] = [
      { set: 'KTK', topic: 'morph' },
      'totalCount nodes { id } pageInfo { hasNextPage endCursor }',
    ];
    const whole = await team.queue(filter, selection, { first: 200 });
    const first = await team.queue(filter, selection, { first: 2 });
    const rest = await team.queue(filter, selection, { first: 200, after: first.pageInfo.endCursor });
    expect([...first.nodes, ...rest.nodes]).toEqual(whole.nodes);
    expect(whole.totalCount).toBeGreaterThan(2);
    expect(whole.totalCount).toBeLessThan((await team.queue({ set: 'ktk' }, 'totalCount')).totalCount);
    const { coverageBySet } = await server().query(
      '{ coverageBySet(locale: "ru") { code coverage { translatedRulings } } }',
    );
    expect(coverageBySet.find(({ code }) => code === 'ktk').coverage.translatedRulings).toBeGreaterThan(0);
  });

  test('finds the sheets’ 8 English parentheses and their mixed terms, in the queue too', async () => {
    const { sheets } = await server().query(
      '{ sheets(locale: "ru") { paragraphs { text warnings { code message } } } }',
      {},
      team.translator,
    );
    const paragraphs = sheets.flatMap((sheet) => sheet.paragraphs);
    const withEnglish = paragraphs.filter(({ warnings }) => warnings.some(({ code }) => code === 'LEFT_IN_ENGLISH'));
    expect(withEnglish).toHaveLength(8);
    const messages = paragraphs.flatMap(({ warnings }) => warnings.map(({ message }) => message)).join('\n');
    for (const term of ['лицом вниз', 'лицевой стороной вниз', 'морф', 'превращени'])
      expect(messages).toContain(`“${term}`);

    const { nodes } = await team.queue({ statuses: ['FLAGGED'] }, 'nodes { translation { text } paragraph { text } }', {
      first: 200,
    });
    const flagged = nodes.map(({ translation, paragraph }) => (translation ?? paragraph).text);
    expect(flagged).toEqual(expect.arrayContaining(withEnglish.map(({ text }) => text)));
  });

  test('is offered another card’s translation with the name swapped', async () => {
    const regenerates = async (name) =>
      (await rulingsOf(server(), name)).find(({ text }) => text.startsWith(`${name} can regenerate`));
    const [from, to] = [await regenerates('Spectral Lynx'), await regenerates('Goblin Turncoat')];
    await team.saveApproved(from.passage.id, 'Spectral Lynx может регенерировать и вне боя.');
    const { suggestions } = await team.passage(to.passage.id, 'suggestions(locale: "ru") { text score nameSwapped }');
    expect(suggestions[0]).toEqual({
      text: 'Goblin Turncoat может регенерировать и вне боя.',
      score: 0.99,
      nameSwapped: true,
    });
  });

  test.each(['po', 'xliff', 'xliff2', 'tmx', 'csv'])(
    'exports the whole corpus as %s, and importing that changes nothing',
    async (format) => {
      const file = await team.download(`format=${format}`);
      const report = await team.upload(file, 'approve', team.reviewer);
      expect(report).toMatchObject({
        translations: { added: 0, changed: 0 },
        approvedTranslations: 0,
        conflicts: [],
        refused: [],
      });
      expect(report.translations.unchanged).toBeGreaterThan(40);
      // A failure to start means that gettext is not installed.
      const checked =
        format === 'po' && spawnSync('msgfmt', ['--check', '-o', '-', '-'], { input: file, maxBuffer: 2 ** 27 });
      if (checked && !checked.error) expect([checked.status, checked.stderr.toString()]).toEqual([0, '']);
    },
    300_000,
  );

  test.each(SHEETS)('exports the sheet of $card, and importing that changes nothing', async ({ card, title }) => {
    const file = await team.download(`format=sheet&card=${card}`);
    expect(file.split('\n')[0]).toBe(title);
    expect(await team.upload(file, 'approve&locale=ru', team.reviewer)).toMatchObject({
      paragraphs: { added: 0, changed: 0, removed: 0 },
      conflicts: [],
    });
  });

  test('reads other tools’ files, and reports their units as unknown', async () => {
    for (const path of filesIn(sharedPath('data/translation'))) {
      const send = (more) => team.upload(readFileSync(path), `dryRun&filename=${basename(path)}${more}`, team.admin);
      const unasked = await send('');
      const locale = /several languages \(([\w-]+)/.exec(unasked.details)?.[1] ?? 'be';
      const { details, refused, glossaryTerms } = /--locale/.test(unasked.details)
        ? await send(`&locale=${locale}`)
        : unasked;
      // Some of them translate into English.
      if (details) expect([path, details]).toEqual([path, expect.stringContaining('English is the source')]);
      else expect([path, refused.length + glossaryTerms.added > 0]).toEqual([path, true]);
    }
  });
});
