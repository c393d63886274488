import { enterFaceUp } from '../game/arrival.js';
import { becomeCopies, copyChosenSize } from '../game/copying.js';
import { makeTokens, tokenIdentity } from '../game/tokens.js';
import { notice } from '../game/triggers.js';
import { objects } from './phrases/objects.js';
import { introduce, permanents } from './phrases/pronouns.js';
import { clause, type Wording } from './wording.js';

export const becomeCopy: Wording = {
  pattern: clause('(.+) becomes? a copy of ((?:another )?target .+?)( until end of turn)?'),
  read([who = '', what, untilEndOfTurn], text) {
    // "Each other creature" is other than the model, which has to be read first.
    const early = /^each other /i.test(who) ? objects(text, what) : undefined;
    const copies = objects(text, who);
    const models = early ?? objects(text, what);
    if (!copies || !models || what?.includes(' card')) return undefined;
    return (run) => {
      const [model] = permanents(run, models);
      if (!model) return false;
      const pieces = permanents(run, copies);
      const terms = untilEndOfTurn ? { untilEndOfTurn: true } : {};
      copyChosenSize(run.game, pieces, model, terms);
      becomeCopies(run.game, pieces, model, terms);
      return true;
    };
  },
};

/** Two sentences, where the first is about the model: it is copied as it was before that. */
const OF_THAT = "([^.]*target [^.]+)\\. (?:you )?create a token that's a copy of (?:that creature|it)";

export const createCopy: Wording = {
  pattern: clause(`create a token that's a copy of ((?:another )?target .+|enchanted \\w+)|${OF_THAT}`),
  read([what, first], text) {
    if (`${what}${first}`.includes(' card')) return undefined;
    const before = first ? text.steps(first) : undefined;
    const models = first ? before && text.that : objects(text, what);
    // The copy effect says all that it is.
    const blank = tokenIdentity('0/0 creature');
    const keep = introduce(text);
    if (!models || !blank || (first && !models.isTarget)) return undefined;
    return (run) => {
      const { game, you } = run;
      const [model] = permanents(run, models);
      const tokens = keep(run, makeTokens(game, blank, you, model ? 1 : 0));
      if (model) becomeCopies(game, tokens, model, {});
      before?.(run);
      if (!model) return false;
      game.cite('tokens');
      enterFaceUp(game, tokens, you);
      notice(game, { on: 'created', pieces: tokens, by: you });
      return true;
    };
  },
};
