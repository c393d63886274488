import { maskNames, type NamedCard, swapNames } from './card-names.js';
import { type WordIndex, wordsOf } from './word-index.js';

export interface MemoryEntry {
  readonly english: string;
  readonly text: string;
  readonly cards: readonly NamedCard[];
}

/** One locale's translated passages. The index may hold others too. */
export interface Memory {
  readonly locale: string;
  readonly index: WordIndex;
  has(passageId: string): boolean;
  entry(passageId: string): MemoryEntry;
}

export interface Suggestion {
  readonly passageId: string;
  readonly english: string;
  readonly text: string;
  /** The share of words that need no change, from 0 to 1. */
  readonly score: number;
  readonly nameSwapped: boolean;
}

const minScore = 0.4;
const candidateCount = 40;
/** A swapped name may still need another case ending, so it never counts as a perfect match. */
const swappedScore = 0.99;

function similarity(a: readonly string[], b: readonly string[]): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (const [i, word] of a.entries()) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min((row[j] ?? 0) + (word === b[j] ? 0 : 1), (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return 1 - (row[b.length] ?? 0) / Math.max(a.length, b.length, 1);
}

/** The translations of the passages nearest to this one, best first. */
export function suggest(
  passage: { readonly id: string; readonly english: string; readonly cards: readonly NamedCard[] },
  memory: Memory,
  limit: number,
): Suggestion[] {
  const wanted = maskNames(passage.english, passage.cards);
  const [plainWords, maskedWords] = [wordsOf(passage.english), wordsOf(wanted.text)];
  return memory.index
    .nearest(passage.english, candidateCount, (id) => id !== passage.id && memory.has(id))
    .map((passageId): Suggestion => {
      const { english, text, cards } = memory.entry(passageId);
      const other = maskNames(english, cards);
      const swappable = other.names.length > 0 && other.names.length === wanted.names.length;
      const swapped = (swappable && swapNames(text, memory.locale, other.names, wanted.names)) || text;
      const nameSwapped = swapped !== text;
      const score = nameSwapped
        ? Math.min(swappedScore, similarity(maskedWords, wordsOf(other.text)))
        : similarity(plainWords, wordsOf(english));
      return { passageId, english, text: swapped, score: Math.floor(score * 100 + 1e-9) / 100, nameSwapped };
    })
    .filter(({ score }) => score >= minScore)
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}
