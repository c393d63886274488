import { clause, type Wording } from './wording.js';

export const becomeAura: Wording = {
  pattern: clause('it becomes an Aura with enchant creature'),
  carryOut(_game, { source }): undefined {
    source.becameAura = source.zone === 'BATTLEFIELD' && !source.faceDown;
  },
};
