// Which rule of one edition became which of the next. Numbers move, so rules are paired by their text.

import { groupBy } from '../runtime/collections.js';
import { derived } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';
import { type DifferencePart, wordDifference } from '../text/difference.js';
import { foldPassage } from '../text/passage-text.js';
import { type Counts, countOf, sharedCount } from '../text/similarity.js';
import { foldedWordsOf } from '../text/words.js';
import { type Edition, isHeading, type Rule } from './edition.js';
import { withoutCitations } from './numbers.js';
import type { Rulebook } from './rulebook.js';

/** How alike two wordings must be, by Dice's coefficient: at the same place, under the same rule, and anywhere. */
const ALIKE_IN_PLACE = 0.4;
const ALIKE_AS_SIBLINGS = 0.55;
const ALIKE_ANYWHERE = 0.75;

export interface RuleChange {
  /** A rule that was both is REWORDED. */
  readonly kind: 'ADDED' | 'REWORDED' | 'RENUMBERED';
  readonly rule: Rule;
  readonly previous: Rule | undefined;
}

const keyOf = ({ text }: Rule): string => foldPassage(withoutCitations(text)).toLowerCase();
const wholeText = ({ text, examples }: Rule): string => foldPassage([text, ...examples].join('\n'));
const lastPart = ({ number }: Rule): string | undefined => /[a-z]+$|\d+$/.exec(number)?.[0];

class Pairing {
  /** From the new rule to the old. */
  readonly pairs = new Map<Rule, Rule>();
  private readonly taken = new Set<Rule>();
  private readonly wordsOf = derived((rule: Rule): { counts: Counts; size: number } => {
    const words = foldedWordsOf(withoutCitations(rule.text));
    return { counts: countOf(words), size: words.length };
  });

  pair(rule: Rule, old: Rule): void {
    if (this.pairs.has(rule) || this.taken.has(old)) return;
    this.pairs.set(rule, old);
    this.taken.add(old);
  }

  /** Pairs those that are still free, the most alike first. */
  async pairAlike(
    rules: readonly Rule[],
    olds: readonly Rule[],
    needed: (rule: Rule, old: Rule) => number,
  ): Promise<void> {
    const free = olds.filter((old) => !this.taken.has(old));
    const found: { rule: Rule; old: Rule; likeness: number }[] = [];
    await forEachInSlices(rules, (rule) => {
      if (this.pairs.has(rule)) return;
      for (const old of free) {
        const least = needed(rule, old);
        const likeness = this.likeness(rule, old, least);
        if (likeness >= least) found.push({ rule, old, likeness });
      }
    });
    for (const { rule, old } of found.sort((a, b) => b.likeness - a.likeness)) this.pair(rule, old);
  }

  private likeness(rule: Rule, old: Rule, least: number): number {
    const [a, b] = [this.wordsOf(rule), this.wordsOf(old)];
    const share = (shared: number): number => (2 * shared) / (a.size + b.size || 1);
    return share(Math.min(a.size, b.size)) < least ? 0 : share(sharedCount(a.counts, b.counts));
  }
}

async function pairEditions(edition: Edition, before: Edition): Promise<ReadonlyMap<Rule, Rule>> {
  const pairing = new Pairing();
  const olds = groupBy(before.rules, keyOf);
  await forEachInSlices(groupBy(edition.rules, keyOf), ([key, [rule, ...twins]]) => {
    const [old, ...oldTwins] = olds.get(key) ?? [];
    if (rule && old && twins.length + oldTwins.length === 0) pairing.pair(rule, old);
  });
  const amongSiblings = (rule: Rule, old: Rule): number =>
    lastPart(rule) === lastPart(old) ? ALIKE_IN_PLACE : isHeading(rule) ? ALIKE_ANYWHERE : ALIKE_AS_SIBLINGS;
  await pairing.pairAlike(edition.chapters, before.chapters, amongSiblings);
  // In the document's order, so that a rule is paired before its children are.
  for (const rule of edition.rules) {
    const old = pairing.pairs.get(rule);
    if (old && rule.children.length > 0) await pairing.pairAlike(rule.children, old.children, amongSiblings);
  }
  // Keywords are defined in the same words, so a new one must not pass for one that was dropped.
  const movable = edition.rules.filter((rule) => !isHeading(rule));
  await pairing.pairAlike(movable, before.rules, () => ALIKE_ANYWHERE);
  return pairing.pairs;
}

/** An edition belongs to one rulebook, so the one before it never changes. */
const pairingsOf = derived(({ editions }: Rulebook) =>
  derived(async (edition: Edition): Promise<ReadonlyMap<Rule, Rule> | undefined> => {
    const before = editions[editions.indexOf(edition) + 1];
    return before && pairEditions(edition, before);
  }),
);

/** The same rule in the loaded edition before its own, under whatever number. */
export async function previousOf(rulebook: Rulebook, rule: Rule): Promise<Rule | undefined> {
  return (await pairingsOf(rulebook)(rule.edition))?.get(rule);
}

/** What each loaded edition did to a rule, up to its own; the newest first. */
export async function changesOf(rulebook: Rulebook, rule: Rule): Promise<RuleChange[]> {
  if (rule.edition === rulebook.editions.at(-1)) return [];
  const previous = await previousOf(rulebook, rule);
  if (!previous) return [{ kind: 'ADDED', rule, previous }];
  const earlier = await changesOf(rulebook, previous);
  if (wholeText(rule) !== wholeText(previous)) return [{ kind: 'REWORDED', rule, previous }, ...earlier];
  return rule.number === previous.number ? earlier : [{ kind: 'RENUMBERED', rule, previous }, ...earlier];
}

/** Word by word, in English, with the examples. */
export function differenceOf({ rule, previous }: RuleChange): DifferencePart[] {
  const shown = ({ text, examples }: Rule): string => [text, ...examples].join('\nExample: ');
  return wordDifference(previous ? shown(previous) : '', shown(rule));
}
