import { expect } from '@jest/globals';
import { CODEBREAKER, EFREET, GUIDE, NURTURING, OCULUS } from '../cards.js';
import {
  castDown,
  castUp,
  down,
  graveyard,
  hand,
  library,
  play,
  playAs,
  pool,
  resolveTop,
  stack,
  turnUp,
  up,
} from '../play.js';

const BLANK = {
  name: null,
  manaCost: null,
  manaValue: 0,
  colors: [],
  types: ['Creature'],
  subtypes: [],
  power: 2,
  toughness: 2,
};
const six = ['g1', 'g2', 'g3', 'g4', 'g5', 'g6'];

export const casting = {
  'morph-cast': () => {
    const verdict = play({ players: pool('{G}{G}{G}{G}'), objects: [hand('c', EFREET)] }, castDown('c'));
    expect(verdict).toMatchObject({ cost: '{3}', at: { c: { zone: 'STACK', faceDown: 'MORPH' } } });
    expect(verdict.players[0].mana).toBe('{G}');
    return verdict;
  },
  'disguise-cast': () => {
    const verdict = play([hand('c', CODEBREAKER)], castDown('c'));
    expect(verdict).toMatchObject({ cost: '{3}', at: { c: { zone: 'STACK', faceDown: 'DISGUISE' } } });
    return verdict;
  },
  'face-down-spell': () => {
    const verdict = playAs({ viewer: 'B' }, [hand('c', EFREET)], castDown('c'));
    expect(verdict.at.c).toMatchObject({ zone: 'STACK', card: null, manaValue: 0, manaCost: null });
    return verdict;
  },
  'face-down-characteristics': () => {
    const verdict = play([hand('c', EFREET)], castDown('c'), resolveTop());
    expect(verdict.at.c).toMatchObject({ ...BLANK, zone: 'BATTLEFIELD', abilities: [] });
    return verdict;
  },
  'disguise-ward': () => {
    expect(play([hand('c', CODEBREAKER)], castDown('c')).at.c.abilities).toEqual(['Ward {2}']);
    const verdict = play([hand('c', CODEBREAKER)], castDown('c'), resolveTop());
    expect(verdict.at.c.abilities).toEqual(['Ward {2}']);
    return verdict;
  },
  'cast-timing': () => {
    const objects = [hand('c', 'Flash Morph'), hand('land', 'Morph Land')];
    expect(play({ objects, mainPhase: false }, castUp('c')).status).toBe('APPLIED');
    expect(play(objects, castDown('land')).status).toBe('APPLIED');
    expect(play(objects, castDown('land'), castDown('c')).status).toBe('ILLEGAL');
    expect(play({ objects, activePlayer: 'B' }, castDown('c')).status).toBe('ILLEGAL');
    const verdict = play({ objects, mainPhase: false }, castDown('c'));
    expect(verdict.status).toBe('ILLEGAL');
    return verdict;
  },
  'no-permission': () => {
    expect(play([hand('c', EFREET)], castDown('c', { using: 'DISGUISE' })).status).toBe('ILLEGAL');
    expect(play([hand('c')], castDown('c')).status).toBe('NEEDS_INFO');
    expect(play([hand('c')], castDown('c', { using: 'DISGUISE' })).at.c.faceDown).toBe('DISGUISE');
    const verdict = play([hand('c', GUIDE)], castDown('c'));
    expect(verdict.status).toBe('ILLEGAL');
    return verdict;
  },
  'enters-face-down': () => {
    const verdict = play([hand('c', EFREET), up('g', 'Greeter')], castDown('c'), resolveTop());
    expect(verdict.had('TRIGGERED')).toEqual(['g']);
    return verdict;
  },
  'additional-cost': () => {
    const objects = [hand('c', OCULUS), ...six.map((id) => graveyard(id))];
    expect(play(objects.slice(0, 6), castUp('c', { withoutPayingManaCost: true })).status).toBe('ILLEGAL');
    const verdict = play({ players: pool(''), objects }, castUp('c', { withoutPayingManaCost: true, payWith: six }));
    expect(six.map((id) => verdict.at[id].zone)).toEqual(six.map(() => 'EXILE'));
    return verdict;
  },
  casting: () => {
    expect(play([hand('c', 'Peak')], castUp('c')).status).toBe('ILLEGAL');
    expect(play([graveyard('c', GUIDE)], castUp('c')).status).toBe('ILLEGAL');
    expect(play([stack('s', 'Hasty Spark'), hand('c', 'Flash Morph')], castUp('c')).status).toBe('ILLEGAL');
    expect(play([hand('c', 'X Hydra')], castUp('c', { x: 2 }), resolveTop()).at.c.power).toBe(2);
    const verdict = play([hand('c', 'X Hydra')], castUp('c', { x: 2 }));
    expect(verdict).toMatchObject({ cost: '{2}{G}', at: { c: { zone: 'STACK', manaValue: 3 } } });
    return verdict;
  },
  resolving: () => {
    expect(play([], resolveTop()).status).toBe('ILLEGAL');
    const start = [hand('n', NURTURING), up('p', CODEBREAKER), library('l', GUIDE)];
    expect(play(start, castUp('n'), resolveTop()).at).toMatchObject({ n: { zone: 'STACK' }, p: { power: 3 } });
    const verdict = play(start, castUp('n'), resolveTop(), resolveTop());
    expect(verdict.at).toMatchObject({ n: { zone: 'GRAVEYARD' }, l: { faceDown: 'MANIFEST', power: 3 } });
    return verdict;
  },
  'empty-hand-draw': () => {
    const start = [down('c', CODEBREAKER, 'DISGUISE'), ...['l1', 'l2', 'l3', 'l4'].map((id) => library(id))];
    const verdict = play(start, turnUp('c'), resolveTop());
    expect(verdict.objects.filter(({ zone }) => zone === 'HAND').map(({ id }) => id)).toEqual(['l1', 'l2', 'l3']);
    return verdict;
  },
  'form-empty-library': () => {
    const verdict = play([hand('c', 'Lightform'), up('g', GUIDE)], castUp('c'), resolveTop(), resolveTop());
    expect(verdict.at.c.zone).toBe('GRAVEYARD');
    return verdict;
  },
  manifest: () => {
    expect(play([], { manifest: {} }).status).toBe('NO_EFFECT');
    const verdict = play([library('a', NURTURING), library('b', CODEBREAKER), library('c')], {
      manifest: { count: 2 },
    });
    expect(verdict.at).toMatchObject({ a: BLANK, b: { ...BLANK, abilities: [] }, c: { zone: 'LIBRARY' } });
    return verdict;
  },
  cloak: () => {
    const verdict = play([library('c', GUIDE)], { cloak: {} });
    expect(verdict.at.c).toMatchObject({ ...BLANK, faceDown: 'CLOAK', abilities: ['Ward {2}'] });
    expect(play(verdict.table, turnUp('c'))).toMatchObject({ cost: '{1}{G}', at: { c: { name: GUIDE } } });
    return verdict;
  },
  'manifest-dread': () => {
    const start = [library('a'), library('b'), library('c')];
    expect(play(start, { manifestDread: {} })).toMatchObject({ status: 'NEEDS_CHOICE', options: ['a', 'b'] });
    expect(play(start, { manifestDread: { choose: ['c'] } }).status).toBe('ILLEGAL');
    const verdict = play({ objects: [...start, up('o', OCULUS)], triggers: [{ source: 'o' }] }, resolveTop('b'));
    expect(verdict.at).toMatchObject({ a: { zone: 'GRAVEYARD' }, b: { faceDown: 'MANIFEST' }, c: { zone: 'LIBRARY' } });
    return verdict;
  },
  'dread-short-library': () => {
    const empty = play([], { manifestDread: {} });
    expect([empty.status, empty.had('MANIFESTED_DREAD')]).toEqual(['NO_EFFECT', [null]]);
    const verdict = play([library('a')], { manifestDread: {} });
    expect(verdict.at.a.faceDown).toBe('MANIFEST');
    return verdict;
  },
  'dread-still-triggers': () => {
    const verdict = play([up('mine', 'Dread Watcher'), up('theirs', 'Dread Watcher', { owner: 'B' })], {
      manifestDread: {},
    });
    expect([verdict.status, verdict.had('TRIGGERED')]).toEqual(['APPLIED', ['mine']]);
    return verdict;
  },
};
