import type { StaticWording } from '../oracle/law.js';

export const SHIELD = 'The next time it would be destroyed, regenerate it.';

/** What "regenerate" leaves behind in an effect's `rule`. */
export const regenerationShield: StaticWording = {
  pattern: new RegExp(`^${SHIELD}$`),
  read: () => ({ basis: 'regenerating', regenerates: true }),
};
