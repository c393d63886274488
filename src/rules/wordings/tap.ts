import { setTapped } from '../game/tapping.js';
import { objects } from './phrases/objects.js';
import { permanents } from './phrases/pronouns.js';
import { decide } from './phrases/questions.js';
import { clause, type Wording } from './wording.js';

export const tapOrUntap: Wording = {
  pattern: clause('(tap or untap|tap|untap) (.+)'),
  read([word = '', what], text) {
    const noun = objects(text, what);
    return (
      noun &&
      ((run) => {
        const pieces = permanents(run, noun);
        const either = word.includes(' or ') && pieces[0];
        const taps = either
          ? decide(run, ['TAP', 'UNTAP'], either.tapped ? 'UNTAP' : 'TAP') === 'TAP'
          : /^tap$/i.test(word);
        run.game.cite('tapping');
        return setTapped(run.game, pieces, taps);
      })
    );
  },
};
