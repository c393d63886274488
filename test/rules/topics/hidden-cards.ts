import { expect } from '@jest/globals';
import { EFREET, GUIDE } from '../cards.js';
import {
  castDown,
  down,
  hand,
  library,
  look,
  move,
  play,
  playAs,
  resolveTop,
  THREE_PLAYERS,
  turnUp,
  up,
} from '../play.js';

const stolen = down('stolen', EFREET, 'MORPH', { owner: 'A', controller: 'B' });
const borrowed = down('borrowed', GUIDE, 'MANIFEST', { owner: 'B', controller: 'A' });

export const hiddenCards = {
  'no-name': () => {
    const compare = { compareNames: { first: 'a', second: 'b' } };
    expect(play([up('a', GUIDE), up('b', GUIDE)], compare).answer).toBe(true);
    expect(play([up('a', GUIDE), down('b', GUIDE, 'MANIFEST')], compare).answer).toBe(false);
    const verdict = play([down('a', GUIDE, 'MANIFEST'), down('b', GUIDE, 'MANIFEST')], compare);
    expect(verdict.answer).toBe(false);
    return verdict;
  },
  'look-at-own': () => {
    const verdict = playAs({ viewer: 'B' }, { objects: [stolen], priority: 'A' }, look('stolen', 'B'));
    expect(verdict).toMatchObject({ status: 'APPLIED', at: { stolen: { card: { name: EFREET } } } });
    return verdict;
  },
  'look-at-others': () => {
    expect(playAs({ viewer: 'A' }, [stolen, up('lens', 'Lens')], look('stolen', 'A')).at.stolen.card.name).toBe(EFREET);
    const verdict = playAs({ viewer: 'A' }, [stolen], look('stolen', 'A'));
    expect(verdict).toMatchObject({ status: 'ILLEGAL', at: { stolen: { card: null } } });
    return verdict;
  },
  'hidden-zones': () => {
    expect(play([hand('c', GUIDE)], look('c', 'A')).status).toBe('APPLIED');
    expect(play([library('c', GUIDE)], look('c', 'A')).status).toBe('ILLEGAL');
    const verdict = play([hand('c', GUIDE)], look('c', 'B'));
    expect(verdict.status).toBe('ILLEGAL');
    return verdict;
  },
  'reveal-leaving-battlefield': () => {
    const verdict = playAs({ viewer: 'C' }, { players: THREE_PLAYERS, objects: [stolen] }, move('stolen', 'LIBRARY'));
    expect(verdict.events[0]).toMatchObject({ kind: 'REVEALED', player: 'A', text: expect.stringContaining(EFREET) });
    return verdict;
  },
  'reveal-leaving-stack': () => {
    expect(play([hand('c', EFREET)], castDown('c'), resolveTop()).had('REVEALED')).toEqual([]);
    const verdict = play([hand('c', EFREET)], castDown('c'), move('c', 'HAND'));
    expect(verdict.had('REVEALED')).toEqual(['c']);
    return verdict;
  },
  'reveal-leaving-game': () => {
    expect(play([stolen, borrowed, hand('h', GUIDE)], { endGame: {} }).had('REVEALED')).toEqual(['stolen', 'borrowed']);
    const verdict = play({ players: THREE_PLAYERS, objects: [stolen, borrowed] }, { leaveGame: { player: 'A' } });
    expect(verdict.had('REVEALED')).toEqual(['stolen', 'borrowed']);
    expect(verdict.at.borrowed.zone).toBe('EXILE');
    return verdict;
  },
  'leaving-player': () => {
    expect(play([stolen, borrowed], { leaveGame: { player: 'A' } }).had('REVEALED')).toEqual(['stolen', 'borrowed']);
    const objects = [
      stolen,
      { ...borrowed, enteredUnder: 'B' },
      up('aura', 'Red Aura', { owner: 'C', attachedTo: 'stolen' }),
      hand('h'),
    ];
    const verdict = play({ players: THREE_PLAYERS, objects }, { leaveGame: { player: 'A' } });
    expect(verdict.objects).toMatchObject([
      { id: 'borrowed', controller: 'B' },
      { id: 'aura', zone: 'GRAVEYARD' },
    ]);
    expect(play(verdict.table, { manifest: { player: 'A' } }).status).toBe('ILLEGAL');
    return verdict;
  },
  'game-over': () => {
    const verdict = play([down('c', EFREET, 'MORPH')], { leaveGame: { player: 'B' } }, turnUp('c'));
    expect(verdict.status).toBe('ILLEGAL');
    return verdict;
  },
  'keep-apart': () => {
    const verdict = play([library('second'), library('third'), down('first', GUIDE, 'CLOAK')], {
      manifest: { count: 2 },
    });
    expect(verdict.objects.map(({ id }) => id)).toEqual(['first', 'second', 'third']);
    return verdict;
  },
  'track-cause': () => {
    const verdict = playAs(
      { viewer: 'B' },
      [down('a', EFREET, 'MORPH'), library('b'), library('c')],
      { manifest: {} },
      { cloak: {} },
    );
    expect(verdict.objects.map(({ faceDown }) => faceDown)).toEqual(['MORPH', 'MANIFEST', 'CLOAK']);
    return verdict;
  },
};
