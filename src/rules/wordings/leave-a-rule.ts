// What a text leaves behind as an effect's `rule`: a permission, a change of cost or a delayed trigger.
import { effectOf } from '../game/effects.js';
import type { Piece } from '../game/pieces.js';
import { NONE } from '../game/pieces.js';
import { capitalize } from '../oracle/words.js';
import { parseLaw } from '../statics/index.js';
import { it } from './phrases/pronouns.js';
import { clause, type Resolution, type Wording } from './wording.js';

export function leaveRule(
  { game, you, source }: Resolution,
  rule: string,
  pieces: readonly Piece[],
  untilEndOfTurn: boolean,
): true {
  game.effects.push(
    effectOf({ ...(untilEndOfTurn && { untilEndOfTurn }), rule, controller: you, source: source.id }, pieces),
  );
  game.record('CHANGED', pieces[0] ?? source, you, 'eventRule', { object: source, text: rule });
  game.cite('lasting-effect');
  return true;
}

export const mayPlayThatCard: Wording = {
  pattern: clause(
    '(until end of turn, )?you may (play|cast) (?:that card|those cards|it|them)( without paying its mana cost)?( this turn| until end of turn| for as long as it remains exiled)?',
  ),
  read([before, word, isFree, after = ''], { that }) {
    if (!that || !(before || after)) return undefined;
    return (run) => {
      const cards = that.pick(run).filter(({ zone }) => zone === 'EXILE' || zone === 'GRAVEYARD');
      return (
        cards.length > 0 && leaveRule(run, `You may ${word} that card${isFree}.`, cards, !after.includes('exiled'))
      );
    };
  },
};

export const ruleForTheTurn: Wording = {
  pattern: clause('until end of turn, ([^~]+)|([^~]+ this turn costs? [^~]+)'),
  read([first, second = '']) {
    const rule = `${capitalize(first || second)}.`;
    return parseLaw(rule) && ((run) => leaveRule(run, rule, NONE, true));
  },
};

const NEXT_END_STEP = 'at the beginning of the next end step';

export const delayedTrigger: Wording = {
  pattern: clause(
    `${NEXT_END_STEP}, ([^.]+)|((?:(?!, then | and )[^.])+) ${NEXT_END_STEP}|when (?:it|that creature) dies this turn, ([^.]+)`,
  ),
  read([after, before, onDeath], text) {
    const instruction = after || before || onDeath || '';
    const isLinked = Boolean(onDeath) || /\b(?:its?|that|them|those)\b/.test(instruction);
    const noun = it(text);
    // The rule keeps its objects, and neither a player nor a value of X.
    if (
      /~|\b(?:target|that player|X|this way|exiled)\b/i.test(instruction) ||
      (isLinked && !noun) ||
      !text.steps(instruction)
    )
      return undefined;
    const when = onDeath ? 'When it dies' : capitalize(NEXT_END_STEP);
    const rule = `${when}, ${instruction.charAt(0).toLowerCase()}${instruction.slice(1)}.`;
    return (run) => {
      const pieces = isLinked ? (noun?.pick(run) ?? NONE) : NONE;
      return (!isLinked || pieces.length > 0) && leaveRule(run, rule, pieces, Boolean(onDeath));
    };
  },
};
