import { append } from '../../runtime/collections.js';
import { wordsOf } from '../../text/words.js';

export const lowerCaseWordsOf = (text: string): string[] => wordsOf(text.toLowerCase());

/** Pairs of neighbours: rulings share a small vocabulary, so single words say little. */
function featuresOf(text: string): Set<string> {
  const words = lowerCaseWordsOf(text);
  return new Set(['', ...words].map((word, index) => `${word} ${words[index] ?? ''}`));
}

/** Finds the texts that share the most wording with another, without reading them all. Texts are only added. */
export class WordIndex {
  private readonly ids: string[] = [];
  private readonly sizes: number[] = [];
  private readonly known = new Set<string>();
  private readonly postings = new Map<string, number[]>();

  has(id: string): boolean {
    return this.known.has(id);
  }

  add(id: string, text: string): void {
    if (this.known.has(id)) return;
    const features = featuresOf(text);
    for (const feature of features) append(this.postings, feature, this.ids.length);
    this.known.add(id);
    this.ids.push(id);
    this.sizes.push(features.size);
  }

  /** Best first. */
  nearest(text: string, limit: number, accept: (id: string) => boolean): string[] {
    const features = featuresOf(text);
    const shared = new Uint16Array(this.ids.length);
    for (const feature of features) {
      for (const position of this.postings.get(feature) ?? []) shared[position] = (shared[position] ?? 0) + 1;
    }
    const best: { id: string; overlap: number }[] = [];
    shared.forEach((count, position) => {
      const overlap = count / (features.size + (this.sizes[position] ?? 0));
      const id = this.ids[position] ?? '';
      if (overlap <= (best[limit - 1]?.overlap ?? 0) || !accept(id)) return;
      const place = best.findIndex((other) => other.overlap < overlap);
      best.splice(place < 0 ? best.length : place, 0, { id, overlap });
      best.length = Math.min(best.length, limit);
    });
    return best.map(({ id }) => id);
  }
}
