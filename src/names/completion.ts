import { WordFit } from './compare.js';
import type { Entries } from './entries.js';
import { compareKeys, lengthOf, parseQuery, type Query } from './key.js';
import { inOtherLayout } from './keyboards.js';
import { LookUp } from './look-up.js';
import { isExtra, type NamedCard } from './named-card.js';
import { Language, languageRanker } from './ranking.js';

/** Far more than `find` may spend, as a request has one prefix but up to a thousand names. */
const SCAN_BUDGET = 100_000;
const MIN_RETYPED_LENGTH = 4;
/** A Korean keyboard shows a lone jamo while the next syllable is being typed. */
const UNFINISHED_SYLLABLE = /(?<=.)[\u3131-\u318e]$/;

export interface CompletionOptions {
  locale?: string;
  limit: number;
  includeExtras?: boolean;
}

function complete(entries: Entries<NamedCard>, query: Query, options: CompletionOptions): string[] {
  const { locale, limit, includeExtras = false } = options;
  if (lengthOf(query.key) === 0) return [];
  const languageOf = languageRanker(locale);
  const names = new Set<string>();

  const offer = (found: number[]): void => {
    const ranked = found.map((entry) => ({
      entry,
      language: languageOf(entries.locale(entry)),
      played: entries.playRank(entry),
    }));
    ranked.sort(
      (a, b) =>
        a.language - b.language || a.played - b.played || compareKeys(entries.key(a.entry), entries.key(b.entry)),
    );
    for (const { entry } of ranked) {
      if (names.size >= limit) return;
      const { text, nickname } = entries.name(entry);
      names.add(nickname ? entries.card(entry).name : text);
    }
  };

  for (const wantsOthers of [false, true]) {
    const accept = (entry: number): boolean =>
      (languageOf(entries.locale(entry)) === Language.other) === wantsOthers &&
      (includeExtras || !isExtra(entries.card(entry)));
    offer(entries.equalTo(query.key).filter(accept));
    const nicknamed = wantsOthers ? undefined : new LookUp(entries, locale).byNickname(query)?.card;
    if (nicknamed && names.size < limit) names.add(nicknamed.name);
    offer(entries.startingWith(query.key, accept, SCAN_BUDGET));
    if (names.size < limit) {
      const { matches } = entries.withWords(query, accept, SCAN_BUDGET);
      offer(matches.filter(({ fit }) => fit !== WordFit.reordered).map(({ entry }) => entry));
    }
    if (names.size > 0) break;
  }
  return [...names];
}

/**
 * A whole name or nickname, names that start with the prefix, then names with words that do. Other languages only if
 * the reader's have none, and the keyboard's other layout only if no language has.
 */
export function completeName(entries: Entries<NamedCard>, prefix: string, options: CompletionOptions): string[] {
  const names = complete(entries, parseQuery(prefix.replace(UNFINISHED_SYLLABLE, '')), options);
  const retyped = names.length === 0 && prefix.trim().length >= MIN_RETYPED_LENGTH && inOtherLayout(prefix);
  return retyped ? complete(entries, parseQuery(retyped), options) : names;
}
