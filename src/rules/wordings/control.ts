import { changeControl } from '../game/attachments.js';
import { effectOf } from '../game/effects.js';
import type { Game } from '../game/game.js';
import type { Piece } from '../game/pieces.js';
import { objects } from './phrases/objects.js';
import { actors, forEachOf } from './phrases/players.js';
import { permanents } from './phrases/pronouns.js';
import { clause, verb, type Wording } from './wording.js';

/** A lasting change outlives an earlier one that would have ended with the turn. */
function takeForGood(game: Game, piece: Piece, player: string): void {
  game.effects = game.effects.filter(({ stated, pieces }) => !(stated.returnsControlTo && pieces.includes(piece)));
  changeControl(game, piece, player);
}

export const gainControl: Wording = {
  pattern: clause(`${verb('gain')} control of (.+?)( until end of turn)?`),
  read([subject, s, what, untilEndOfTurn], text) {
    const who = actors(text, subject, s);
    const noun = objects(text, what);
    return (
      noun &&
      forEachOf(who, (run, player) => {
        const pieces = permanents(run, noun);
        for (const piece of pieces) {
          if (!untilEndOfTurn) takeForGood(run.game, piece, player);
          else if (piece.controller !== player) {
            run.game.effects.push(effectOf({ untilEndOfTurn: true, returnsControlTo: piece.controller }, [piece]));
            changeControl(run.game, piece, player);
          }
        }
        return pieces.length > 0;
      })
    );
  },
};

export const exchangeControl: Wording = {
  pattern: clause('exchange control of (.+) and (.+)'),
  read([first, second], text) {
    const [one, other] = [objects(text, first), objects(text, second)];
    if (!one || !other) return undefined;
    return (run) => {
      const [[a], [b]] = [permanents(run, one), permanents(run, other)];
      if (!a || !b) return false;
      const { controller } = a;
      takeForGood(run.game, a, b.controller);
      takeForGood(run.game, b, controller);
      return true;
    };
  },
};
