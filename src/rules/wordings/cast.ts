// Casting a card while the text resolves.
import { banRefusal, putOnStack } from '../game/casting.js';
import { faceDownBody } from '../game/copiable.js';
import { asCard } from '../game/counting.js';
import { UNAIMED } from '../game/pieces.js';
import { MASKED } from '../statics/turn-up-when-used.js';
import { leaveRule } from './leave-a-rule.js';
import { choose } from './phrases/objects.js';
import { it } from './phrases/pronouns.js';
import { clause, type Wording } from './wording.js';

export const castForFree: Wording = {
  pattern: clause('cast (it|that card|the exiled card) without paying its mana cost'),
  read([what], text) {
    const noun = what === 'that card' ? text.that : it(text);
    return (
      noun &&
      ((run) => {
        const cards = noun
          .pick(run)
          .filter(({ zone, isToken }) => zone !== 'BATTLEFIELD' && zone !== 'STACK' && !isToken);
        for (const card of cards) run.casting.castFree(card);
        return cards.some(({ zone }) => zone === 'STACK');
      })
    );
  },
};

export const castMasked: Wording = {
  pattern: clause(
    'choose a creature card in your hand whose mana cost could be paid by [^.]+ you spent on \\{X\\}\\. If you do, you may cast that card face down as a 2/2 creature spell without paying its mana cost\\. If the creature that spell becomes as it resolves has not been turned face up and would assign or deal damage, be dealt damage, or become tapped, instead [^.]+',
  ),
  read: () => (run) => {
    const { game, you } = run;
    const options = game.in('HAND', you).filter((piece) => {
      const { known, types, manaCost, manaValue } = asCard(game, piece).now;
      return !known || (types.includes('Creature') && manaCost !== null && (manaValue ?? 0) <= (run.x ?? 0));
    });
    if (banRefusal(game, { now: faceDownBody('EFFECT'), controller: you, faceDown: 'EFFECT', tapped: false }))
      return false;
    const [card] = choose(run, you, options, 1, 1);
    if (!card) return false;
    game.assume('colorsTakenAsPaid', { object: card });
    game.cite('face-down-spell');
    putOnStack(game, card, you, UNAIMED, 'EFFECT');
    return leaveRule(run, MASKED, [card], false);
  },
};
