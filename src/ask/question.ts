// What a question is about: the cards that it names, and its other words in the language of the rulings.

import type { Catalog } from '../catalog/catalog.js';
import { mentionsIn } from '../formats/chat.js';
import { forEachInSlices } from '../runtime/slices.js';
import { Analyzer, searchWordsOf } from '../text/analyzer.js';
import { DENSE_SCRIPT } from '../text/words.js';
import { englishWordsFor } from './foreign-words.js';
import type { Library } from './library.js';
import { LONGEST_PHRASE, type Phrase } from './phrases.js';
import { MEANINGS, readSentence, type Sentence } from './sentence.js';
import { FILLERS } from './slang.js';
import { type Reading, type Spot, spotCards } from './spot-cards.js';
import { WEIGHTS } from './weights.js';

/** One thing that a question says. */
export interface Concept {
  /** As it was typed. */
  readonly said: Phrase;
  /** That, and the other ways to say it. */
  readonly phrases: readonly Phrase[];
  /** Those of the others that are sure enough to meet a cue. */
  readonly cueWords: readonly Phrase[];
  readonly isEveryday: boolean;
  /** Less than 1 for words that may be a card's name, and for a part of what one word says. */
  readonly weight: number;
  /** Its words' places in `stems`. */
  readonly start: number;
  readonly end: number;
}

export interface Question {
  readonly language: string;
  /** For each name, the cards that it may mean. */
  readonly named: readonly (readonly Reading[])[];
  /** Names in brackets that are no card's. */
  readonly unknownNames: readonly string[];
  /** In English, with an empty one for each word of a name. */
  readonly stems: readonly string[];
  readonly concepts: readonly Concept[];
  /** In `language`, likewise. */
  readonly localStems: readonly string[];
}

/** From here, a name's words are not also looked for as words. */
export const SURE = 0.75;
const MAX_NAMES = 8;
const MAX_CONCEPTS = 40;

function conceptsIn(words: readonly string[], stems: readonly string[], weights: readonly number[]): Concept[] {
  const concepts = new Map<string, Concept>();
  for (let start = 0, end = 1; start < words.length; start = end++) {
    const phraseTo = (to: number): Phrase => stems.slice(start, to).join(' ');
    for (let to = Math.min(words.length, start + LONGEST_PHRASE); to > end; to--)
      if (MEANINGS.has(phraseTo(to))) end = to;
    const said = phraseTo(end);
    if (said === '' || (end - start === 1 && FILLERS.has(words[start] ?? ''))) continue;
    const { parts = [[]], isEveryday = false } = MEANINGS.get(said) ?? {};
    const weight = ((weights[start] ?? 1) * (isEveryday ? WEIGHTS.everydayWord : 1)) / Math.sqrt(parts.length);
    for (const meanings of parts)
      concepts.set(meanings.join() || said, {
        said,
        phrases: [...new Set([said, ...meanings])],
        cueWords: isEveryday ? meanings.slice(0, 1) : meanings,
        isEveryday,
        weight,
        start,
        end,
      });
  }
  return [...concepts.values()].slice(0, MAX_CONCEPTS);
}

function englishOf(
  catalog: Catalog,
  library: Library,
  sentence: Sentence,
  spots: readonly Spot[],
): Pick<Question, 'stems' | 'concepts' | 'localStems'> {
  const weights = sentence.words.map((_, at) => {
    const confidence = spots.find(({ start, end }) => at >= start && at < end)?.readings[0]?.confidence ?? 0;
    const stem = sentence.stems[at] ?? '';
    const isOnlyName = confidence > 0 && !MEANINGS.has(stem) && !library.vocabulary.isOrdinary(stem);
    return confidence >= SURE || (isOnlyName && sentence.language === 'en')
      ? 0
      : Math.min(1, 2 * (1 - confidence) - 0.3);
  });
  const outsideNames = (list: readonly string[]): string[] => list.map((each, at) => (weights[at] ? each : ''));
  const localStems = outsideNames(sentence.localStems);
  if (sentence.language === 'en')
    return { stems: localStems, localStems, concepts: conceptsIn(sentence.words, localStems, weights) };
  const rest = outsideNames(sentence.words);
  const text = rest.map((word) => (DENSE_SCRIPT.test(word) ? word : ` ${word} `)).join('');
  // Players mix English terms into any language.
  const borrowed = rest.filter((word, at) => {
    const stem = sentence.stems[at] ?? '';
    return (
      /[\d{]|^x$|^etb/.test(word) || (word.length > 4 && (MEANINGS.has(stem) || library.vocabulary.isOrdinary(stem)))
    );
  });
  const words = searchWordsOf([...englishWordsFor(catalog, text, sentence.language), ...borrowed].join(' '));
  const analyzer = new Analyzer('en');
  const stems = words.map((word) => analyzer.stem(word));
  return { stems, localStems, concepts: conceptsIn(words, stems, []) };
}

export async function readQuestion(
  catalog: Catalog,
  library: Library,
  text: string,
  locale: string,
): Promise<Question> {
  const named: (readonly Reading[])[] = [];
  const unknownNames: string[] = [];
  let rest = text;
  await forEachInSlices(mentionsIn(text), (name) => {
    const { status, card, candidates } = catalog.names.find(name, locale);
    if (card) named.push([{ card, confidence: 1 }]);
    else if (status === 'AMBIGUOUS')
      named.push(candidates.slice(0, 3).map((each, at) => ({ card: each, confidence: at === 0 ? SURE : 0.6 })));
    else unknownNames.push(name);
    // A keyword in brackets, such as [[morph]], is a word of the question.
    if (status !== 'NOT_FOUND')
      rest = rest.replace(/\[\[[^[\]]+\]\]/g, (mention) => (mention.includes(name) ? ' ' : mention));
  });
  const sentence = readSentence(rest, locale, library.vocabulary);
  const spots = await spotCards(catalog, library, sentence);
  return {
    language: sentence.language,
    named: [...named, ...spots.map(({ readings }) => readings)].slice(0, MAX_NAMES),
    unknownNames,
    ...englishOf(catalog, library, sentence, spots),
  };
}
