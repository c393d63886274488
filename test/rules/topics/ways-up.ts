import { expect } from '@jest/globals';
import { CODEBREAKER, EFREET, GUIDE, NURTURING, OCULUS } from '../cards.js';
import { castDown, castUp, down, graveyard, hand, play, pool, resolveTop, stack, turnUp, up } from '../play.js';

const stripped = (...objects) => ({ objects, effects: [{ objects: ['c'], losesAllAbilities: true }] });
const copying = (object, becomesCopyOf) => ({ objects: [object], effects: [{ objects: ['c'], becomesCopyOf }] });

export const waysUp = {
  'morph-turn-up': () => {
    expect(play([down('c', EFREET, 'MORPH')], turnUp('c', { player: 'B' })).status).toBe('ILLEGAL');
    const verdict = play([down('c', EFREET, 'MORPH')], turnUp('c'));
    expect(verdict).toMatchObject({ cost: '{2}{U}{R}{W}', at: { c: { name: EFREET, faceDown: null } } });
    return verdict;
  },
  'disguise-turn-up': () => {
    expect(play([down('c', CODEBREAKER, 'DISGUISE')], turnUp('c', { method: 'MORPH' })).status).toBe('ILLEGAL');
    const verdict = play([down('c', CODEBREAKER, 'DISGUISE')], turnUp('c'));
    expect(verdict).toMatchObject({ cost: '{5}{R}', at: { c: { name: CODEBREAKER } } });
    return verdict;
  },
  'manifest-turn-up': () => {
    expect(play([down('c', 'Lightform', 'MANIFEST')], turnUp('c')).status).toBe('ILLEGAL');
    const verdict = play([down('c', OCULUS, 'MANIFEST'), graveyard('g')], turnUp('c'));
    expect(verdict).toMatchObject({ cost: '{2}{U}', at: { c: { name: OCULUS }, g: { zone: 'GRAVEYARD' } } });
    return verdict;
  },
  'manifest-reads-the-card': () => {
    expect(play(copying(down('c', 'Lightform', 'MANIFEST'), OCULUS), turnUp('c')).status).toBe('ILLEGAL');
    const verdict = play(copying(down('c', GUIDE, 'MANIFEST'), OCULUS), turnUp('c'));
    expect(verdict.cost).toBe('{1}{G}');
    return verdict;
  },
  'special-action': () => {
    const objects = [down('c', 'Plain Morph', 'MORPH'), stack('s', 'Hasty Spark', { owner: 'B' })];
    const verdict = play({ objects, activePlayer: 'B', priority: 'A', mainPhase: false }, turnUp('c'));
    expect(verdict.at).toMatchObject({ c: { faceDown: null, zone: 'BATTLEFIELD' }, s: { zone: 'STACK' } });
    expect(verdict.table.triggers).toEqual([]);
    return verdict;
  },
  priority: () => {
    const verdict = play({ objects: [down('c', EFREET, 'MORPH')], priority: 'B' }, turnUp('c'));
    expect(verdict.status).toBe('ILLEGAL');
    return verdict;
  },
  'spell-stays-down': () => {
    const start = [stack('c', EFREET, { faceDown: 'MORPH' })];
    expect(play(start, turnUp('c', { method: 'EFFECT' })).status).toBe('NO_EFFECT');
    const verdict = play(start, turnUp('c'));
    expect(verdict.status).toBe('ILLEGAL');
    return verdict;
  },
  'manifested-morph': () => {
    expect(play([down('c', CODEBREAKER, 'MANIFEST')], turnUp('c')).options).toEqual(['DISGUISE', 'MANA_COST']);
    const verdict = play([down('c', EFREET, 'MANIFEST')], turnUp('c', { method: 'MORPH' }));
    expect(verdict).toMatchObject({ status: 'APPLIED', cost: '{2}{U}{R}{W}' });
    return verdict;
  },
  'lost-abilities': () => {
    const under = (law, card) => play([up('law', law), down('c', card, 'MORPH')], turnUp('c'));
    expect(under('Meekness', 'Morph Enchantment').status).toBe('APPLIED');
    expect(under('Meekness', EFREET).status).toBe('ILLEGAL');
    expect(under('Red Moon', 'Morph Land')).toMatchObject({ status: 'ILLEGAL', at: { c: { subtypes: [], power: 2 } } });
    const verdict = play(stripped(down('c', EFREET, 'MORPH')), turnUp('c'));
    expect(verdict.status).toBe('ILLEGAL');
    return verdict;
  },
  'manifest-without-abilities': () => {
    const verdict = play(stripped(down('c', EFREET, 'MANIFEST')), turnUp('c'));
    expect(verdict).toMatchObject({ cost: '{3}{U}{R}{W}', at: { c: { name: EFREET, abilities: [] } } });
    return verdict;
  },
  'instant-sorcery-stays-down': () => {
    expect(play(copying(down('c', NURTURING, 'CLOAK'), 'Plain Morph'), turnUp('c')).at.c.faceDown).toBe('CLOAK');
    const verdict = play([down('c', NURTURING, 'MANIFEST'), up('w', 'Watcher')], turnUp('c', { method: 'EFFECT' }));
    expect([verdict.at.c.faceDown, verdict.events.map(({ kind }) => kind)]).toEqual(['MANIFEST', ['REVEALED']]);
    return verdict;
  },
  'no-mana-cost': () => {
    expect(play([down('c', 'Free Golem', 'MANIFEST')], turnUp('c'))).toMatchObject({ status: 'APPLIED', cost: '{0}' });
    const verdict = play([down('c', 'Living Land', 'MANIFEST')], turnUp('c'));
    expect(verdict.status).toBe('ILLEGAL');
    return verdict;
  },
  megamorph: () => {
    for (const method of ['MANA_COST', 'EFFECT'])
      expect(play([down('c', 'Mega Morph', 'MANIFEST')], turnUp('c', { method })).at.c.power).toBe(3);
    const verdict = play([down('c', 'Mega Morph', 'MANIFEST')], turnUp('c', { method: 'MORPH' }));
    expect(verdict.at.c).toMatchObject({ power: 4, counters: [{ kind: '+1/+1', count: 1 }] });
    return verdict;
  },
  'x-in-cost': () => {
    const start = [down('c', 'X Morph', 'MORPH')];
    expect(play(start, turnUp('c'))).toMatchObject({ status: 'NEEDS_CHOICE', asks: 'x', cost: '{X}{X}{R}' });
    expect(play(start, turnUp('c', { x: 0 })).cost).toBe('{R}');
    expect(play(start, turnUp('c', { x: -1 })).status).toBe('ILLEGAL');
    expect(play([down('c', 'X Hydra', 'MANIFEST')], turnUp('c', { x: 3 })).at.c.zone).toBe('GRAVEYARD');
    const verdict = play(start, turnUp('c', { x: 2 }));
    expect(verdict).toMatchObject({ cost: '{4}{R}', table: { triggers: [{ source: 'c', x: 2 }] } });
    return verdict;
  },
  'pay-in-full': () => {
    const verdict = play({ players: pool('{U}{R}{R}{R}{R}'), objects: [down('c', EFREET, 'MORPH')] }, turnUp('c'));
    expect([verdict.status, verdict.players[0].mana]).toEqual(['ILLEGAL', '{U}{R}{R}{R}{R}']);
    return verdict;
  },
  'cost-reduction': () => {
    const costWith = (...names) =>
      play([down('c', CODEBREAKER, 'DISGUISE'), ...names.map((name, at) => graveyard(`g${at}`, name))], turnUp('c'));
    expect(costWith('Here // There', 'Wanderer', GUIDE).cost).toBe('{4}{R}');
    expect(play([hand('c', EFREET), up('x', 'Chisel')], castDown('c')).cost).toBe('{2}');
    expect(play([down('c', 'Mega Morph', 'MORPH'), up('x', 'Morph Tax')], turnUp('c')).cost).toBe('{3}{G}');
    const verdict = costWith(...Array(7).fill(NURTURING));
    expect(verdict.cost).toBe('{R}');
    return verdict;
  },
  'face-down-copy': () => {
    expect(play(copying(down('c', EFREET, 'MORPH'), GUIDE), turnUp('c'))).toMatchObject({
      status: 'ILLEGAL',
      at: { c: { power: 2, name: null } },
    });
    const verdict = play(copying(down('c', EFREET, 'MORPH'), 'Plain Morph'), turnUp('c'));
    expect(verdict).toMatchObject({ cost: '{1}{G}', at: { c: { name: 'Plain Morph', card: { name: EFREET } } } });
    return verdict;
  },
  'turned-up-by-effect': () => {
    const start = [down('c', 'Walker', 'EFFECT'), down('g', GUIDE, 'MORPH'), hand('s', 'Flip Trick')];
    expect(play(start, castUp('s', { targets: ['g'] }), resolveTop()).at.g.name).toBe(GUIDE);
    const verdict = play({ players: pool(''), objects: start }, turnUp('g', { method: 'EFFECT' }));
    expect(verdict).toMatchObject({ cost: null, at: { g: { name: GUIDE } } });
    return verdict;
  },
  'cannot-turn-up': () => {
    const table = { objects: [down('c', EFREET, 'MORPH')], effects: [{ objects: ['c'], cantBeTurnedFaceUp: true }] };
    expect(play(table, turnUp('c', { method: 'EFFECT' })).status).toBe('NO_EFFECT');
    const verdict = play(table, turnUp('c'));
    expect(verdict.status).toBe('ILLEGAL');
    return verdict;
  },
};
