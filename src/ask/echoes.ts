// A ruling that repeats a rule is as much of an answer as the rule, even in none of the question's words.

import type { Words } from '../text/text-index.js';
import { type Entry, isRule, type Library, type Scored } from './library.js';
import { WEIGHTS } from './weights.js';
import { rarityOf } from './word-lists.js';

const ECHOED_TEXTS = 3;

/** Each word's rarity, scaled so that a text's likeness to itself is 1. */
function profileOf(text: Words, library: Library): Map<string, number> {
  const words = [...new Set(text)];
  const rarities = words.map((word) => rarityOf(library.textsWith(word), library.entries.length));
  const size = Math.hypot(...rarities) || 1;
  return new Map(words.map((word, at) => [word, (rarities[at] as number) / size]));
}

function likeness(a: ReadonlyMap<string, number>, b: ReadonlyMap<string, number>): number {
  let sum = 0;
  for (const [word, weight] of a) sum += weight * (b.get(word) ?? 0);
  return sum;
}

/** `cued` has what each text scored for its cues, by place in the library. */
export function withEchoes(ranked: readonly Scored[], cued: ReadonlyMap<number, number>, library: Library): Scored[] {
  const profileAt = (place: number): Map<string, number> => profileOf(library.texts[place] ?? '', library);
  const echoed = [...cued]
    .sort(([, a], [, b]) => b - a)
    .slice(0, ECHOED_TEXTS)
    .map(([place, score]) => ({ place, score, profile: profileAt(place) }));
  return ranked.map(({ place, score }) => {
    if (echoed.length === 0 || isRule((library.entries[place] as Entry).source)) return { place, score };
    const profile = profileAt(place);
    const echoes = echoed.map((each) => (each.place === place ? 0 : each.score * likeness(profile, each.profile)));
    return { place, score: score + WEIGHTS.echo * Math.max(...echoes) };
  });
}
