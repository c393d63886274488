// What a spell or an ability may target.
import type { Zone } from '../table.js';
import { type Filter, parseFilter } from './filter.js';

/** One use of the word "target". */
export interface TargetSpec {
  /** Which objects fit. Undefined for none, or, unless `exact`, for a description that was not read. */
  readonly filter: Filter | undefined;
  /** Whatever passes the tests fits the description. */
  readonly exact: boolean;
  readonly players: 'any' | 'opponent' | undefined;
  readonly least: number | 'X';
  readonly most: number | 'X';
  /** "Another target": not one that was chosen before it. */
  readonly isDistinct?: boolean;
  /** Where its objects lie, if that is not the filter's one zone. */
  readonly zones?: readonly Zone[];
  /** It may be an ability too, and those have no ids. */
  readonly orAbility?: true;
}

export const ONE = { least: 1, most: 1 } as const;

export const ANY_TARGET: TargetSpec = {
  filter: parseFilter('creature, planeswalker, or battle'),
  exact: true,
  players: 'any',
  ...ONE,
};

const UNREAD: TargetSpec = {
  filter: undefined,
  exact: false,
  players: 'any',
  least: 0,
  most: Number.POSITIVE_INFINITY,
};

/** Words after which a target may be one of several, or not needed at all. */
const LOOSE =
  /(?:up to \w+|number of|\b(?:two|three|four|five|six|X|many))(?: other)? target|•|kicked|for each \w+, |[Ww]hen you do|"/i;

/** As much as can be told of a text whose instructions were not read. */
export function guessTargets(text: string): TargetSpec[] {
  const mentions = text.match(/\btargets?\b/gi)?.length ?? 0;
  if (mentions !== 1) return mentions === 0 ? [] : [UNREAD];
  const count = LOOSE.test(text) ? { least: UNREAD.least, most: UNREAD.most } : ONE;
  if (/\bany target\b/i.test(text)) return [{ ...ANY_TARGET, exact: false, ...count }];
  const [, other = '', phrase = ''] = /\b(another |other )?target ([^.]+)/i.exec(text) ?? [];
  const words = phrase.split(' ').slice(0, 16);
  for (let length = words.length; length > 0; length--) {
    const description = words.slice(0, length).join(' ');
    const filter = parseFilter(other + description.replace(/(?:,|'s)$/, ''));
    if (!filter) continue;
    const next = words.slice(length).join(' ');
    if (/^(?:[\w-]+, )*(?:or|and\/or) /.test(next) || /\bcards?\b/.test(words[length] ?? '')) break;
    return [{ filter, exact: /^(?:$|gets |face (?:up|down)$)/.test(next), players: undefined, ...count }];
  }
  return [UNREAD];
}
