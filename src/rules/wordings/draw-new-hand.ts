import { notice } from '../game/triggers.js';
import { send } from '../game/zones.js';
import { NUMBER, numberOf } from '../oracle/words.js';
import { clause, type Wording } from './wording.js';

export const drawNewHand: Wording = {
  pattern: clause(`discard your hand, then draw (${NUMBER}) cards?`),
  carryOut(game, { controller: player }, [number]): undefined {
    const count = numberOf(number);
    const hand = game.in('HAND', player);
    if (hand.length === 0) game.cite('empty-hand-draw');
    notice(game, { on: 'discard', pieces: hand, by: player });
    send(game, hand, 'GRAVEYARD');
    const drawn = game.in('LIBRARY', player).slice(0, count);
    game.seat(player).drewFromNothing = drawn.length < count;
    notice(game, { on: 'draw', pieces: drawn, by: player });
    send(game, drawn, 'HAND');
  },
};
