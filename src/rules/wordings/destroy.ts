import { destroy, sacrifice } from '../game/destruction.js';
import { effectOf } from '../game/effects.js';
import { SHIELD } from '../statics/regeneration-shield.js';
import { objects } from './phrases/objects.js';
import { actors } from './phrases/players.js';
import { permanents, pick } from './phrases/pronouns.js';
import { clause, verb, type Wording } from './wording.js';

export const destroyThem: Wording = {
  pattern: clause("destroy (.+?)(\\. (?:It|They|That creature) can't be regenerated)?"),
  read([what, isFinal], text) {
    const noun = objects(text, what);
    return noun && ((run) => destroy(run.game, pick(run, noun), !isFinal));
  },
};

export const sacrificeThem: Wording = {
  pattern: clause(`${verb('sacrifice')} (.+?)(?: of their choice)?`),
  read([subject, s, what], text) {
    const who = actors(text, subject, s);
    const noun = objects(text, what, true);
    if (!who || !noun) return undefined;
    return (run) => {
      const players = who(run);
      const shares = players.map((player) => pick(run, noun, player).filter(({ controller }) => controller === player));
      return sacrifice(run.game, shares.flat(), ...players) && shares.every(({ length }) => length > 0);
    };
  },
};

export const regenerateThem: Wording = {
  pattern: clause('regenerate (.+)'),
  read([what], text) {
    const noun = objects(text, what);
    return (
      noun &&
      ((run) => {
        const pieces = permanents(run, noun);
        if (pieces.length > 0) run.game.effects.push(effectOf({ untilEndOfTurn: true, rule: SHIELD }, pieces));
        for (const object of pieces) run.game.record('CHANGED', object, run.you, 'eventShielded', { object });
        run.game.cite('regenerating');
        return pieces.length > 0;
      })
    );
  },
};
