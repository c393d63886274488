import { attach, barsToAttaching } from '../game/attachments.js';
import { notice } from '../game/triggers.js';
import { objects } from './phrases/objects.js';
import { permanents, SELF } from './phrases/pronouns.js';
import { clause, type Wording } from './wording.js';

export const attachTo: Wording = {
  pattern: clause('attach (.+?) to (.+)'),
  read([what, where], text) {
    const attachments = what === '~' ? SELF : objects(text, what);
    const hosts = objects(text, where);
    if (!attachments || !hosts) return undefined;
    return (run) => {
      const { game } = run;
      const [host] = permanents(run, hosts);
      const pieces = permanents(run, attachments);
      if (!host && pieces.some(({ becameAura }) => becameAura)) game.cite('form-empty-library');
      if (!host) return false;
      const moving = pieces.filter(
        (piece) => piece !== host && piece.attachedTo !== host.id && barsToAttaching(game, piece, host.id).length === 0,
      );
      for (const piece of moving) attach(game, piece, host.id);
      game.cite('attaching');
      notice(game, { on: 'attach', pieces: moving });
      return moving.length > 0;
    };
  },
};
