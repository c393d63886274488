import { reveal, show } from '../game/visibility.js';
import { objects } from './phrases/objects.js';
import { pick } from './phrases/pronouns.js';
import { clause, type Wording } from './wording.js';

export const lookOrReveal: Wording = {
  pattern: clause('(look at|reveal) (.+)'),
  read([word = '', what = ''], text) {
    const noun = objects(text, what.replace(/^([\w ]+'s|your) hand$/, 'all cards in $1 hand'));
    const reveals = word.toLowerCase() === 'reveal';
    return (
      noun &&
      ((run) => {
        const pieces = pick(run, noun);
        for (const piece of pieces) (reveals ? reveal : show)(run.game, piece, reveals ? piece.controller : run.you);
        run.game.cite(
          reveals ? 'revealing' : pieces.some(({ faceDown }) => faceDown) ? 'look-at-others' : 'hidden-zones',
        );
        return pieces.length > 0;
      })
    );
  },
};
