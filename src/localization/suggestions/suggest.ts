import { unchangedShare } from '../../text/similarity.js';
import { maskNames, type NamedCard, swapNames } from './card-names.js';
import { lowerCaseWordsOf, type WordIndex } from './word-index.js';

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
  /** As it was before any name was swapped. */
  readonly approved: string;
  /** The share of words that need no change, from 0 to 1. */
  readonly score: number;
  readonly nameSwapped: boolean;
}

const minScore = 0.4;
const candidateCount = 40;
/** A swapped name may still need another case ending, so it never counts as a perfect match. */
const swappedScore = 0.99;

/** The translations of the passages nearest to this one, best first. */
export function suggest(
  passage: { readonly id: string; readonly english: string; readonly cards: readonly NamedCard[] },
  memory: Memory,
  limit: number,
): Suggestion[] {
  const wanted = maskNames(passage.english, passage.cards);
  const [plainWords, maskedWords] = [lowerCaseWordsOf(passage.english), lowerCaseWordsOf(wanted.text)];
  return memory.index
    .nearest(passage.english, candidateCount, (id) => id !== passage.id && memory.has(id))
    .map((passageId): Suggestion => {
      const { english, text, cards } = memory.entry(passageId);
      const other = maskNames(english, cards);
      const swappable = other.names.length > 0 && other.names.length === wanted.names.length;
      const swapped = (swappable && swapNames(text, memory.locale, other.names, wanted.names)) || text;
      const nameSwapped = swapped !== text;
      const score = nameSwapped
        ? Math.min(swappedScore, unchangedShare(maskedWords, lowerCaseWordsOf(other.text)))
        : unchangedShare(plainWords, lowerCaseWordsOf(english));
      return {
        passageId,
        english,
        text: swapped,
        approved: text,
        score: Math.floor(score * 100 + 1e-9) / 100,
        nameSwapped,
      };
    })
    .filter(({ score }) => score >= minScore)
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}
