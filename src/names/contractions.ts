// A name with letters left out of it: "goyf", "kgrip", "adnaus", "thoracle". Players shorten only the cards that they
// play a lot, and among all cards such loose fits would be mostly chance.
import { groupBy } from '../runtime/collections.js';
import { derived } from '../runtime/remember.js';
import { foldName } from './fold.js';
import type { NamedCard } from './named-card.js';
import type { NameTable } from './table.js';

const MAX_RANK = 3000;
const MIN_LETTERS = 3;
const MAX_LETTERS = 12;
/** A name's end stands for it from this many letters, or one fewer after some of its start. */
const MIN_ENDING = 4;
/** The least that a half of a compound has: blood-braid. */
const MIN_HALF = 3;

interface Played {
  readonly entry: number;
  readonly words: readonly string[];
  readonly letters: string;
}

const playedOf = derived((table: NameTable<NamedCard>) => {
  const played: Played[] = [];
  for (let entry = 0; table.isOwnName(entry) && table.playRank(entry) <= MAX_RANK; entry++) {
    const words = foldName(table.text(entry)).split(' ');
    played.push({ entry, words, letters: words.join('') });
  }
  return {
    byStart: groupBy(played, ({ letters }) => letters.charAt(0)),
    byEnd: groupBy(played, ({ letters }) => letters.slice(-MIN_ENDING)),
  };
});

/** The first word's start, with the last word's start or the name's end. */
function joinsBothEnds(typed: string, { words: [first = '', ...rest], letters }: Played): boolean {
  for (let cut = 1; typed[cut - 1] === first[cut - 1] && cut < typed.length - 1; cut++) {
    const tail = typed.slice(cut);
    if (rest.at(-1)?.startsWith(tail) || (tail.length >= MIN_ENDING - 1 && letters.endsWith(tail))) return true;
  }
  return false;
}

/** Initials, where the first word counts as two: "bbe". */
function isInitialsOfCompound(typed: string, { words: [first = '', ...rest] }: Played): boolean {
  const [, inner = '', ...others] = typed;
  return (
    others.length === rest.length &&
    rest.every((word, at) => word.charAt(0) === others[at]) &&
    first.slice(MIN_HALF, 1 - MIN_HALF).includes(inner)
  );
}

/** The entries of the much played cards whose English name could be shortened so. */
export function contractedTo(table: NameTable<NamedCard>, typed: string): number[] {
  if (typed.length < MIN_LETTERS || typed.length > MAX_LETTERS || !/^[a-z]+$/.test(typed)) return [];
  const { byStart, byEnd } = playedOf(table);
  return [
    ...(byStart.get(typed.charAt(0)) ?? []).filter(
      (name) => joinsBothEnds(typed, name) || isInitialsOfCompound(typed, name),
    ),
    ...(byEnd.get(typed.slice(-MIN_ENDING)) ?? []).filter(({ words }) => words.at(-1)?.slice(1).endsWith(typed)),
  ].map(({ entry }) => entry);
}
