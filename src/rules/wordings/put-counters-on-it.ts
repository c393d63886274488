import { addCounters } from '../game/counters.js';
import { NUMBER, numberOf } from '../oracle/words.js';
import { clause, type Wording } from './wording.js';

export const putCountersOnIt: Wording = {
  pattern: clause(`put (${NUMBER}) \\+1/\\+1 counters? on (?:it|that creature)`),
  needsPlaced: true,
  carryOut(game, { placed }, [number]): undefined {
    for (const piece of placed) addCounters(game, piece, '+1/+1', numberOf(number));
    if (placed.length > 0) game.cite('counters');
  },
};
