// Puts the parts of a text's score together, and picks the answers. docs/questions.md explains the parts.

import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { derived } from '../runtime/remember.js';
import { type Counts, countOf, dice } from '../text/similarity.js';
import { scoreCards } from './card-scores.js';
import { textOfCard, traitsOf } from './card-traits.js';
import { cuesOf, phrasesAsked, scoreCues } from './cues.js';
import { withEchoes } from './echoes.js';
import { type Entry, isRule, type Library, type Scored, type Source } from './library.js';
import { type Phrase, phraseOf, runsOf, stemsOf } from './phrases.js';
import type { Question } from './question.js';
import type { Translated } from './translated.js';
import { WEIGHTS } from './weights.js';
import { scoreWords } from './word-scores.js';

/** A name that is less sure than this invokes no rules. */
const LIKELY = 0.5;
/** Wizards rewords one ruling for card after card. Two texts that are more alike than this say one thing. */
const REPEATS_FROM = 0.75;

const bestOf = (scored: Scored[], count: number): Scored[] =>
  scored.sort((a, b) => b.score - a.score || a.place - b.place).slice(0, count);

const phrasesOfCard = (card: Card): Set<Phrase> =>
  new Set([...Array.from(runsOf(stemsOf(textOfCard(card))), ([phrase]) => phrase), ...traitsOf(card).map(phraseOf)]);

/** What each text scores before any question. */
const priorsOf = derived(async (library: Library): Promise<Float32Array> => {
  const { places } = await cuesOf(library);
  return Float32Array.from(
    library.entries,
    ({ generality }, place) => WEIGHTS.generality * generality + (places.has(place) ? WEIGHTS.oftenAsked : 0),
  );
});

/** The best `count` of the texts that have any of the question's words. A function of its own, since it runs hot. */
function bestByWords(
  scores: Float32Array,
  priors: Float32Array,
  kept: number,
  penaltyAt: (place: number) => number,
  count: number,
): Scored[] {
  let best: Scored[] = [];
  let floor = Number.NEGATIVE_INFINITY;
  for (let place = 0; place < scores.length; place++) {
    const words = scores[place] as number;
    const most = words * kept + (priors[place] as number);
    if (words === 0 || most <= floor) continue;
    best.push({ place, score: most - penaltyAt(place) });
    if (best.length < 2 * count) continue;
    best = bestOf(best, count);
    floor = best.at(-1)?.score ?? floor;
  }
  return best;
}

/** The best `count`, the best first. */
export async function rank(
  catalog: Catalog,
  library: Library,
  read: Question,
  translated: Translated | undefined,
  count: number,
): Promise<Scored[]> {
  const likeliest = read.named
    .flatMap((readings) => readings.slice(0, 1))
    .filter(({ confidence }) => confidence >= LIKELY);
  const cards = likeliest.map(({ card }) => phrasesOfCard(card));
  const concepts = read.concepts.map((concept) =>
    cards[0]?.has(concept.said) ? { ...concept, weight: concept.weight * WEIGHTS.cardsOwnWord } : concept,
  );
  const question = { ...read, concepts };
  const { scores, shares } = await scoreWords(library, question, translated);
  const ofCards = await scoreCards(catalog, library, question);
  const asked = phrasesAsked(question);
  const ofCues = scoreCues(await cuesOf(library), { asked, shares, cards, library });
  const priors = await priorsOf(library);
  const penaltyAt = (place: number): number => {
    const { subject } = library.entries[place] as Entry;
    return subject && !asked.has(subject) && !cards.some((phrases) => phrases.has(subject)) ? WEIGHTS.otherSubject : 0;
  };

  const related = Array.from(new Set([...ofCards.keys(), ...ofCues.keys()]), (place) => {
    const bonus = (ofCards.get(place) ?? 0) + (ofCues.get(place) ?? -penaltyAt(place));
    return { place, score: (scores[place] as number) + (priors[place] as number) + bonus };
  });
  for (const { place } of related) scores[place] = 0;
  const kept = 1 - WEIGHTS.unrelated * Math.max(0, ...likeliest.map(({ confidence }) => confidence));
  const best = bestOf([...related, ...bestByWords(scores, priors, kept, penaltyAt, count)], count);
  return bestOf(withEchoes(best, ofCues, library), count);
}

/** One at a time, each the best once the earlier ones are allowed for: three texts should be three chances. */
export function* variedOrder(ranked: readonly Scored[], { entries, texts }: Library): Generator<Source> {
  const given: { words: Counts; origin: unknown }[] = [];
  const left = ranked.map((scored) => ({ ...scored, likeness: 0, comparedWith: 0 }));
  const worth = ({ score, likeness }: (typeof left)[number]): number => score - WEIGHTS.likeness * likeness;
  // A text's worth only ever falls, so only the one in front needs comparing.
  for (let next = left.shift(); next; next = left.shift()) {
    const { source } = entries[next.place] as Entry;
    const words = countOf(texts[next.place] ?? '');
    const origin = isRule(source) ? source.edition : source.rulings[0]?.card;
    for (const earlier of given.slice(next.comparedWith)) {
      next.likeness = Math.max(next.likeness, dice(words, earlier.words));
      if (origin === earlier.origin) next.score -= WEIGHTS.sameSource;
    }
    next.comparedWith = given.length;
    if (next.likeness > REPEATS_FROM) continue;
    const fallen = worth(next);
    const behind = left.findLastIndex((other) => worth(other) > fallen);
    if (behind >= 0) left.splice(behind + 1, 0, next);
    else {
      given.push({ words, origin });
      yield source;
    }
  }
}
