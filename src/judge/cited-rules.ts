import type { Rule } from '../rulebook/edition.js';
import { ruleQuoted } from '../rulebook/quotes.js';
import type { Rulebook } from '../rulebook/rulebook.js';
import type { RuleCitation } from '../rules/index.js';
import { CITED_WORDS } from './cited-words.js';

/** In another edition the same number may be another rule, so there the rule is found by its words, or not at all. */
export function citedRule(
  { editions, newest }: Rulebook,
  { number, edition }: Pick<RuleCitation, 'number' | 'edition'>,
): Rule | undefined {
  const named = editions.find(({ date }) => date === edition);
  const words = CITED_WORDS[number];
  return named ? named.rule(number) : newest && words ? ruleQuoted(newest, words) : undefined;
}
