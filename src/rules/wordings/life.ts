import { changeLife } from '../game/life.js';
import { AMOUNT, amount, measured } from './phrases/amounts.js';
import { actors, forEachOf } from './phrases/players.js';
import { clause, verb, type Wording } from './wording.js';

export const gainOrLoseLife: Wording = {
  pattern: clause(`${verb('(gain|lose)')} (?:${AMOUNT} life(?: for each (.+))?|life equal to (.+))`),
  read([subject, word = '', s, number, each, value], text) {
    const size = value ? measured(text, value) : amount(text, number, each);
    return (
      size &&
      forEachOf(actors(text, subject, s), (run, player) => {
        changeLife(run.game, player, size(run) * (word.toLowerCase() === 'gain' ? 1 : -1));
        run.game.cite('life');
        return true;
      })
    );
  },
};
