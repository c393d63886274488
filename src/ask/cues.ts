// Which rules and rulings a question's words, and the text of the cards that it names, are cues for.

import { definingRule, ruleOfKeyword } from '../rulebook/keywords.js';
import { builtOnDemand } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';
import { foldPassage } from '../text/passage-text.js';
import { isRule, type Library } from './library.js';
import { type Phrase, phraseOf, runsOf } from './phrases.js';
import type { Concept, Question } from './question.js';
import { RULE_CUES } from './rule-cues.js';
import { RULING_CUES } from './ruling-cues.js';
import { WEIGHTS } from './weights.js';
import { rarityOf } from './word-lists.js';

interface Cue {
  /** In the library. */
  readonly places: readonly number[];
  readonly parts: readonly (readonly Phrase[])[];
}

export interface Cues {
  readonly all: readonly Cue[];
  readonly places: ReadonlySet<number>;
  /** By a term of the glossary, the rule that defines it. */
  readonly definitions: ReadonlyMap<Phrase, number>;
}

/** The phrases that a question has or means, with the concepts that give each. */
export type Asked = ReadonlyMap<Phrase, readonly Concept[]>;

/** Nearly every card says "creature" or "target", which is then no cue. */
const MIN_RARITY_FROM_CARD = 2.5;
/** A term that is less of a question than this, or that stands beside a card, is not what it asks about. */
const MIN_DEFINED_SHARE = 0.3;

function definitionsIn({ edition, placeOf }: Library): Map<Phrase, number> {
  const definitions = new Map<Phrase, number>();
  for (const { term, text } of edition?.terms ?? []) {
    const cited = edition && (ruleOfKeyword(edition, term) ?? edition.citedIn(text)[0]);
    const defining = cited && definingRule(cited);
    const place = defining && placeOf.get(defining);
    if (place !== undefined) definitions.set(phraseOf(term.replace(/[,(].*/, '')), place);
  }
  return definitions;
}

export const cuesOf = builtOnDemand(async (library: Library): Promise<Cues> => {
  const { entries } = library;
  const rules: { place: number; text: string }[] = [];
  const shared: { place: number; text: string; count: number }[] = [];
  await forEachInSlices(entries, ({ source }, place) => {
    if (isRule(source)) rules.push({ place, text: foldPassage(source.text) });
    else if (source.rulings.length > 1) shared.push({ place, text: source.text, count: source.rulings.length });
  });
  shared.sort((a, b) => b.count - a.count);
  const all: Cue[] = [];
  const add = (found: readonly { place: number }[], written: string): void => {
    for (const cue of found.length > 0 ? written.split('; ') : [])
      all.push({
        places: found.map(({ place }) => place),
        parts: cue.split(' + ').map((part) => part.split('|').map(phraseOf)),
      });
  };
  await forEachInSlices(RULE_CUES, ([quote, cues]) =>
    add(
      rules.filter(({ text }) => text.includes(quote)),
      cues,
    ),
  );
  await forEachInSlices(RULING_CUES, ([quote, cues]) =>
    add(shared.filter(({ text }) => text.includes(quote)).slice(0, 1), cues),
  );
  return { all, places: new Set(all.flatMap(({ places }) => places)), definitions: definitionsIn(library) };
});

export function phrasesAsked({ stems, concepts }: Question): Asked {
  const asked = new Map<Phrase, Concept[]>();
  const add = (phrase: Phrase, givers: Concept[]): unknown =>
    asked.set(phrase, [...(asked.get(phrase) ?? []), ...givers]);
  for (const [phrase, start, end] of runsOf(stems))
    add(
      phrase,
      concepts.filter((concept) => concept.start < end && concept.end > start),
    );
  // An everyday word's further synonyms are too loose for a cue.
  for (const concept of concepts) for (const phrase of concept.cueWords) add(phrase, [concept]);
  return asked;
}

interface Evidence {
  readonly asked: Asked;
  readonly shares: ReadonlyMap<Concept, number>;
  /** The phrases of each named card's text. */
  readonly cards: readonly ReadonlySet<Phrase>[];
  readonly library: Library;
}

/** 0 for a cue that lacks a part. */
function scoreOf({ parts }: Cue, { asked, shares, cards, library }: Evidence): number {
  const used = new Set<Concept | ReadonlySet<Phrase>>();
  let score = WEIGHTS.cue + WEIGHTS.cuePart * (parts.length - 1);
  for (const part of parts) {
    // One word may mean several things, and still meets only one part.
    const said = part.find(
      (phrase) => asked.get(phrase)?.some((concept) => !used.has(concept)) || asked.get(phrase)?.length === 0,
    );
    if (said !== undefined) {
      for (const concept of asked.get(said) ?? []) {
        if (!used.has(concept)) score += WEIGHTS.cueCoverage * (shares.get(concept) ?? 0);
        used.add(concept);
      }
      continue;
    }
    const card = cards.find((phrases) => !used.has(phrases) && part.some((phrase) => phrases.has(phrase)));
    if (!card) return 0;
    const rarities = part.map((phrase) =>
      card.has(phrase) ? rarityOf(library.hits(phrase).length || 1, library.entries.length) : 0,
    );
    const rarity = Math.max(...rarities);
    if (rarity < MIN_RARITY_FROM_CARD) return 0;
    used.add(card);
    score += parts.length === 1 ? -WEIGHTS.cue / 2 : (WEIGHTS.cueFromCard * rarity) / WEIGHTS.rarestWord;
  }
  return score;
}

/** By place in the library. A text scores for its best cue. */
export function scoreCues({ all, definitions }: Cues, evidence: Evidence): Map<number, number> {
  const scores = new Map<number, number>();
  for (const [phrase, concepts] of evidence.asked) {
    const place = definitions.get(phrase);
    const share = [...new Set(concepts)].reduce((sum, concept) => sum + (evidence.shares.get(concept) ?? 0), 0);
    if (place !== undefined && share >= MIN_DEFINED_SHARE && evidence.cards.length === 0)
      scores.set(place, WEIGHTS.definition * share);
  }
  for (const cue of all) {
    const score = scoreOf(cue, evidence);
    if (score > 0) for (const place of cue.places) scores.set(place, Math.max(score, scores.get(place) ?? 0));
  }
  return scores;
}
