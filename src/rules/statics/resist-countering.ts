import type { StaticWording } from '../oracle/law.js';

export const resistCountering: StaticWording = {
  pattern: /^~ can't be countered\.$/,
  read: () => ({ basis: 'countering', isUncounterable: true }),
};
