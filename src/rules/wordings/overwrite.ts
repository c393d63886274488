// A permanent loses its abilities or gets a new base size, for the turn.
import { effectOf } from '../game/effects.js';
import type { Stated } from '../game/pieces.js';
import { objects } from './phrases/objects.js';
import { permanents } from './phrases/pronouns.js';
import { clause, type Wording } from './wording.js';

export const overwrite: Wording = {
  pattern: clause(
    '(until end of turn, )?(.+?)( loses? all abilities)?(?:(?: and)? ha(?:s|ve) base power and toughness (\\d{1,6})/(\\d{1,6}))?( until end of turn)?',
  ),
  read([before, who, loses, power, toughness, after], text) {
    const noun = (before || after) && (loses || power) ? objects(text, who) : undefined;
    if (!noun) return undefined;
    return (run) => {
      const stated: Stated = { untilEndOfTurn: true };
      if (loses) stated.losesAllAbilities = true;
      if (power) stated.setsPowerToughness = { power: Number(power), toughness: Number(toughness) };
      const pieces = permanents(run, noun);
      if (pieces.length > 0) run.game.effects.push(effectOf(stated, pieces));
      for (const object of pieces)
        run.game.record('CHANGED', object, run.you, 'eventChanged', { object, source: run.source });
      run.game.cite('effects-apply-on-top');
      return pieces.length > 0;
    };
  },
};
