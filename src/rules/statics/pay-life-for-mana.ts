import type { StaticWording } from '../oracle/law.js';

export const payLifeForMana: StaticWording = {
  pattern: /^For each \{([WUBRG])\} in a cost, you may pay 2 life rather than pay that mana\.$/,
  read: ([lifeFor]) => ({ basis: 'pay-life', lifeFor }),
};
