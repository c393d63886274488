import { expect, test } from '@jest/globals';
import { cardSource, resolveAction } from '../../src/rules/index.js';
import { down, look, playAs, turnUp, up } from './play.js';

const heroes = [up('a', 'Old Hero'), down('c', 'Old Hero', 'MANIFEST'), up('o', 'Old Hero', { owner: 'B' })];

test.each([
  [['a'], ['c']],
  [['c', 'a'], ['a']],
  [['o'], []],
])('keeping the legends %j moves %j', (keep, moved) => {
  expect(playAs({ keep }, heroes, turnUp('c')).had('MOVED')).toEqual(moved);
});

test('a face-down legend is no namesake', () => {
  expect(playAs({ keep: ['a'] }, heroes, look('c')).had('MOVED')).toEqual([]);
});

test('keep names an object', () => {
  expect(() => playAs({ keep: ['x'] }, heroes, turnUp('c'))).toThrow(expect.objectContaining({ path: 'keep[0]' }));
});

test('a world that turns face up is the newest, whoever controls the other', () => {
  const cards = cardSource([{ name: 'Far World', layout: 'normal', type_line: 'World Enchantment' }]);
  const objects = [down('c', 'Far World', 'MANIFEST'), up('w', 'Far World', { owner: 'B' })];
  const verdict = resolveAction({ table: { objects }, action: turnUp('c', { method: 'EFFECT' }) }, cards);
  expect(verdict.objects).toMatchObject([
    { id: 'c', zone: 'BATTLEFIELD' },
    { id: 'w', zone: 'GRAVEYARD' },
  ]);
  expect(verdict.rules.map(({ number }) => number)).toContain('704.5k');
});
