import type { Reading } from './reading.js';
import type { Scorer } from './scorer.js';

const POSTINGS_READ = 5000;
const FOUND = 30;

/** Finds, among all English passages, the few that are worth scoring against a paragraph. */
export class PassageIndex<Passage extends { readonly reading: Reading }> {
  private readonly postings: number[][];
  private readonly sums: Float32Array;
  private readonly stakes: Float32Array;

  constructor(
    private readonly passages: readonly Passage[],
    private readonly scorer: Scorer,
  ) {
    this.postings = scorer.concepts.map(() => []);
    this.sums = new Float32Array(passages.length);
    this.stakes = Float32Array.from(passages, ({ reading }) => scorer.meaningOf(reading, 'english').stake);
    for (const [at, { reading }] of passages.entries())
      for (const concept of scorer.meaningOf(reading, 'english').concepts) this.postings[concept]?.push(at);
  }

  /** Those that share the most of its rarest concepts. */
  near(paragraph: Reading): Passage[] {
    const { concepts, stake } = this.scorer.meaningOf(paragraph, 'local');
    const sizeOf = (concept: number): number => this.postings[concept]?.length ?? 0;
    const touched: number[] = [];
    let read = 0;
    for (const concept of [...concepts].sort((a, b) => sizeOf(a) - sizeOf(b))) {
      if (read > POSTINGS_READ) break;
      const { weight = 0, precision = 0 } = this.scorer.concepts[concept] ?? {};
      for (const at of this.postings[concept] ?? []) {
        if (this.sums[at] === 0) touched.push(at);
        (this.sums[at] as number) += weight * precision;
      }
      read += sizeOf(concept);
    }
    const best: { at: number; share: number }[] = [];
    let least = 0;
    for (const at of touched) {
      const share = (this.sums[at] as number) / (stake + Math.max(stake, this.stakes[at] as number) + 1);
      this.sums[at] = 0;
      if (share <= least || best.push({ at, share }) < 2 * FOUND) continue;
      least = best.sort((a, b) => b.share - a.share).splice(FOUND)[0]?.share ?? 0;
    }
    return best.map(({ at }) => this.passages[at] as Passage);
  }
}
