import { enterFaceDown } from '../game/face-down-entry.js';
import { isInPlay } from '../game/pieces.js';
import { putOntoBattlefield } from '../game/placing.js';
import { objects } from './phrases/objects.js';
import { pick } from './phrases/pronouns.js';
import { decide } from './phrases/questions.js';
import { BODY, bodyOf } from './turn-over.js';
import { clause, type Wording } from './wording.js';

const MANNER =
  "((?: and| tapped| face up or face down| face up| face down| under (?:your|its owner's|their owners?'s?) control)*)";

export const putOntoTheBattlefield: Wording = {
  pattern: clause(
    `(?:note the name of (.+) and put it|(?:return|put) (.+?)) (?:to|onto) the battlefield${MANNER}${BODY}`,
  ),
  read([noted, what, manner = '', words], text) {
    const noun = objects(text, noted || what);
    const body = words ? bodyOf(words) : undefined;
    if (!noun || (words && !(body && manner.includes('face down')))) return undefined;
    const tapped = manner.includes('tapped');
    return (run) => {
      const { game } = run;
      const cards = pick(run, noun).filter((piece) => !isInPlay(piece) && !piece.isToken);
      const mayChoose = manner.includes(' or ') && cards.length > 0;
      const isDown = mayChoose
        ? decide(run, ['FACE_UP', 'FACE_DOWN'], 'FACE_UP') === 'FACE_DOWN'
        : manner.includes('face down');
      for (const player of game.turnOrder) {
        const theirs = cards.filter(({ owner }) => player === (manner.includes('owner') ? owner : run.you));
        if (isDown) enterFaceDown(game, theirs, player, 'EFFECT', { body, tapped });
        else putOntoBattlefield(game, theirs, player, tapped);
      }
      return cards.some(isInPlay);
    };
  },
};
