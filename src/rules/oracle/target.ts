// Reads what a spell or a triggered ability may target.
import { type Filter, parseFilter } from './filter.js';

export interface TargetSpec {
  /** Undefined where the description was not read. */
  readonly filter: Filter | undefined;
  /** Every object that passes the filter fits the description. */
  readonly exact: boolean;
  /** A player could fit. */
  readonly players: boolean;
}

const UNREAD: TargetSpec = { filter: undefined, exact: false, players: true };

/** Undefined for a text that targets nothing. */
export function parseTarget(text: string): TargetSpec | undefined {
  const mentions = text.match(/\btargets?\b/gi)?.length ?? 0;
  if (mentions !== 1) return mentions === 0 ? undefined : UNREAD;
  if (/\bany target\b/i.test(text))
    return { filter: parseFilter('creature, planeswalker, or battle'), exact: false, players: true };
  const [, other = '', phrase = ''] = /\b(another |other )?target ([^.]+)/i.exec(text) ?? [];
  const words = phrase.split(' ').slice(0, 16);
  for (let length = words.length; length > 0; length--) {
    const filter = parseFilter(
      other +
        words
          .slice(0, length)
          .join(' ')
          .replace(/(?:,|'s)$/, ''),
    );
    if (!filter) continue;
    const next = words.slice(length).join(' ');
    const listGoesOn = /^(?:[\w-]+, )*(?:or|and\/or) /.test(next) || /\bcards?\b/.test(words[length] ?? '');
    return listGoesOn ? UNREAD : { filter, exact: /^(?:$|gets |face (?:up|down)$)/.test(next), players: false };
  }
  return UNREAD;
}
