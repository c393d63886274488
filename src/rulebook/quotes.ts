// Numbers move between editions, so code that means a particular rule quotes a few words that no other rule has.

import { derived } from '../runtime/remember.js';
import { foldPassage } from '../text/passage-text.js';
import type { Edition, Rule } from './edition.js';

const plainTextsOf = derived(({ rules }: Edition) => rules.map(({ text }) => foldPassage(text)));
const foundIn = derived((_: Edition) => new Map<string, Rule | undefined>());

/** The one rule with these words, which are written with straight quotes. Undefined if there is none, or several. */
export function ruleQuoted(edition: Edition, quote: string): Rule | undefined {
  const found = foundIn(edition);
  if (!found.has(quote)) {
    const texts = plainTextsOf(edition);
    const [rule, other] = edition.rules.filter((_, at) => texts[at]?.includes(quote));
    found.set(quote, other ? undefined : rule);
  }
  return found.get(quote);
}
