// Reads how much or how many.
import { tally } from '../../game/counting.js';
import { halt, needsInfo } from '../../game/outcome.js';
import { clamp } from '../../game/pieces.js';
import { parseCount } from '../../oracle/filter.js';
import { NUMBER, numberOf } from '../../oracle/words.js';
import type { Amount, Reading } from '../wording.js';
import { asLastKnown, it, SELF } from './pronouns.js';

/** A pattern for what `amount` reads. */
export const AMOUNT = `(${NUMBER}|X)`;

/** What follows "for each" or "the number of". */
export function counted(text: Reading, phrase: string): Amount | undefined {
  const [, kind, on] = /^(?:(\S+) )?counters? on (it|~)$/.exec(phrase) ?? [];
  if (on) {
    const noun = on === '~' ? SELF : it(text);
    return (
      noun &&
      ((run) =>
        asLastKnown(run, noun)
          .flatMap(({ counters }) => counters ?? [])
          .reduce((sum, each) => sum + (!kind || each.kind === kind ? each.count : 0), 0))
    );
  }
  const { that } = text;
  if (phrase === 'one they gained control of this way')
    return that && ((run) => that.pick(run).filter(({ controller }) => controller !== run.you).length);
  const what = parseCount(phrase);
  return (
    what &&
    ((run) => {
      const { sure, unsure } = tally(run.game, what, run.you, SELF.pick(run)[0]);
      return unsure[0] && what.zone !== 'BATTLEFIELD' ? halt(needsInfo(unsure[0], 'resolving')) : sure;
    })
  );
}

/** What follows "equal to" or "where X is". */
export function measured(text: Reading, phrase: string): Amount | undefined {
  if (phrase.startsWith('the number of ')) return counted(text, phrase.slice('the number of '.length));
  const noun =
    phrase === 'its power'
      ? it(text)
      : phrase === "~'s power"
        ? SELF
        : phrase === "that creature's power"
          ? text.that
          : undefined;
  return noun && ((run) => Math.max(asLastKnown(run, noun)[0]?.power ?? 0, 0));
}

/** A number or X, once for each of `each` where there is one. */
export function amount(text: Reading, word: string | undefined, each?: string): Amount | undefined {
  const times = each ? counted(text, each) : () => 1;
  const number = numberOf(word?.toLowerCase() || undefined);
  return times && ((run) => clamp((word === 'X' ? (run.x ?? 0) : number) * times(run)));
}
