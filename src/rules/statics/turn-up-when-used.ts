import type { StaticWording } from '../oracle/law.js';

export const MASKED = 'If it would deal damage, be dealt damage, or become tapped, it is turned face up first.';

/** What a spell that was cast face down by an effect may be left with, in an effect's `rule`. */
export const turnUpWhenUsed: StaticWording = {
  pattern: new RegExp(`^${MASKED}$`),
  read: () => ({ basis: 'turned-up-by-effect', turnsUpWhenUsed: true }),
};
