import { describe, expect, test } from '@jest/globals';
import { availableActions, turnUpOptions } from '../../src/rules/index.js';
import { CATALOGUES } from '../../src/rules/messages/language.js';
import { CODEBREAKER, cards, EFREET, GUIDE, NURTURING } from './cards.js';
import { down, graveyard, hand, play, playAs, pool, resolveTop } from './play.js';

describe('availableActions', () => {
  const listed = (table, player?) =>
    availableActions({ table, object: 'c', player }, cards).map(({ kind, method, cost }) => [method ?? kind, cost]);

  test('lists each way with its cost, and leaves out what the pool cannot pay', () => {
    const objects = [down('c', CODEBREAKER, 'MANIFEST'), graveyard('g', NURTURING)];
    expect(listed({ objects })).toEqual([
      ['DISGUISE', '{4}{R}'],
      ['MANA_COST', '{1}{R}'],
      ['LOOK', null],
    ]);
    expect(listed({ objects, players: pool('{R}{R}') })).toEqual([
      ['MANA_COST', '{1}{R}'],
      ['LOOK', null],
    ]);
    expect(listed({ objects }, 'B')).toEqual([]);
    expect(listed({ objects: [hand('c', EFREET)] })).toEqual([
      ['CAST_FACE_DOWN', '{3}'],
      ['CAST_FACE_UP', '{3}{U}{R}{W}'],
    ]);
  });

  test('gives an action that works once the field that it asks for is filled in', () => {
    const table = { objects: [down('c', 'Discard Morph', 'MORPH'), hand('z', 'Black Zombie')] };
    const [{ action, asks, options }] = availableActions({ table, object: 'c' }, cards);
    expect(play(table, { turnFaceUp: { ...action.turnFaceUp, [asks]: options } }).at.c.name).toBe('Discard Morph');
  });
});

describe('turnUpOptions', () => {
  const ways = (name) =>
    turnUpOptions(cards.find(name)).map((answer) =>
      answer.ways.map(({ cost, rule }) => `${cost} ${rule.number}`).join(', '),
    );

  test('answers for morph, disguise, manifest, cloak and an effect', () => {
    const morph = '{1}{G} 702.37e';
    expect(ways('Mega Morph')).toEqual([morph, '', `${morph}, {4}{G} 701.40b`, `${morph}, {4}{G} 701.58b`, morph]);
    expect(ways('Day Side')).toEqual(['', '', '{U} 701.40b', '{U} 701.58b', '']);
  });

  test.each([
    [NURTURING, 'MANIFEST', /instant or sorcery/],
    ['Lightform', 'CLOAK', /not a creature card/],
    ['Living Land', 'MANIFEST', /no mana cost/],
    [GUIDE, 'EFFECT', /only when it was manifested/],
    [EFREET, 'DISGUISE', /no disguise/],
    [CODEBREAKER, 'DISGUISE', /\{5\}\{R\}.*reduced by \{1\}/],
  ])('explains %s as %s', (name, faceDown, words) => {
    expect(turnUpOptions(cards.find(name), { faceDown })).toMatchObject([{ reason: expect.stringMatching(words) }]);
  });
});

describe('languages', () => {
  test.each(Object.keys(CATALOGUES))('%s uses the same values as English in every message', (tag) => {
    const valuesIn = ({ messages }) =>
      Object.entries(messages).map(([key, text]) => [key, text.match(/\$[a-z]+/g)?.sort()]);
    expect(valuesIn(CATALOGUES[tag])).toEqual(valuesIn(CATALOGUES.en));
  });

  test('a tag falls back to its language, then to English', () => {
    const reasonIn = (locale) => playAs({ locale }, [], resolveTop()).reason;
    expect(reasonIn('RU-ru')).toBe('Стек пуст, разрешать нечего.');
    for (const tag of ['zh-Hans', 'zh-CN', 'zh', 'zhs']) expect(reasonIn(tag)).toBe('堆叠为空，没有可以结算的东西。');
    expect(reasonIn('zh-Hant')).toBe(reasonIn('en'));
    expect(reasonIn('de')).toBe(reasonIn('en'));
  });
});
