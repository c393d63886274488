import { attach, barsToAttaching } from '../game/attachments.js';
import { notice } from '../game/triggers.js';
import { clause, type Wording } from './wording.js';

export const attachToIt: Wording = {
  pattern: clause('attach ~ to (?:it|that creature)'),
  needsPlaced: true,
  carryOut(game, { source, placed }): undefined {
    const [host] = placed;
    if (source.zone !== 'BATTLEFIELD') return;
    if (!host && source.becameAura) game.cite('form-empty-library');
    if (!host || barsToAttaching(game, source, host.id).length > 0) return;
    attach(game, source, host.id);
    notice(game, { on: 'attach', pieces: [source] });
  },
};
