import type { StaticWording } from '../oracle/law.js';

/** What a resolved ability leaves behind in an effect's `rule`. */
export const castThatCard: StaticWording = {
  pattern: /^You may (?:play|cast) that card( without paying its mana cost)?\.$/,
  read: ([isFree]) => ({ basis: 'may-cast', castsObjects: isFree ? 'free' : 'paying' }),
};
