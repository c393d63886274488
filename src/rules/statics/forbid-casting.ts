import type { StaticWording } from '../oracle/law.js';
import { fitting } from './fitting.js';

const WHOSE: Readonly<Record<string, string>> = { You: ' you control', 'Your opponents': ' an opponent controls' };

export const forbidCasting: StaticWording = {
  pattern: /^(You|Your opponents|Players) can't cast (.*spells.*?)( during your turn)?\.$/,
  read([who = '', what, yourTurn]) {
    const fits = fitting(`${what}${WHOSE[who] ?? ''}`);
    return (
      fits && {
        basis: 'may-cast',
        forbidsCast: (spell, scene) => (!yourTurn || scene.isYourTurn) && fits(spell, scene),
      }
    );
  },
};
