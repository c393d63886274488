// What the cards that a question names add to the texts that bear on them.

import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { keywordRulesOf } from '../rulebook/keywords.js';
import { forEachInSlices } from '../runtime/slices.js';
import type { Words } from '../text/text-index.js';
import { textOfCard, traitsOf } from './card-traits.js';
import type { Library, Source } from './library.js';
import { phraseOf, stemsOf } from './phrases.js';
import type { Concept, Question } from './question.js';
import type { Reading } from './spot-cards.js';
import { WEIGHTS } from './weights.js';
import { rarityOf, textOf } from './word-lists.js';
import { strengthOf, TYPICAL_LENGTH } from './word-scores.js';

/** By place in the library. */
export type Bonuses = Map<number, number>;

const MAX_MENTIONS = 200;
/** Words in common that weigh this much earn half of `otherCardsTraits`: about two rare ones. */
const HALF_SHARED = 50;

function placesMentioning({ faces }: Card, library: Library): number[] {
  return faces.flatMap(({ name }) => {
    const curly = name.replaceAll("'", '’');
    return Array.from(library.hits(phraseOf(name)).subarray(0, MAX_MENTIONS), textOf).filter((place) => {
      const text = library.entries[place]?.source.text;
      return text?.includes(name) || text?.includes(curly);
    });
  });
}

/** For each of a card's rulings, from 0 to 1. */
function distinguishingShares(texts: readonly Words[], concepts: readonly Concept[], library: Library): number[] {
  const shares = texts.map(() => 0);
  for (const concept of concepts) {
    const wordings = concept.phrases.map((phrase) => ({
      words: library.encode(phrase),
      strength: strengthOf(concept, phrase),
    }));
    const matches = texts.map((text) =>
      Math.max(...wordings.map(({ words, strength }) => (text.includes(words) ? strength : 0))),
    );
    const count = matches.filter(Boolean).length;
    const rarity = count && Math.log(1 + texts.length / count) / Math.log(1 + texts.length);
    for (const [at, match] of matches.entries())
      (shares[at] as number) += (match * rarity * concept.weight) / concepts.length;
  }
  return shares;
}

/** One card's rulings speak of another by what it is: "a triggered ability", "a creature that enters with counters". */
function traitShares(texts: readonly Words[], other: Card, library: Library): number[] {
  const phrases = new Set([...[...traitsOf(other), ...other.keywords].map(phraseOf), ...stemsOf(textOfCard(other))]);
  const weighed = Array.from(phrases, (phrase) => ({
    words: library.encode(phrase),
    weight: rarityOf(library.hits(phrase).length, library.entries.length) ** 2 * (phrase.includes(' ') ? 2 : 1),
  }));
  return texts.map((text) => {
    const shared = weighed.reduce((sum, { words, weight }) => sum + (text.includes(words) ? weight : 0), 0);
    return shared / (shared + HALF_SHARED);
  });
}

function scoreCard(
  catalog: Catalog,
  library: Library,
  { concepts }: Question,
  card: Card,
  others: readonly Reading[],
): Bonuses {
  const placesOf = (sources: readonly Source[]): number[] => [
    ...new Set(sources.flatMap((source) => library.placeOf.get(source) ?? [])),
  ];
  const bonuses: Bonuses = new Map();
  for (const place of placesMentioning(card, library)) bonuses.set(place, WEIGHTS.mentionsCard);
  for (const { rule } of keywordRulesOf(catalog.rulebook.newest, card.keywords))
    for (const place of placesOf([rule, ...rule.children])) bonuses.set(place, WEIGHTS.cardKeyword);

  const own = placesOf(catalog.rulingSet.ofCard(card).map(({ passage }) => passage));
  const texts = own.map((place) => library.texts[place] ?? '');
  const distinguishing = distinguishingShares(texts, concepts, library);
  const ofOthers = others.map(({ card: other, confidence }) => ({
    confidence,
    mentioning: placesMentioning(other, library),
    traits: traitShares(texts, other, library),
  }));
  for (const [at, place] of own.entries()) {
    // It is about this card, so it loses nothing for holding of no other.
    const particularity = 1 - (library.entries[place]?.generality ?? 0);
    let bonus = WEIGHTS.ownRuling + (WEIGHTS.generality + WEIGHTS.particularRuling) * particularity;
    bonus += WEIGHTS.distinguishingWords * (distinguishing[at] ?? 0);
    bonus -= WEIGHTS.longRuling * Math.log2((library.lengths[place] || TYPICAL_LENGTH) / TYPICAL_LENGTH);
    for (const { confidence, mentioning, traits } of ofOthers)
      bonus +=
        confidence *
        (mentioning.includes(place)
          ? WEIGHTS.mentionsOtherCard + WEIGHTS.otherCardsTraits
          : WEIGHTS.otherCardsTraits * (traits[at] ?? 0));
    bonuses.set(place, bonus);
  }
  return bonuses;
}

export async function scoreCards(catalog: Catalog, library: Library, question: Question): Promise<Bonuses> {
  const bonuses: Bonuses = new Map();
  const readings = question.named.flatMap((rivals) => rivals.map((reading) => ({ ...reading, rivals })));
  await forEachInSlices(readings, ({ card, confidence, rivals }) => {
    const others = question.named
      .flatMap((each) => (each === rivals ? [] : each.slice(0, 1)))
      .filter((other) => other.card !== card);
    for (const [place, bonus] of scoreCard(catalog, library, question, card, others))
      bonuses.set(place, Math.max(bonus * confidence, bonuses.get(place) ?? 0));
  });
  return bonuses;
}
