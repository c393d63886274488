import { enterFaceUp } from '../game/arrival.js';
import { becomeCopies } from '../game/copying.js';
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
      if (model) becomeCopies(run.game, permanents(run, copies), model, untilEndOfTurn ? { untilEndOfTurn: true } : {});
      return model !== undefined;
    };
  },
};

export const createCopy: Wording = {
  pattern: clause("create a token that's a copy of ((?:another )?target .+|enchanted \\w+)"),
  read([what], text) {
    const models = what?.includes(' card') ? undefined : objects(text, what);
    // The copy effect says all that it is.
    const blank = tokenIdentity('0/0 creature');
    const keep = introduce(text);
    if (!models || !blank) return undefined;
    return (run) => {
      const { game, you } = run;
      const [model] = permanents(run, models);
      if (!model) return false;
      const tokens = keep(run, makeTokens(game, blank, you, 1));
      becomeCopies(game, tokens, model, {});
      game.cite('tokens');
      enterFaceUp(game, tokens, you);
      notice(game, { on: 'created', pieces: tokens, by: you });
      return true;
    };
  },
};
