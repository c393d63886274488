import type { StaticWording } from '../oracle/law.js';
import { fitting } from './fitting.js';

export const castFromTop: StaticWording = {
  pattern: /^(Once each turn, y|Y)ou may (?:play lands and )?cast (.*spell.*) from the top of your library\.$/,
  read([start, what = '']) {
    const kinds = what.split(/(?<=spells) and /).map(fitting);
    if (kinds.includes(undefined)) return undefined;
    return {
      basis: 'may-cast',
      serves: start === 'Y' ? undefined : 'eachTurn',
      castsFromTop: (spell, scene) => kinds.some((fits) => fits?.(spell, scene)),
    };
  },
};
