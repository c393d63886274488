import { compareText } from '../../runtime/collections.js';

/** A dated text under a key of the caller's. */
export interface DatedText {
  key: string;
  date: string;
  text: string;
}

export function asMatchable({ id, date, text }: { id: string; date: string; text: string }): DatedText {
  return { key: id, date, text };
}

export interface Candidate {
  left: DatedText;
  right: DatedText;
  score: number;
}

export interface Certainty {
  /** The least score of a pair. */
  floor: number;
  /** How far a pair must lead every rival for either of its ends. */
  margin: number;
}

const bestFirst = (a: Candidate, b: Candidate): number =>
  b.score - a.score || compareText(a.left.key, b.left.key) || compareText(a.right.key, b.right.key);

/** A one-to-one matching that grows in rounds, from the surest kind of evidence to the least sure. */
export class Pairing {
  readonly pairs = new Map<string, string>();
  readonly #taken = new Set<string>();

  isFree({ left, right }: Pick<Candidate, 'left' | 'right'>): boolean {
    return !this.pairs.has(left.key) && !this.#taken.has(right.key);
  }

  /**
   * Adds each candidate that is clearly the best for both of its ends. A repeat of the same text is no rival. Nor is
   * a pair whose other end went to a better match, unless it outscores the candidate: second best is not the answer
   * just because the best is taken.
   */
  addClearBest(candidates: Candidate[], { floor, margin }: Certainty): void {
    const ranked = candidates.filter(({ score }) => score > floor - margin).sort(bestFirst);
    for (const candidate of ranked) {
      if (candidate.score < floor) break;
      if (!this.isFree(candidate)) continue;
      const contested = ranked.some(
        (other) =>
          ((other.left === candidate.left && other.right.text !== candidate.right.text) ||
            (other.right === candidate.right && other.left.text !== candidate.left.text)) &&
          other.score > candidate.score - (this.isFree(other) ? margin : 0),
      );
      if (contested) continue;
      this.pairs.set(candidate.left.key, candidate.right.key);
      this.#taken.add(candidate.right.key);
    }
  }
}
