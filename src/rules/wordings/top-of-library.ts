// Looking at the top of a library, and sorting what is there.
import { askPieces } from '../game/choices.js';
import { say } from '../game/outcome.js';
import { NONE, type Piece } from '../game/pieces.js';
import { notice } from '../game/triggers.js';
import { show } from '../game/visibility.js';
import { putOnBottom, send } from '../game/zones.js';
import { NUMBER, numberOf } from '../oracle/words.js';
import { putFaceDown } from './manifest.js';
import { choose } from './phrases/objects.js';
import { introduce } from './phrases/pronouns.js';
import { decide } from './phrases/questions.js';
import { clause, type Resolution, type Wording } from './wording.js';

function lookAtTop({ game, you }: Resolution, number: string | undefined): Piece[] {
  const seen = game.in('LIBRARY', you).slice(0, numberOf(number));
  for (const piece of seen) show(game, piece, you);
  return seen;
}

export const scryOrSurveil: Wording = {
  pattern: clause('(scry|surveil) (\\d{1,2})'),
  read:
    ([word = '', number]) =>
    (run) => {
      const { game, you: player } = run;
      const scries = word.toLowerCase() === 'scry';
      const basis = scries ? 'scrying' : 'surveilling';
      const seen = lookAtTop(run, number);
      const reason = say(scries ? 'chooseBottom' : 'chooseSurveilled', { player });
      const note = say('keptOnTop', { player });
      const moved = askPieces(game, seen, { player, least: 0, most: seen.length, usual: NONE, reason, note, basis });
      if (scries) putOnBottom(game, moved);
      else send(game, moved, 'GRAVEYARD');
      if (moved.length > 0 && seen.length - moved.length > 1) game.assume(note.key, note.values);
      game.cite(basis);
      notice(game, { on: 'library', by: player });
      return true;
    },
};

export const takeSomeOfTop: Wording = {
  pattern: clause(
    `look at the top (${NUMBER}) cards of your library[.,] (put|manifest|cloak) (${NUMBER})(?: of them| of those cards)?( into your hand)?,? (?:and|then) (?:put )?the (?:other|rest) (into your graveyard|on the top or bottom of your library|on the bottom of your library(?: in (?:a random|any) order)?)`,
  ),
  read([number, word = '', taken, toHand, rest = ''], text) {
    if ((word.toLowerCase() === 'put') !== Boolean(toHand)) return undefined;
    const keep = introduce(text);
    return (run) => {
      const { game, you } = run;
      const seen = lookAtTop(run, number);
      const chosen = keep(run, choose(run, you, seen, numberOf(taken), numberOf(taken)));
      const others = seen.filter((piece) => !chosen.includes(piece));
      if (toHand) send(game, chosen, 'HAND');
      else putFaceDown(game, chosen, you, word);
      if (rest.includes('graveyard')) send(game, others, 'GRAVEYARD');
      else if (others.length > 0 && (!rest.includes(' or ') || decide(run, ['TOP', 'BOTTOM'], 'TOP') === 'BOTTOM')) {
        putOnBottom(game, others);
        if (others.length > 1) game.assume('orderKept', { ids: others.map(({ id }) => id).join(', ') });
      }
      return chosen.length > 0;
    };
  },
};
