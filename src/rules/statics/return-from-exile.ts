import type { StaticWording } from '../oracle/law.js';

export const BANISHED = 'It returns from exile as its source leaves the battlefield.';

/** What "exile … until this leaves the battlefield" leaves behind in an effect's `rule`. */
export const returnFromExile: StaticWording = {
  pattern: new RegExp(`^${BANISHED}$`),
  read: () => ({ basis: 'changing-zones', returnsFromExile: true }),
};
