import { expect, test } from '@jest/globals';
import { passageId } from '../../src/text/ids.js';
import { rulingsOf } from '../support/sheets.js';
import { cardId, RESULT, useTeam } from '../support/team.js';
import { describeOnBoth, useServer } from '../support/unmorph.js';

const ENGLISH = {
  race: 'Many people will translate this at once.',
  flow: 'The elk may attack again.',
  cost: 'You pay {2}{G} and gain 3 life.',
  own: 'Every elk has its own antlers.',
  revert: 'An old wording may come back.',
  first: 'This is the first of a batch.',
  second: 'A batch has a second part too.',
  gone: 'This one will be taken away.',
};
const OLD =
  'If the converted mana cost of the spell is greater than the number of lands you control, it isn’t countered.';
const NEW = OLD.replace('converted mana cost', 'mana value');
const id = Object.fromEntries(
  Object.entries({ ...ENGLISH, old: OLD, new: NEW }).map(([key, text]) => [key, passageId('en', text)]),
);

describeOnBoth('editing', (kind) => {
  const server = useServer(kind, 'empty');
  const team = useTeam(server, { Elk: Object.values(ENGLISH), Moose: Object.values(ENGLISH), Owl: [OLD], Bat: [OLD] });

  test('fifty concurrent saves from one version give one success and 49 conflicts', async () => {
    for (const base of [0, 1]) {
      const results = await Promise.all(
        Array.from({ length: 50 }, (_, n) => team.save(id.race, `Текст ${base}-${n}.`, base)),
      );
      const [winner, ...more] = results.filter(({ __typename }) => __typename === 'Translation');
      expect(more).toEqual([]);
      const conflict = {
        __typename: 'EditConflict',
        current: { text: winner.text, version: base + 1, author: 'translator' },
      };
      expect(results.filter((result) => result !== winner)).toEqual(Array(49).fill(conflict));
    }
    expect((await team.translation(id.race)).history).toHaveLength(2);
  });

  test('readers keep the approved version while a newer one waits or is rejected', async () => {
    expect(await team.save(id.flow, 'Первый.')).toMatchObject({
      state: 'NEEDS_REVIEW',
      version: 1,
      author: 'translator',
    });
    expect(await team.served('Elk', id.flow)).toBe(ENGLISH.flow);
    expect(await team.translation(id.flow, 'text', null)).toBeNull();

    expect(await team.review(id.flow, 1)).toMatchObject({ state: 'APPROVED', version: 1 });
    await team.save(id.flow, 'Второй.', 1, { locale: 'RU-ru' });
    expect(await team.review(id.flow, 1)).toMatchObject({ __typename: 'EditConflict', current: { text: 'Второй.' } });
    await team.review(id.flow, 2, false, { note: 'Хуже.' });
    expect(await team.served('Moose', id.flow)).toBe('Первый.');

    const selection =
      'text published { version } history { version savedAt reviews { decision reviewer note } difference { kind text } }';
    expect(await team.translation(id.flow, selection, null)).toMatchObject({
      text: 'Первый.',
      history: [{ version: 1, reviews: [] }],
    });
    expect(await team.translation(id.flow, selection)).toMatchObject({
      text: 'Второй.',
      published: { version: 1 },
      history: [
        {
          savedAt: expect.stringMatching(/^\d{4}-.*Z$/),
          reviews: [{ decision: 'REJECTED', reviewer: 'reviewer', note: 'Хуже.' }],
          difference: [
            { kind: 'REMOVED', text: 'Первый' },
            { kind: 'ADDED', text: 'Второй' },
            { kind: 'SAME', text: '.' },
          ],
        },
        { reviews: [{ decision: 'APPROVED' }] },
      ],
    });
  });

  test('wrong symbols and empty text block a save; a wrong number warns', async () => {
    for (const [text, code] of [
      ['Заплатите {2}{B}.', 'SYMBOLS_DIFFER'],
      [' ', 'EMPTY'],
      ['{2}{G}\0', 'INVALID_CHARACTER'],
    ])
      expect(await team.save(id.cost, text)).toMatchObject({ __typename: 'FailedChecks', findings: [{ code }] });
    expect(await team.save(id.cost, 'Заплатите {2}{G}, получите 4 жизни.')).toMatchObject({
      version: 1,
      warnings: [{ code: 'NUMBERS_DIFFER' }],
    });
  });

  test.each([
    [{ passageId: 'nothing\0' }, /No passage/],
    [{ cardId: 'nothing' }, /No card/],
    [{ cardId: cardId('Owl') }, /Owl has no ruling/],
    [{ locale: 'en-GB' }, /English is the source/],
  ])('a save with %j is bad input', async (more, message) => {
    await expect(team.save(id.cost, '{2}{G}', 0, more, team.admin)).rejects.toThrow(message);
  });

  test('an approval lists the cards that keep their own wording, and can replace it', async () => {
    await team.saveApproved(id.own, 'Свои рога.', 0, { cardId: cardId('Moose') });
    await team.save(id.own, 'Общие рога.');
    expect((await team.review(id.own, 1)).cardsWithOwnWording).toEqual([{ name: 'Moose' }]);
    expect([await team.served('Elk', id.own), await team.served('Moose', id.own)]).toEqual([
      'Общие рога.',
      'Свои рога.',
    ]);

    expect((await team.review(id.own, 1, true, { replaceOwnWordings: true })).cardsWithOwnWording).toEqual([]);
    expect(await team.served('Moose', id.own)).toBe('Общие рога.');
    const again = await team.save(id.own, 'Снова свои.', 0, { cardId: cardId('Moose') });
    expect(again.history.map(({ text }) => text)).toEqual(['Снова свои.', 'Свои рога.']);
  });

  test('a revert is a new version', async () => {
    await team.save(id.revert, 'Старый.');
    await team.save(id.revert, 'Новый.', 1);
    const input = { passageId: id.revert, locale: 'ru', toVersion: 1, baseVersion: 2 };
    expect(await team.mutate('revertTranslation', input, RESULT, team.translator)).toMatchObject({
      text: 'Старый.',
      version: 3,
      state: 'NEEDS_REVIEW',
    });
    expect(await team.mutate('revertTranslation', input, RESULT, team.translator)).toMatchObject({
      __typename: 'EditConflict',
    });
  });

  test('a batch review answers each in turn', async () => {
    await team.save(id.first, 'Раз.');
    await team.save(id.second, 'Два.');
    const inputs = [
      [id.first, 7],
      [id.second, 1],
    ].map(([passageId, version]) => ({ passageId, version, locale: 'ru', approve: true }));
    const mutation = `mutation ($inputs: [ReviewTranslationInput!]!) { reviewTranslations(inputs: $inputs) ${RESULT} }`;
    const { reviewTranslations } = await server().query(mutation, { inputs }, team.reviewer);
    expect(reviewTranslations).toMatchObject([{ __typename: 'EditConflict' }, { state: 'APPROVED' }]);
    expect(await team.served('Elk', id.second)).toBe('Два.');
  });

  test('an unpublished translation leaves its readers, and stays in the history', async () => {
    await team.saveApproved(id.gone, 'Уйдёт.');
    await team.mutate('unpublishTranslation', { passageId: id.gone, locale: 'ru', version: 1 }, RESULT, team.reviewer);
    expect(await team.served('Elk', id.gone)).toBe(ENGLISH.gone);
    expect(await team.translation(id.gone)).toBeNull();
    expect((await team.save(id.gone, 'Другой.')).history).toHaveLength(2);
  });

  test('comments keep their order and their locale, and need a token', async () => {
    for (const [locale, text] of [
      ['ru', '<b>Раз</b>'],
      ['de', 'Eins'],
      ['ru', 'Два'],
    ])
      await team.mutate('addComment', { passageId: id.flow, locale, text }, '{ id }', team.admin);
    const selection = 'comments(locale: "ru") { author text }';
    expect((await team.passage(id.flow, selection)).comments).toEqual(
      ['<b>Раз</b>', 'Два'].map((text) => ({ author: 'admin', text })),
    );
    await expect(team.passage(id.flow, selection, null)).rejects.toThrow('UNAUTHENTICATED');
  });

  test('a translation follows a rewording as OUTDATED, and new quotes outdate nothing', async () => {
    await team.saveApproved(id.old, 'Перевод.');
    expect((await team.publish({ Owl: [OLD.replace('’', "'").replace(', ', ',  ')] })).outdatedTranslations).toBe(0);
    expect(await team.served('Owl', id.old)).toBe('Перевод.');

    await team.publish({ Owl: [NEW] });
    expect([await team.served('Owl', id.new), await team.served('Bat', id.old)]).toEqual([NEW, 'Перевод.']);
    const { state, sourceChange } = await team.translation(id.new, 'state sourceChange { difference { kind text } }');
    expect(state).toBe('OUTDATED');
    expect(sourceChange.difference.filter(({ kind }) => kind === 'ADDED')).toEqual([{ kind: 'ADDED', text: 'value ' }]);
    expect((await team.queue({ statuses: ['OUTDATED'] })).nodes.map((node) => node.id)).toEqual([id.new]);

    const changed = { __typename: 'SourceChanged', passage: { id: id.new, english: NEW } };
    expect(await team.save(id.old, 'Свой.', 0, { cardId: cardId('Owl') })).toEqual(changed);
    await team.publish({ Bat: [NEW] });
    expect(await team.save(id.old, 'Поздно.', 1)).toEqual(changed);
    expect(await team.review(id.old, 1)).toEqual(changed);
    await team.review(id.new, 1);
    expect(await team.served('Bat', id.new)).toBe('Перевод.');
  });

  test('a community name finds its card until it is removed, and cannot take another card’s', async () => {
    const change = (name, card) =>
      team.mutate(
        name,
        { cardId: cardId(card), locale: 'ru', text: 'Лось' },
        '{ name(locale: "ru") }',
        team.reviewer,
        'CardNameInput',
      );
    const found = async () => (await server().query('{ card(name: "лось") { name } }')).card;
    expect(await change('addCardName', 'Elk')).toEqual({ name: 'Лось' });
    expect(await found()).toEqual({ name: 'Elk' });
    await expect(change('addCardName', 'Moose')).rejects.toThrow('already a name of Elk');
    expect(await change('removeCardName', 'Elk')).toEqual({ name: 'Elk' });
    expect(await found()).toBeNull();
  });

  test('a team’s own ruling is marked as theirs, outlives an import, and can be corrected and withdrawn', async () => {
    const change = (name, input) =>
      team.mutate(
        name,
        { locale: 'en', ...input },
        '{ id source withdrawn passage { id } edits { action author } }',
        team.admin,
      );
    const added = await change('addTeamRuling', {
      cardId: cardId('Bat'),
      text: 'Bats sleep by day.',
      date: '2021-01-01',
    });
    expect(added).toMatchObject({ source: 'team', edits: [{ action: 'ADDED', author: 'admin' }] });
    await team.saveApproved(added.passage.id, 'Мыши спят днём.');
    await team.publish({ Bat: [NEW, 'Bats can fly.'] });
    expect(await team.served('Bat', added.passage.id)).toBe('Мыши спят днём.');

    const corrected = await change('correctTeamRuling', { id: added.id, text: 'Bats sleep all day.' });
    expect(await team.translation(corrected.passage.id, 'state')).toEqual({ state: 'OUTDATED' });
    await expect(change('correctTeamRuling', { id: added.id, text: 'Late.' })).rejects.toThrow('corrected meanwhile');
    const official = (await rulingsOf(server(), 'Bat')).find(({ source }) => source === 'wotc');
    await expect(change('withdrawTeamRuling', { id: official.id })).rejects.toThrow('only a team');
    expect((await change('withdrawTeamRuling', { id: corrected.id })).withdrawn).toBe(true);
    expect(await team.served('Bat', corrected.passage.id)).toBeUndefined();
  });
});
