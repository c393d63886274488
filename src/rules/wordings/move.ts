// Exiling, and putting into a hand, a graveyard or a library.
import { effectOf } from '../game/effects.js';
import { putOnBottom, send } from '../game/zones.js';
import { BANISHED } from '../statics/return-from-exile.js';
import { objects } from './phrases/objects.js';
import { actors, forEachOf } from './phrases/players.js';
import { permanents, pick } from './phrases/pronouns.js';
import { clause, verb, type Wording } from './wording.js';

const OWNERS = "(?:your|its owner's|their owners?'s?)";

export const exile: Wording = {
  pattern: clause(`${verb('exile')} (.+)`),
  read([subject, s, what = ''], text) {
    const who = actors(text, subject, s);
    const noun = objects(
      text,
      what.replace(/^(.+) graveyard$/, (all, whose) =>
        / (?:from|in) /.test(all) ? all : `all cards from ${whose} graveyard`,
      ),
      !!s && !/graveyard/.test(what),
    );
    return (
      noun &&
      forEachOf(who, (run, player) => {
        const pieces = pick(run, noun, player).filter(({ zone }) => zone !== 'EXILE');
        send(run.game, pieces, 'EXILE');
        run.game.cite('changing-zones');
        // A source that has left and come back is a new object, which exiled nothing.
        const isSame = !run.sourceHasMoved || run.source.zone !== 'BATTLEFIELD';
        for (const piece of pieces) if (isSame && piece !== run.source) piece.exiledBy = run.source.id;
        return pieces.length > 0;
      })
    );
  },
};

export const exileUntilItLeaves: Wording = {
  pattern: clause('exile (.+) until ~ leaves the battlefield'),
  read([what = ''], text) {
    // What came from another zone would have to go back there.
    const noun = /\b(?:cards?|spells?|it|them)\b/.test(what) ? undefined : objects(text, what);
    return (
      noun &&
      ((run) => {
        const { game, source } = run;
        const pieces = run.sourceHasMoved || source.zone !== 'BATTLEFIELD' ? [] : permanents(run, noun);
        game.cite('changing-zones');
        if (pieces.length === 0) return false;
        send(game, pieces, 'EXILE');
        for (const piece of pieces) piece.exiledBy = source.id;
        game.effects.push(effectOf({ rule: BANISHED, source: source.id }, pieces));
        return true;
      })
    );
  },
};

export const putAway: Wording = {
  pattern: clause(
    `(return|put|shuffle) (.+?) (to|into|on top of|on the bottom of) ${OWNERS} (hand|graveyard|librar(?:y|ie))s?`,
  ),
  read([word = '', what, where, place = ''], text) {
    const noun = objects(text, what);
    const { that } = text;
    const to = place === 'hand' ? 'HAND' : place === 'graveyard' ? 'GRAVEYARD' : 'LIBRARY';
    const shuffles = word.toLowerCase() === 'shuffle';
    if (!noun || (to === 'LIBRARY' && !shuffles && !where?.startsWith('on'))) return undefined;
    if (that?.isTarget) text.thatPlayer ??= (run) => that.pick(run).map(({ owner }) => owner);
    return (run) => {
      const pieces = pick(run, noun).filter(({ zone }) => zone !== to || to === 'LIBRARY');
      send(run.game, pieces, to);
      run.game.cite('changing-zones');
      if (shuffles || where === 'on the bottom of') putOnBottom(run.game, pieces);
      if (shuffles) for (const { owner } of pieces) run.game.assume('notShuffled', { player: owner });
      return pieces.length > 0;
    };
  },
};
