// Drawing, discarding and milling.
import { notice } from '../game/triggers.js';
import { relocate, send } from '../game/zones.js';
import { AMOUNT, amount, measured } from './phrases/amounts.js';
import { choose } from './phrases/objects.js';
import { actors, forEachOf } from './phrases/players.js';
import { introduce } from './phrases/pronouns.js';
import { clause, verb, type Wording } from './wording.js';

export const draw: Wording = {
  pattern: clause(`${verb('draw')} (?:${AMOUNT} cards?(?: for each (.+))?|cards equal to (.+))`),
  read([subject, s, number, each, value], text) {
    const size = value ? measured(text, value) : amount(text, number, each);
    return (
      size &&
      forEachOf(actors(text, subject, s), (run, player) => {
        const { game } = run;
        const count = size(run);
        const drawn = game.in('LIBRARY', player).slice(0, count);
        game.seat(player).drewFromNothing ||= drawn.length < count;
        game.cite('drawing');
        for (const object of drawn) {
          game.record('MOVED', object, player, 'eventToHAND', { object });
          game.record('DREW', object, player, 'eventDrew', { player, object });
        }
        relocate(game, drawn, 'HAND');
        notice(game, { on: 'draw', pieces: drawn, by: player });
        return true;
      })
    );
  },
};

export const discard: Wording = {
  pattern: clause(`${verb('discard')} (?:${AMOUNT} cards?|(?:your|their) hand)`),
  read([subject, s, number], text) {
    const size = number ? amount(text, number) : undefined;
    return forEachOf(actors(text, subject, s), (run, player) => {
      const { game } = run;
      const hand = game.in('HAND', player);
      const count = size?.(run) ?? hand.length;
      const cards = choose(run, player, hand, count, count);
      game.cite(hand.length === 0 && !size ? 'empty-hand-draw' : 'discarding');
      notice(game, { on: 'discard', pieces: cards, by: player });
      send(game, cards, 'GRAVEYARD');
      return cards.length === count;
    });
  },
};

export const mill: Wording = {
  pattern: clause(`${verb('mill')} ${AMOUNT} cards?`),
  read([subject, s, number], text) {
    const [who, size, keep] = [actors(text, subject, s), amount(text, number), introduce(text)];
    return (
      size &&
      forEachOf(who, (run, player) => {
        const cards = keep(run, run.game.in('LIBRARY', player).slice(0, size(run)));
        send(run.game, cards, 'GRAVEYARD');
        run.game.cite('milling');
        notice(run.game, { on: 'library', by: player });
        return cards.length > 0;
      })
    );
  },
};
