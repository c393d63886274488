import { expect, test } from '@jest/globals';
import { JudgeInputError } from '../../src/rules/index.js';
import { GUIDE } from './cards.js';
import { hand, library, look, play, playAs, pool, stack, turnUp, up } from './play.js';

const c = up('c', GUIDE);
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

function failure(table, action = look('c'), options = {}) {
  try {
    return playAs(options, table, action);
  } catch (error) {
    expect(error).toBeInstanceOf(JudgeInputError);
    return error;
  }
}

test.each([
  ['table.objects[1].id', [c, c]],
  ['table.objects[0].id', [up('A')]],
  ['table.objects[0].owner', [up('c', GUIDE, { owner: 'Z' })], ['A', 'B']],
  ['table.objects[0].card', [up('c', 'Ainok Gide')], [GUIDE]],
  ['table.objects[0].zone', [up('c', GUIDE, { zone: 'hand' })], ['HAND']],
  ['table.objects[0]', [up('c', GUIDE, { facedown: 'MORPH' })], ['faceDown']],
  ['table.objects[0]', [null]],
  ['table.objects[0].faceDown', [hand('c', GUIDE, { faceDown: 'MORPH' })]],
  ['table.objects[0].damage', [up('c', GUIDE, { damage: -1 })]],
  ['table.objects[0].counters[0].count', [up('c', GUIDE, { counters: [{ kind: '+1/+1', count: 0.5 }] })]],
  ['table.objects[1].attachedTo', [c, up('a', 'Blade', { attachedTo: 'c2' })], ['c']],
  ['table.objects[1].attachedTo', [hand('c'), up('a', 'Blade', { attachedTo: 'c' })]],
  ['table.objects[0].attachedTo', [up('c', 'Blade', { attachedTo: 'c' })]],
  ['table.objects[0].targets[0]', [stack('c', 'Green Bane', { targets: ['gone'] })]],
  ['table.objects', many(501, () => null)],
  ['table.effects', { objects: [c], effects: many(201, () => null) }],
  ['table.effects[0].objects[0]', { objects: [c], effects: [{ objects: ['z'] }] }],
  ['table.effects[0].setsColors[0]', { objects: [c], effects: [{ objects: ['c'], setsColors: ['Red'] }] }, ['R']],
  ['table.effects[0].becomesCopyOf', { objects: [c], effects: [{ objects: ['c'], becomesCopyOf: 'Nothing' }] }],
  ['table.players', { objects: [c], players: [{ id: 'A' }] }],
  ['table.players', { objects: [c], players: many(9, (at) => ({ id: `p${at}` })) }],
  ['table.players[1].id', { objects: [c], players: [{ id: 'A' }, { id: 'A' }] }],
  ['table.players[0].mana', { objects: [c], players: pool('RR') }],
  ['table.activePlayer', { objects: [c], activePlayer: 'Z' }],
  ['table.priority', { objects: [c], priority: 'Z' }],
  ['table.triggers[0].ability', { objects: [up('c', 'Blade')], triggers: [{ source: 'c' }] }],
])('an impossible table is an error at %s (%#)', (path, table, ...[candidates = []]) => {
  expect(failure(table)).toMatchObject({ path, candidates: expect.arrayContaining(candidates) });
});

test.each([
  ['action', {}],
  ['action', { ...look('c'), ...turnUp('c') }],
  ['action', { attack: {} }],
  ['action.look.object', look('z')],
  ['action.look.player', look('c', 'Z')],
  ['action.move.to', { move: { object: 'c' } }],
  ['action.turnFaceUp.payWith[0]', turnUp('c', { payWith: ['z'] })],
  ['action.manifest.count', { manifest: { count: -1 } }],
  ['action.manifest.objects[1]', { manifest: { objects: ['c', 'c'] } }],
])('an impossible action is an error at %s (%#)', (path, action) => {
  expect(failure([c], action).path).toBe(path);
});

test('an unknown viewer is an error', () => {
  expect(failure([c], look('c'), { viewer: 'Z' }).path).toBe('viewer');
});

test('a table at every limit is judged', () => {
  const players = many(8, (at) => ({ id: `p${at}` }));
  const objects = many(500, (at) => up(`o${at}`, 'Lord', { owner: `p${at % 8}` }));
  const effects = many(200, () => ({ objects: ['o0'], modifiesPowerToughness: { power: 1, toughness: 0 } }));
  expect(play({ players, objects, effects }, look('o0')).at.o0.power).toBe(63 + 200);
});

test('an action that would leave a table past a limit is UNSUPPORTED', () => {
  const objects = [...many(30, (at) => up(`g${at}`, 'Greeter')), ...many(30, (at) => library(`l${at}`))];
  expect(play(objects, { manifest: { count: 30 } })).toMatchObject({
    status: 'UNSUPPORTED',
    at: { l0: { zone: 'LIBRARY' } },
  });
});

test('sizes stay within a GraphQL Int', () => {
  const counters = [{ kind: '+9/+9', count: 2 ** 31 - 1 }];
  expect(play([up('c', GUIDE, { counters })], look('c')).at.c.power).toBe(2 ** 31 - 1);
});
