import type { StaticWording } from '../oracle/law.js';
import { fitting } from './fitting.js';

export const barEntering: StaticWording = {
  pattern: /^(.+ cards) in graveyards( and libraries)? can't enter\.$/,
  read([what = '', libraries]) {
    const fits = fitting(what);
    if (!fits) return undefined;
    return {
      basis: 'cannot-turn-up',
      barsEntering: (card, scene, from) =>
        (from === 'GRAVEYARD' || (from === 'LIBRARY' && Boolean(libraries))) && fits(card, scene),
    };
  },
};
