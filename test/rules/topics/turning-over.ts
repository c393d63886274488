import { expect } from '@jest/globals';
import { CODEBREAKER, EFREET, GUIDE, NURTURING, OCULUS } from '../cards.js';
import {
  castDown,
  down,
  graveyard,
  hand,
  library,
  look,
  move,
  play,
  resolveTop,
  stack,
  target,
  turnDown,
  turnUp,
  up,
} from '../play.js';

const on = (id, card, more = {}) => up(id, card, { attachedTo: 'c', ...more });

export const turningOver = {
  'effects-apply-on-top': () => {
    const objects = [down('c', EFREET, 'MORPH', { counters: [{ kind: '+1/+1', count: 1 }] })];
    const effects = [
      { objects: ['c'], modifiesPowerToughness: { power: 2, toughness: 0 } },
      { objects: ['c'], setsPowerToughness: { power: 0, toughness: 4 }, gainsAbilities: ['Trample'] },
      { objects: ['c'], losesAllAbilities: true, setsColors: ['G'], addsTypes: ['Artifact', 'Zombie'] },
      { objects: ['c'], gainsAbilities: ['Flying'] },
      { objects: ['c'], onlyWhile: 'FACE_UP', setsColors: ['B'] },
    ];
    const verdict = play({ objects, effects }, look('c'));
    expect(verdict.at.c).toMatchObject({ power: 3, toughness: 5, colors: ['G'], abilities: ['Flying'] });
    expect(verdict.at.c).toMatchObject({ types: ['Creature', 'Artifact'], subtypes: ['Zombie'], name: null });
    return verdict;
  },
  'no-enters-trigger': () => {
    const verdict = play([down('c', GUIDE, 'MANIFEST'), up('g', 'Greeter')], turnUp('c'));
    expect(verdict.events.map(({ kind }) => kind)).toEqual(['TURNED_FACE_UP']);
    return verdict;
  },
  'same-permanent': () => {
    const objects = [up('e', EFREET), down('c', GUIDE, 'MANIFEST'), up('other', GUIDE)];
    const verdict = play({ objects, triggers: [{ source: 'e', targets: ['c'] }] }, turnUp('c'), resolveTop());
    expect(verdict.at.c.power).toBe(4);
    return verdict;
  },
  'attachments-stay': () => {
    const verdict = play([down('c', GUIDE, 'MANIFEST'), on('a', 'Lightform'), on('e', 'Blade')], turnUp('c'));
    expect(verdict.at).toMatchObject({ a: { attachedTo: 'c' }, e: { attachedTo: 'c' }, c: { power: 3 } });
    expect(play(verdict.table, turnDown('c')).at.c).toMatchObject({ power: 4, abilities: ['Flying', 'Lifelink'] });
    return verdict;
  },
  'legality-rechecked': () => {
    const attached = [on('white', 'White Aura'), on('red', 'Red Aura'), on('e', 'Blade')];
    const zones = { white: { zone: 'GRAVEYARD' }, e: { zone: 'BATTLEFIELD', attachedTo: null } };
    expect(play([down('c', 'Protected Morph', 'MORPH'), ...attached], turnUp('c')).at).toMatchObject({
      ...zones,
      red: { attachedTo: 'c' },
    });
    expect(play([down('c', 'Morph Land', 'MORPH'), ...attached], turnUp('c')).at).toMatchObject({
      ...zones,
      red: { zone: 'GRAVEYARD' },
    });
    const aimedAt = (card, spell) => [down('c', card, 'MORPH'), stack('s', spell, { owner: 'B', targets: ['c'] })];
    expect(play(aimedAt(EFREET, 'Green Bane'), turnUp('c'), resolveTop(), resolveTop()).reason).toMatch(/resolves/);
    expect(play(aimedAt('Hexproof Morph'), turnUp('c'), resolveTop()).reason).toMatch(/no legal target/);
    const verdict = play(aimedAt('Plain Morph', 'Green Bane'), turnUp('c'), resolveTop());
    expect(verdict).toMatchObject({
      reason: expect.stringMatching(/no legal target/),
      at: { s: { zone: 'GRAVEYARD' } },
    });
    return verdict;
  },
  'tapped-unchanged': () => {
    expect(play([up('c', EFREET)], turnDown('c'), turnUp('c')).at.c.tapped).toBe(false);
    const verdict = play([up('c', EFREET, { tapped: true })], turnDown('c'), turnUp('c'));
    expect(verdict.at.c.tapped).toBe(true);
    return verdict;
  },
  'as-turned-up': () => {
    const grown = play([down('c', 'Growing Morph', 'MORPH')], turnUp('c'));
    expect([grown.at.c.power, grown.had('TRIGGERED')]).toEqual([4, []]);
    const verdict = play([down('c', EFREET, 'MANIFEST')], turnUp('c', { method: 'EFFECT' }));
    expect(verdict.had('TRIGGERED')).toEqual(['c']);
    return verdict;
  },
  triggering: () => {
    const objects = [
      up('mine', 'Watcher'),
      up('theirs', 'Watcher', { owner: 'B' }),
      down('hid', 'Watcher', 'MANIFEST'),
      down('c', GUIDE, 'MANIFEST'),
    ];
    const verdict = play({ objects, activePlayer: 'B' }, turnUp('c'));
    expect(verdict.table.triggers.map(({ source }) => source)).toEqual(['theirs', 'mine']);
    return verdict;
  },
  'state-based-actions': () => {
    for (const card of ['Walker', 'White Aura'])
      expect(play([down('c', card, 'MANIFEST')], turnUp('c', { method: 'EFFECT' })).at.c.zone).toBe('GRAVEYARD');
    const counters = [
      { kind: '+1/+1', count: 2 },
      { kind: '-1/-1', count: 1 },
    ];
    expect(play([down('c', GUIDE, 'MANIFEST', { counters })], turnUp('c')).at.c.counters).toEqual([
      { kind: '+1/+1', count: 1 },
    ]);
    expect(play([up('c', OCULUS, { damage: 2 })], turnDown('c')).had('REVEALED')).toEqual(['c']);
    const verdict = play([down('c', GUIDE, 'MANIFEST', { damage: 1 })], turnUp('c'));
    expect(verdict.at.c.zone).toBe('GRAVEYARD');
    return verdict;
  },
  'turned-down-by-effect': () => {
    expect(play([up('c', GUIDE)], turnDown('c'), turnUp('c')).status).toBe('ILLEGAL');
    expect(play([up('c', CODEBREAKER)], turnDown('c'), turnUp('c')).cost).toBe('{5}{R}');
    const verdict = play([up('c', CODEBREAKER)], turnDown('c'));
    expect(verdict.at.c).toMatchObject({ faceDown: 'EFFECT', name: null, toughness: 2, abilities: [] });
    return verdict;
  },
  'already-down': () => {
    const verdict = play([down('c', GUIDE, 'CLOAK')], turnDown('c'));
    expect(verdict).toMatchObject({ status: 'NO_EFFECT', at: { c: { faceDown: 'CLOAK' } } });
    return verdict;
  },
  'double-faced-manifested': () => {
    const verdict = play([library('c', 'Day Side')], { manifest: {} }, { transform: { object: 'c' } });
    expect(verdict).toMatchObject({ status: 'NO_EFFECT', at: { c: { faceDown: 'MANIFEST' } } });
    return verdict;
  },
  'double-faced-front': () => {
    expect(play([down('c', 'Beast Side', 'MANIFEST')], turnUp('c')).status).toBe('ILLEGAL');
    const verdict = play([down('c', 'Night Side', 'MANIFEST')], turnUp('c'));
    expect(verdict).toMatchObject({ cost: '{U}', at: { c: { name: 'Day Side' } } });
    expect(play(verdict.table, look('c')).at.c.name).toBe('Day Side');
    return verdict;
  },
  'double-faced-stays-up': () => {
    expect(play([up('c', 'Wanderer')], turnDown('c')).status).toBe('APPLIED');
    expect(play([up('c', 'Meld Half')], turnDown('c')).status).toBe('NO_EFFECT');
    const verdict = play([down('c', 'Day Side', 'MANIFEST')], turnUp('c'), turnDown('c'));
    expect(verdict.status).toBe('NO_EFFECT');
    return verdict;
  },
  transforming: () => {
    const transform = { transform: { object: 'c' } };
    for (const card of [GUIDE, 'Meld Half', 'Beast Side'])
      expect(play([up('c', card)], transform).status).toBe('NO_EFFECT');
    expect(play([up('c', 'Day Side')], transform, transform).at.c.name).toBe('Day Side');
    const verdict = play([up('c', 'Day Side')], transform);
    expect(verdict.at.c).toMatchObject({ name: 'Night Side', power: 3, manaValue: 1 });
    return verdict;
  },
  ward: () => {
    expect(play([down('c', GUIDE, 'CLOAK')], target('c', 'A')).had('TRIGGERED')).toEqual([]);
    expect(play([down('c', GUIDE, 'CLOAK')], turnUp('c'), target('c', 'B')).had('TRIGGERED')).toEqual([]);
    expect(play([down('c', CODEBREAKER, 'MANIFEST')], target('c', 'B')).had('TRIGGERED')).toEqual([]);
    expect(play([hand('c', CODEBREAKER)], castDown('c'), target('c', 'B')).had('TRIGGERED')).toEqual([]);
    const verdict = play([down('c', CODEBREAKER, 'DISGUISE')], target('c', 'B'));
    expect([verdict.status, verdict.had('TRIGGERED')]).toEqual(['APPLIED', ['c']]);
    return verdict;
  },
  targeting: () => {
    expect(play([down('c', 'Shroud Morph', 'MORPH')], target('c', 'B')).status).toBe('APPLIED');
    expect(play([up('c', 'Shroud Morph')], target('c', 'A')).status).toBe('ILLEGAL');
    expect(play([up('c', 'Hexproof Morph')], target('c', 'A')).status).toBe('APPLIED');
    const verdict = play([up('c', 'Hexproof Morph')], target('c', 'B'));
    expect(verdict.status).toBe('ILLEGAL');
    return verdict;
  },
  'changing-zones': () => {
    expect(play([graveyard('c', NURTURING)], move('c', 'BATTLEFIELD')).status).toBe('NO_EFFECT');
    const objects = [up('e', EFREET), down('c', OCULUS, 'MANIFEST', { tapped: true, damage: 1 })];
    const effects = [{ objects: ['c'], modifiesPowerToughness: { power: 1, toughness: 1 } }];
    const verdict = play(
      { objects, effects, triggers: [{ source: 'e', targets: ['c'] }] },
      move('c', 'EXILE'),
      move('c', 'BATTLEFIELD'),
    );
    expect(play(verdict.table, resolveTop()).at.c).toMatchObject({
      faceDown: null,
      power: 5,
      tapped: false,
      damage: 0,
    });
    return verdict;
  },
};
