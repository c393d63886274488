import { WordFit } from './compare.js';
import { compareKeys, type Key, lengthOf, parseQuery } from './key.js';
import { isExtra, type NamedCard } from './named-card.js';
import { Language, languageRanker } from './ranking.js';
import type { NameSearch } from './search.js';
import type { NameTable } from './table.js';

/** Far more than `find` may spend, as a request has one prefix but up to a thousand names. */
const SCAN_BUDGET = 100_000;
/** A Korean keyboard shows a lone jamo while the next syllable is being typed. */
const UNFINISHED_SYLLABLE = /(?<=.)[\u3131-\u318e]$/;

export interface CompletionOptions {
  locale?: string;
  limit: number;
  includeExtras?: boolean;
}

/** Names that start with the prefix, then names with words that do. Other languages only if the reader's have none. */
export function completeName(
  table: NameTable<NamedCard>,
  search: NameSearch,
  prefix: string,
  { locale, limit, includeExtras = false }: CompletionOptions,
): string[] {
  const query = parseQuery(prefix.replace(UNFINISHED_SYLLABLE, ''));
  if (lengthOf(query.key) === 0) return [];
  const languageOf = languageRanker(locale);
  const names = new Set<string>();

  const offer = (entries: number[]): void => {
    const ranked = entries.map((entry): { entry: number; rank: number; key: Key } => ({
      entry,
      rank: languageOf(table.name(entry).locale) * 2 + Number(table.isPart(entry)),
      key: search.keys.key(entry),
    }));
    for (const { entry } of ranked.sort((a, b) => a.rank - b.rank || compareKeys(a.key, b.key))) {
      if (names.size >= limit) return;
      names.add(table.name(entry).text);
    }
  };

  for (const wantsOthers of [false, true]) {
    const accept = (entry: number): boolean =>
      (languageOf(table.name(entry).locale) === Language.other) === wantsOthers &&
      (includeExtras || !isExtra(table.card(entry)));
    offer(search.startingWith(query.key, accept, SCAN_BUDGET));
    if (names.size < limit) {
      const { matches } = search.withWords(query, accept, SCAN_BUDGET);
      offer(matches.filter(({ fit }) => fit !== WordFit.reordered).map(({ entry }) => entry));
    }
    if (names.size > 0) break;
  }
  return [...names];
}
