import { describe, expect, test } from '@jest/globals';
import { CODEBREAKER, GUIDE } from './cards.js';
import { down, graveyard, hand, play, playAs, pool, turnUp, up } from './play.js';

const morph = (card) => down('c', card, 'MORPH');

describe('mana', () => {
  test.each([
    ['{R}{G}', 'APPLIED'],
    ['{W}{R}', 'APPLIED'],
    ['{W}{G}', 'APPLIED'],
    ['{R}{R}', 'ILLEGAL'],
    ['{W}', 'ILLEGAL'],
    ['', 'ILLEGAL'],
  ])('{R/W}{G/W} from a pool of “%s” is %s', (mana, status) => {
    expect(play({ players: pool(mana), objects: [morph('Hybrid Disguise')] }, turnUp('c')).status).toBe(status);
  });

  test('without a pool it is taken as paid, and the verdict says so', () => {
    expect(play([morph('Plain Morph')], turnUp('c')).assumptions).toEqual([
      expect.stringMatching(/no mana pool for A/),
    ]);
    expect(play({ players: pool('{G}{C}'), objects: [morph('Plain Morph')] }, turnUp('c')).assumptions).toEqual([]);
  });

  test('an unknown graveyard card is asked for only where it decides whether a cost can be paid', () => {
    const withPool = (mana) =>
      play({ players: pool(mana), objects: [morph(CODEBREAKER), graveyard('g')] }, turnUp('c'));
    expect(withPool('{R}{3}').status).toBe('ILLEGAL');
    expect(withPool('{R}{4}').status).toBe('NEEDS_INFO');
    expect(withPool('{R}{5}')).toMatchObject({
      cost: '{5}{R}',
      assumptions: [expect.stringMatching(/not counted.*: g\./)],
    });
  });
});

describe('life', () => {
  const paying = (life) =>
    play(
      {
        players: [{ id: 'A', life }, { id: 'B' }],
        objects: [morph('Life Morph'), down('b', GUIDE, 'CLOAK', { owner: 'B' })],
      },
      turnUp('c'),
    );

  test('is paid only in full', () => {
    expect(paying(6)).toMatchObject({ cost: 'Pay 5 life', players: [{ life: 1, lost: false }, {}] });
    expect(paying(4)).toMatchObject({ status: 'ILLEGAL', players: [{ life: 4 }, {}] });
  });

  test('the last of it can be paid, which loses the game and reveals everything', () => {
    const verdict = paying(5);
    expect([verdict.players[0].lost, verdict.had('REVEALED')]).toEqual([true, ['b']]);
  });
});

describe('cards', () => {
  test('a discard takes a card of the right type, and a changeling is one', () => {
    const start = [morph('Discard Morph'), hand('z', 'Black Zombie'), hand('any', 'Anyform'), hand('no', GUIDE)];
    expect(play(start, turnUp('c'))).toMatchObject({ asks: 'payWith', options: ['z', 'any'] });
    expect(play(start, turnUp('c', { payWith: ['no'] })).status).toBe('ILLEGAL');
    expect(play(start, turnUp('c', { payWith: ['any'] })).at.any.zone).toBe('GRAVEYARD');
  });

  test('a revealed card stays in hand, and only that one is shown', () => {
    const start = [morph('Reveal Morph'), hand('z', 'Black Zombie'), hand('other', 'Green Bane')];
    const { at } = playAs({ viewer: 'B' }, start, turnUp('c', { payWith: ['z'] }));
    expect(at).toMatchObject({ z: { zone: 'HAND', name: 'Black Zombie' }, other: { card: null } });
    expect(play([morph('Reveal Morph'), hand('h')], turnUp('c')).status).toBe('NEEDS_INFO');
  });

  test('a sacrifice counts each permanent once, as what it is now', () => {
    const start = [morph('Sacrifice Morph'), up('m', 'Peak'), down('hidden', 'Peak', 'MANIFEST')];
    for (const payWith of [undefined, ['m'], ['m', 'm'], ['m', 'hidden']])
      expect(play(start, turnUp('c', { payWith })).status).toBe('ILLEGAL');
  });

  test('a face-down permanent that is returned is revealed, and goes to its owner', () => {
    const objects = [morph('Return Morph'), down('b', GUIDE, 'MANIFEST', { owner: 'B', controller: 'A' })];
    const verdict = play(
      { objects, effects: [{ objects: ['b'], addsTypes: ['Bird'] }] },
      turnUp('c', { payWith: ['b'] }),
    );
    expect([verdict.had('REVEALED'), verdict.at.b.zone, verdict.at.b.controller]).toEqual([['b'], 'HAND', 'B']);
  });

  test('“another creature” is never the permanent itself', () => {
    expect(play([morph('Morph Aura')], turnUp('c')).status).toBe('ILLEGAL');
    expect(play([morph('Morph Aura'), up('g', GUIDE)], turnUp('c')).options).toEqual(['g']);
  });

  test('a cost that is not read is UNSUPPORTED, never waived', () => {
    expect(play([morph('Riddle Morph')], turnUp('c'))).toMatchObject({
      status: 'UNSUPPORTED',
      at: { c: { faceDown: 'MORPH' } },
    });
  });
});
