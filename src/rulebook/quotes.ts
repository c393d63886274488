// Numbers move between editions, so code that means a particular rule quotes a few words that no other rule has.

import { derived } from '../runtime/remember.js';
import { foldPassage } from '../text/passage-text.js';
import type { Edition, Rule } from './edition.js';

const plainTextsOf = derived(({ rules }: Edition) => rules.map(({ text }) => foldPassage(text)));
const foundIn = derived((_: Edition) => new Map<string, Rule | undefined>());

/**
 * The one rule with these words, which are written with straight quotes, or the one that all the others repeat whole.
 * Else undefined.
 */
export function ruleQuoted(edition: Edition, quote: string): Rule | undefined {
  const found = foundIn(edition);
  if (!found.has(quote)) {
    const texts = plainTextsOf(edition);
    const having = texts.filter((text) => text.includes(quote));
    const [meant, twin] = having.filter((text) => having.every((other) => other.includes(text)));
    found.set(quote, meant && !twin ? edition.rules[texts.indexOf(meant)] : undefined);
  }
  return found.get(quote);
}
