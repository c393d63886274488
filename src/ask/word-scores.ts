// How much of a question's words each text has.

import { forEachInSlices } from '../runtime/slices.js';
import type { Library } from './library.js';
import type { Concept, Question } from './question.js';
import type { Translated } from './translated.js';
import { WEIGHTS } from './weights.js';
import { countOf, type Hits, rarityOf, textOf } from './word-lists.js';

/** Of a text, in words. */
export const TYPICAL_LENGTH = 45;

/** One way to say a thing. */
export interface Wording {
  readonly hits: Hits;
  readonly weight: number;
}

export interface WordScores {
  /** By place in the library. */
  readonly scores: Float32Array;
  /** Each concept's share of the question. */
  readonly shares: ReadonlyMap<Concept, number>;
}

/** As a share of what the wording as typed would count. */
export const strengthOf = ({ said, isEveryday }: Concept, phrase: string): number =>
  phrase === said ? 1 : isEveryday ? WEIGHTS.synonym : WEIGHTS.meaning;

/** Of several wordings of one thing, a text scores for its best. `best` is room to work in, and is left empty. */
function addBest(scores: Float32Array, best: Float32Array, wordings: readonly Wording[], lengths: Uint16Array): void {
  const { saturation, length } = WEIGHTS;
  const [leastDamping, dampingByWord] = [saturation * (1 - length), (saturation * length) / TYPICAL_LENGTH];
  for (const { hits, weight } of wordings) {
    const most = weight * (1 + saturation);
    for (let at = 0; at < hits.length; at++) {
      const hit = hits[at] as number;
      const place = textOf(hit);
      const count = countOf(hit);
      const score = (most * count) / (count + leastDamping + dampingByWord * (lengths[place] as number));
      const gain = score - (best[place] as number);
      if (gain <= 0) continue;
      (scores[place] as number) += gain;
      best[place] = score;
    }
  }
  best.fill(0);
}

/** A concept weighs between its rarest wording and all its wordings together, and no wording counts for more. */
function weigh(concept: Concept, library: Library): { wordings: Wording[]; weight: number } {
  const among = library.entries.length;
  const wordings = concept.phrases.map((phrase) => {
    const hits = library.hits(phrase);
    return { hits, weight: concept.weight * strengthOf(concept, phrase) * rarityOf(hits.length, among) };
  });
  const together =
    concept.weight *
    rarityOf(
      wordings.reduce((sum, { hits }) => sum + hits.length, 0),
      among,
    );
  const weight = (together + Math.max(...wordings.map((wording) => wording.weight))) / 2;
  return { weight, wordings: wordings.map((wording) => ({ ...wording, weight: Math.min(wording.weight, weight) })) };
}

export async function scoreWords(
  library: Library,
  { concepts, stems, named }: Question,
  translated: Translated | undefined,
): Promise<WordScores> {
  const { length } = library.entries;
  const [scores, best] = [new Float32Array(length), new Float32Array(length)];
  const weighed: ReturnType<typeof weigh>[] = [];
  await forEachInSlices(concepts, (concept) => weighed.push(weigh(concept, library)));
  const padding = named.reduce((sum, [first]) => sum + WEIGHTS.namePadding * (first?.confidence ?? 0), WEIGHTS.padding);
  const total = weighed.reduce((sum, { weight }) => sum + weight, padding);
  await forEachInSlices(concepts, ({ start, end }, at) => {
    const wordings = weighed[at]?.wordings.map(({ hits, weight }) => ({ hits, weight: weight / total })) ?? [];
    addBest(scores, best, wordings, library.lengths);
    const before = concepts[at - 1];
    if (!before || start < before.end || start > before.end + 2) return;
    const hits = library.hits(stems.slice(before.start, end).join(' '));
    addBest(scores, best, [{ hits, weight: (WEIGHTS.pair * rarityOf(hits.length, length)) / total }], library.lengths);
  });

  if (translated) {
    const { hits: all, lengths, count } = translated;
    const sum = all.reduce((so, hits) => so + rarityOf(hits.length, count), WEIGHTS.padding);
    await forEachInSlices(all, (hits) =>
      addBest(scores, best, [{ hits, weight: (WEIGHTS.translated * rarityOf(hits.length, count)) / sum }], lengths),
    );
  }
  return { scores, shares: new Map(concepts.map((concept, at) => [concept, (weighed[at]?.weight ?? 0) / total])) };
}
