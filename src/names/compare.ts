// How near a typed name is to one stored name.
import { endsWord, type Key, lengthOf, occursAt } from './key.js';

/**
 * Insertions, deletions, substitutions and swaps of neighbours that turn one key into the other, or `limit + 1` if
 * that takes more. It tries each edit at the first difference, which beats a table for limits of three or less.
 */
export function editDistance(a: Key, b: Key, limit: number, fromA = a.start, fromB = b.start): number {
  if (Math.abs(a.end - fromA - (b.end - fromB)) > limit) return limit + 1;
  let i = fromA;
  let j = fromB;
  while (i < a.end && j < b.end && a.units[i] === b.units[j]) {
    i++;
    j++;
  }
  if (i === a.end || j === b.end) return a.end - i + (b.end - j);
  if (limit === 0) return 1;
  const swapped = i + 1 < a.end && j + 1 < b.end && a.units[i] === b.units[j + 1] && a.units[i + 1] === b.units[j];
  const rest = Math.min(
    editDistance(a, b, limit - 1, i + 1, j + 1),
    editDistance(a, b, limit - 1, i + 1, j),
    editDistance(a, b, limit - 1, i, j + 1),
    swapped ? editDistance(a, b, limit - 1, i + 2, j + 2) : limit,
  );
  return 1 + rest;
}

/** How typed words are found in a name, best first. */
export const WordFit = { whole: 0, prefixes: 1, reordered: 2, none: 3 } as const;
export type WordFit = (typeof WordFit)[keyof typeof WordFit];

const MIN_MISTYPED_WORD = 5;

type WordTest = (word: Key, name: Key, at: number) => boolean;

const isWholeAt: WordTest = (word, name, at) => occursAt(word, name, at) && endsWord(name, at + lengthOf(word));

const isMistypedAt: WordTest = (word, name, at) => {
  const length = lengthOf(word);
  if (length < MIN_MISTYPED_WORD) return false;
  for (let end = at + length - 1; end <= Math.min(at + length + 1, name.end); end++) {
    if (endsWord(name, end) && editDistance(word, { ...name, start: at, end }, 1) <= 1) return true;
  }
  return false;
};

function findWord(word: Key, name: Key, from: number, test: WordTest): number {
  for (let at = from; at < name.end; at++) {
    if (name.wordStarts[at] === 1 && test(word, name, at)) return at;
  }
  return -1;
}

function fitsInOrder(words: readonly Key[], name: Key, test: WordTest, typos = 0): boolean {
  let from = name.start;
  let typosLeft = typos;
  for (const word of words) {
    let at = findWord(word, name, from, test);
    if (at < 0 && typosLeft-- > 0) at = findWord(word, name, from, isMistypedAt);
    if (at < 0) return false;
    from = at + Math.max(1, lengthOf(word) - 1);
  }
  return true;
}

function fitsInAnyOrder(words: readonly Key[], name: Key): boolean {
  const taken: number[] = [];
  for (const word of words) {
    let at = findWord(word, name, name.start, isWholeAt);
    while (taken.includes(at)) at = findWord(word, name, at + 1, isWholeAt);
    if (at < 0) return false;
    taken.push(at);
  }
  return true;
}

export function wordFit(words: readonly Key[], name: Key): WordFit {
  if (fitsInOrder(words, name, occursAt)) return fitsInOrder(words, name, isWholeAt) ? WordFit.whole : WordFit.prefixes;
  return words.length > 1 && fitsInAnyOrder(words, name) ? WordFit.reordered : WordFit.none;
}

/** Whether the words start words of the name, in order, but for one typo in one of them. */
export function fitsWithTypo(words: readonly Key[], name: Key): boolean {
  return fitsInOrder(words, name, occursAt, 1);
}
