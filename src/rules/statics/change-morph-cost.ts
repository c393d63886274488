import type { StaticWording } from '../oracle/law.js';

export const changeMorphCost: StaticWording = {
  pattern: /^All morph costs cost \{(\d+)\} (less|more)\.$/,
  read: ([amount, direction]) => ({ basis: 'total-cost', morphCost: Number(amount) * (direction === 'less' ? -1 : 1) }),
};
