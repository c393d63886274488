// Which rules a question's words, and the text of the cards that it names, are cues for.

import type { Edition, Rule } from '../rulebook/edition.js';
import { derived } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';
import { foldPassage } from '../text/passage-text.js';
import { type Phrase, phraseOf, runsOf } from './phrases.js';
import type { Concept, Question } from './question.js';
import { RULE_CUES } from './rule-cues.js';

interface Cue {
  readonly rules: readonly Rule[];
  readonly parts: readonly (readonly Phrase[])[];
}

export interface FiredCue {
  readonly rules: readonly Rule[];
  /** Those of the question's that it accounts for. */
  readonly concepts: ReadonlySet<Concept>;
  readonly parts: number;
  /** The phrases that cards' texts supplied. */
  readonly fromCards: readonly Phrase[];
}

export const cuesOf = derived(async (edition: Edition): Promise<readonly Cue[]> => {
  const texts = edition.rules.map(({ text }) => foldPassage(text));
  const cues: Cue[] = [];
  await forEachInSlices(RULE_CUES, ([quote, written]) => {
    const rules = edition.rules.filter((_, at) => texts[at]?.includes(quote));
    for (const cue of written.split('; '))
      cues.push({ rules, parts: cue.split(' + ').map((part) => part.split('|').map(phraseOf)) });
  });
  return cues;
});

/** Every phrase that the question has or means, with the concepts that give it. */
export function phrasesOf({ stems, concepts }: Question): Map<Phrase, Concept[]> {
  const phrases = new Map<Phrase, Concept[]>();
  const add = (phrase: Phrase, some: Concept[]): unknown =>
    phrases.set(phrase, [...(phrases.get(phrase) ?? []), ...some]);
  for (const [phrase, start, end] of runsOf(stems))
    add(
      phrase,
      concepts.filter((concept) => concept.start < end && concept.end > start),
    );
  for (const concept of concepts) for (const meaning of concept.meanings) add(meaning, [concept]);
  return phrases;
}

/** `cards` has the phrases of each named card's text. */
export function fireCues(
  cues: readonly Cue[],
  asked: ReadonlyMap<Phrase, readonly Concept[]>,
  cards: readonly ReadonlySet<Phrase>[],
): FiredCue[] {
  return cues.flatMap(({ rules, parts }) => {
    const concepts = new Set<Concept>();
    const fromCards: Phrase[] = [];
    const unused = new Set(cards);
    for (const part of parts) {
      const givers = part.flatMap((phrase) => (asked.has(phrase) ? [asked.get(phrase) ?? []] : []));
      // One word may mean several things, and still meets one part only.
      const giver = givers.find((some) => some.length === 0 || some.some((concept) => !concepts.has(concept)));
      if (giver) {
        for (const concept of giver) concepts.add(concept);
        continue;
      }
      const card = [...unused].find((phrases) => part.some((phrase) => phrases.has(phrase)));
      if (!card) return [];
      unused.delete(card);
      fromCards.push(part.find((phrase) => card.has(phrase)) ?? '');
    }
    return [{ rules, concepts, parts: parts.length, fromCards }];
  });
}
