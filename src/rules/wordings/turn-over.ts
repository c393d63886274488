import { halt } from '../game/outcome.js';
import type { Piece } from '../game/pieces.js';
import { barToTurningDown, turnDown, turnUpByEffect } from '../game/turning.js';
import { reveal } from '../game/visibility.js';
import { parseBody } from '../oracle/body.js';
import { objects } from './phrases/objects.js';
import { permanents, pick } from './phrases/pronouns.js';
import { clause, type Resolution, type Wording } from './wording.js';

/** One group: what the next sentence says that a face-down permanent is. */
export const BODY = "(?:\\. (?:It's an?|It becomes an?|They're) (.+))?";

/** In the singular, as a table states it. Undefined where it can't be read. */
export function bodyOf(words: string): string | undefined {
  const body = words.replace(/^([^"]*?)(creature|land|artifact)s\b/, '$1$2').replaceAll('~', 'this creature');
  return parseBody(body) && body;
}

/** It is no permanent, so nothing triggers. */
function turnUpInExile({ game, you }: Resolution, piece: Piece): true {
  reveal(game, piece, you);
  piece.read(game);
  piece.faceDown = undefined;
  return true;
}

export const turnFaceUp: Wording = {
  pattern: clause('turn (.+) face up'),
  read([what], text) {
    const noun = objects(text, what);
    return (
      noun &&
      ((run) => {
        const turned = pick(run, noun).filter((piece) => {
          const wasDown = piece.faceDown !== undefined;
          if (piece.zone !== 'BATTLEFIELD') return wasDown && piece.zone === 'EXILE' && turnUpInExile(run, piece);
          const result = turnUpByEffect(run.game, piece, run.you);
          if (result.status !== 'APPLIED' && result.status !== 'NO_EFFECT') halt(result);
          for (const basis of result.basis) run.game.cite(basis);
          return wasDown && !piece.faceDown;
        });
        return turned.length > 0;
      })
    );
  },
};

export const turnFaceDown: Wording = {
  pattern: clause(`turn (.+?) face down${BODY}`),
  read([what, words], text) {
    const noun = objects(text, what);
    const body = words ? bodyOf(words) : undefined;
    if (!noun || (words && !body)) return undefined;
    return (run) => {
      const turning = permanents(run, noun).filter((piece) => {
        const bar = barToTurningDown(piece);
        if (bar?.status === 'NEEDS_INFO') halt(bar);
        for (const basis of bar?.basis ?? (['turned-down-by-effect', 'face-down-body'] as const)) run.game.cite(basis);
        return !bar;
      });
      turnDown(run.game, turning, run.you, body);
      return turning.length > 0;
    };
  },
};
