import { dread } from '../game/face-down-entry.js';
import { halt, say, unsupported } from '../game/outcome.js';
import { LIMITS } from '../table.js';
import { AMOUNT, amount } from './phrases/amounts.js';
import { actors, forEachOf } from './phrases/players.js';
import { introduce } from './phrases/pronouns.js';
import { clause, verb, type Wording } from './wording.js';

export const manifestDread: Wording = {
  pattern: clause(`${verb('manifest')} dread(?: (twice)| ${AMOUNT} times)?`),
  read([subject, s, twice, number], text) {
    const who = actors(text, subject, s);
    const times = amount(text, twice ? 'two' : number);
    const keep = introduce(text);
    return forEachOf(who, (run, player) => {
      const count = times?.(run) ?? 0;
      if (count > LIMITS.objects) halt(unsupported(say('pastLimits'), 'manifest-dread'));
      for (let done = 0; done < count; done++) keep(run, dread(run.game, player));
      return true;
    });
  },
};
