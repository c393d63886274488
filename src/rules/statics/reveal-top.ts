import type { StaticWording } from '../oracle/law.js';

export const revealTop: StaticWording = {
  pattern: /^Play with the top card of your library revealed\.$/,
  read: () => ({ basis: 'top-of-library', showsTop: 'everyone' }),
};
