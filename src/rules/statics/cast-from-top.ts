import type { StaticWording } from '../oracle/law.js';
import { fittingSpells } from './fitting.js';

export const castFromTop: StaticWording = {
  pattern: /^(Once each turn, y|Y)ou may (?:play lands and )?cast (.*spell.*) from the top of your library\.$/,
  read([start, what = '']) {
    const castsFromTop = fittingSpells(what);
    if (!castsFromTop) return undefined;
    return {
      basis: 'may-cast',
      serves: start === 'Y' ? undefined : 'eachTurn',
      castsFromTop,
    };
  },
};
