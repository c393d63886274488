import { SELF } from './phrases/pronouns.js';
import { clause, type Wording } from './wording.js';

export const becomeAura: Wording = {
  pattern: clause('it becomes an Aura with enchant creature'),
  read: () => (run) => {
    for (const source of SELF.pick(run)) source.becameAura = source.zone === 'BATTLEFIELD' && !source.faceDown;
    return true;
  },
};
