// Changes of size and gained abilities that last for a time.
import { effectOf } from '../game/effects.js';
import { clamp, type Stated } from '../game/pieces.js';
import { abilityTexts } from '../oracle/body.js';
import { COLOR_NAMES } from '../oracle/words.js';
import { LIMITS } from '../table.js';
import { amount } from './phrases/amounts.js';
import { objects } from './phrases/objects.js';
import { permanents } from './phrases/pronouns.js';
import { decide } from './phrases/questions.js';
import { clause, type Wording } from './wording.js';

const SIZE = '[+-](?:\\d{1,6}|X)/[+-](?:\\d{1,6}|X)';
const ANY_COLOR = 'protection from the color of your choice';

export const pump: Wording = {
  pattern: clause(
    `(until end of turn, )?(?:have )?(.+?) (?:each )?(?:gets? (${SIZE}(?: or ${SIZE})?)(?: and gains? (.+?))?|gains? (.+?))( until end of turn)?(?: for each ([^"]+?))?( until end of turn)?`,
  ),
  read([before, who = '', sizes, alsoGains, onlyGains, after, each, last], text) {
    const untilEndOfTurn = Boolean(before || after || last);
    const list = alsoGains || onlyGains;
    const gains = !list || list === ANY_COLOR ? [] : abilityTexts(list);
    // Without a duration of its own, it may be the first half of a sentence that ends with one.
    if (
      !gains ||
      gains.some(({ length }) => length > LIMITS.name) ||
      (!untilEndOfTurn && (sizes || !/^(?:It|They)$/.test(who)))
    )
      return undefined;
    const [noun, times] = [objects(text, who), amount(text, 'one', each)];
    if (!noun || !times) return undefined;
    return (run) => {
      const { game, you } = run;
      const pieces = permanents(run, noun);
      if (pieces.length === 0) return false;
      const stated: Stated = untilEndOfTurn ? { untilEndOfTurn } : {};
      if (sizes) {
        const parts = decide(run, sizes.split(' or '))
          .replaceAll('X', String(run.x ?? 0))
          .split('/');
        const [power = 0, toughness = 0] = parts.map((part) => clamp(Number(part) * times(run)) + 0);
        stated.modifiesPowerToughness = { power, toughness };
        const size = [power, toughness].map((by, at) => `${parts[at]?.charAt(0)}${Math.abs(by)}`).join('/');
        for (const object of pieces) game.record('CHANGED', object, you, 'eventSized', { object, size });
      }
      if (list) {
        stated.gainsAbilities =
          list === ANY_COLOR ? [`Protection from ${decide(run, [...COLOR_NAMES.keys()])}`] : gains;
        for (const object of pieces)
          game.record('CHANGED', object, you, 'eventGained', { object, text: stated.gainsAbilities.join(', ') });
      }
      game.effects.push(effectOf(stated, pieces));
      game.cite('effects-apply-on-top');
      game.cite('lasting-effect');
      return true;
    };
  },
};
