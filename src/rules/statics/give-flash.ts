import type { StaticWording } from '../oracle/law.js';
import { fittingSpells } from './fitting.js';

export const giveFlash: StaticWording = {
  pattern: /^You may cast (.*spells) as though they had flash\.$/,
  read([what = '']) {
    const givesFlash = fittingSpells(what, ' you control');
    return givesFlash && { basis: 'cast-timing', givesFlash };
  },
};
