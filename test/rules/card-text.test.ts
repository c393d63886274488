import { describe, expect, test } from '@jest/globals';
import { CODEBREAKER, EFREET, GUIDE, NURTURING, OCULUS } from './cards.js';
import {
  castUp,
  down,
  graveyard,
  hand,
  library,
  look,
  move,
  play,
  resolveTop,
  stack,
  turnDown,
  turnUp,
  up,
} from './play.js';

describe('a choice as it is turned face up', () => {
  test('attaches an Aura, which otherwise goes to the graveyard', () => {
    const start = [down('c', 'Morph Aura', 'MORPH'), up('food', GUIDE), up('host', GUIDE)];
    expect(play(start, turnUp('c', { payWith: ['food'], choice: 'host' })).at.c.attachedTo).toBe('host');
    expect(play(start, turnUp('c', { payWith: ['food'], choice: 'food' }))).toMatchObject({
      status: 'ILLEGAL',
      at: { food: { zone: 'BATTLEFIELD' } },
    });
    const declined = play(start, turnUp('c', { payWith: ['food'] }));
    expect([declined.at.c.zone, declined.assumptions]).toEqual(['GRAVEYARD', [expect.stringMatching(/No choice/)]]);
  });

  test('sets a size, or makes a copy, until it is turned face down', () => {
    expect(play([down('c', 'Sizing Morph', 'MORPH')], turnUp('c', { choice: '5/1' }), look('c')).at.c.power).toBe(5);
    const copied = play([down('c', 'Copying Morph', 'MORPH'), up('e', EFREET)], turnUp('c', { choice: 'e' }));
    expect([copied.at.c.name, copied.had('TRIGGERED')]).toEqual([EFREET, ['c']]);
    expect(play(copied.table, turnDown('c'), turnUp('c', { choice: 'NONE' })).cost).toBe('{U}');
  });
});

describe('static abilities', () => {
  test('each copy of an anthem counts, for its own side, and not for itself', () => {
    const { at } = play(
      [up('a', 'Lord'), up('b', 'Lord'), up('theirs', 'Lord', { owner: 'B' }), down('c', GUIDE, 'CLOAK')],
      look('c'),
    );
    expect([at.a.power, at.b.power, at.theirs.power, at.c.power]).toEqual([2, 2, 1, 4]);
  });

  test('a face-down or stripped permanent gives nothing', () => {
    const objects = [down('a', 'Lord', 'MANIFEST'), up('b', 'Lord'), up('c', GUIDE)];
    expect(play({ objects, effects: [{ objects: ['b'], losesAllAbilities: true }] }, look('c')).at.c.power).toBe(1);
  });

  test('control goes back when the Aura that gave it falls off', () => {
    const objects = [
      down('c', 'Protected Morph', 'MORPH', { controller: 'B' }),
      up('a', 'Stealing Aura', { owner: 'B', attachedTo: 'c' }),
    ];
    expect(play(objects, turnUp('c')).at.c.controller).toBe('A');
  });
});

describe('the stack', () => {
  test('a spell cast in response resolves before the trigger beneath it', () => {
    const start = [down('e', EFREET, 'MORPH'), up('g', GUIDE), hand('s', 'Flash Morph')];
    const first = play(start, turnUp('e'), castUp('s'), resolveTop());
    expect(first.at).toMatchObject({ s: { zone: 'BATTLEFIELD' }, g: { power: 1 } });
    expect(play(first.table, resolveTop('g')).at.g.power).toBe(4);
  });

  test('Lightform still manifests after it has left', () => {
    const { at } = play(
      [hand('c', 'Lightform'), library('l', GUIDE)],
      castUp('c'),
      resolveTop(),
      move('c', 'HAND'),
      resolveTop(),
    );
    expect(at).toMatchObject({ c: { zone: 'HAND', attachedTo: null }, l: { faceDown: 'MANIFEST', abilities: [] } });
  });

  test('an Aura spell enters on its target', () => {
    const start = [hand('a', 'White Aura'), down('c', GUIDE, 'MANIFEST'), up('p', 'Protected Morph')];
    expect(play(start, castUp('a'), resolveTop()).at).toMatchObject({ a: { attachedTo: 'c' }, c: { toughness: 4 } });
    expect(play(start, castUp('a', { targets: ['p'] })).status).toBe('ILLEGAL');
  });

  test('a draw from a short library loses the game', () => {
    const { players } = play([down('c', CODEBREAKER, 'DISGUISE'), library('l')], turnUp('c'), resolveTop());
    expect(players.map(({ lost }) => lost)).toEqual([true, false]);
  });
});

describe('what was not applied is named', () => {
  test.each([
    ['a trigger', [down('c', 'X Morph', 'MORPH')], [turnUp('c', { x: 2 }), resolveTop()], /X = 2: .*create X Goblin/],
    ['a spell', [stack('s', 'Odd Spell')], [resolveTop()], /: Juggle\.$/],
    ['a bystander', [up('law', 'Odd Law'), up('c', GUIDE)], [turnDown('c')], /hats on/],
    ['an attachment', [up('c', GUIDE), up('a', 'Red Aura', { attachedTo: 'c' })], [turnDown('c')], /can't block/],
    ['an unknown permanent', [up('u'), up('c', GUIDE)], [turnDown('c')], /unknown.*: u\./],
    ['the legend rule', [up('a', 'Old Hero'), down('c', 'Old Hero', 'MANIFEST')], [turnUp('c')], /legend rule/],
  ])('%s', (_, start, actions, words) => {
    expect(play(start, ...actions)).toMatchObject({
      status: 'APPLIED',
      assumptions: expect.arrayContaining([expect.stringMatching(words)]),
    });
  });

  test('nothing of the five sheet cards goes unapplied', () => {
    const objects = [EFREET, CODEBREAKER, OCULUS, 'Lightform', NURTURING].map((card, at) => hand(`c${at}`, card));
    const six = [1, 2, 3, 4, 5, 6].map((at) => graveyard(`g${at}`, GUIDE));
    for (const { id, card } of objects) {
      const payWith = card === OCULUS ? six.map((each) => each.id) : [];
      let verdict = play([...objects, ...six, library('l'), up('g', GUIDE)], castUp(id, { payWith }));
      while (verdict.status === 'APPLIED') {
        expect(verdict.assumptions.filter((text) => !text.includes('mana pool'))).toEqual([]);
        verdict = play(verdict.table, resolveTop());
      }
    }
  });
});
