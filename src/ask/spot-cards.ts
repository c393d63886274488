// Finds the cards that a sentence names, whole or in part.

import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { editDistance } from '../names/compare.js';
import { parseQuery } from '../names/key.js';
import { isInDecks } from '../names/named-card.js';
import { groupBy } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import { DENSE_SCRIPT } from '../text/words.js';
import type { Library } from './library.js';
import { type Fit, NameJudge, type Run } from './name-confidence.js';
import { type NameWords, nameWordsOf } from './name-words.js';
import { MEANINGS, type Sentence } from './sentence.js';
import { FILLERS } from './slang.js';

export interface Reading {
  readonly card: Card;
  /** From 0 to 1. */
  readonly confidence: number;
}

/** Some words of the sentence, and the cards that they may mean, the likeliest first. */
export interface Spot {
  readonly start: number;
  readonly end: number;
  readonly readings: readonly Reading[];
}

interface Find extends Reading {
  readonly fit: Fit | undefined;
  readonly start: number;
  readonly end: number;
}

const MIN_CONFIDENCE = 0.3;
/** A card that is less likely than the first by more than this is no rival. */
const RIVALS_WITHIN = 0.25;
const NICKNAME_FITS: ReadonlySet<Fit> = new Set(['nickname', 'uncommonNickname', 'ordinaryNickname']);
const MAX_CONSIDERED = 8;
const MAX_READINGS = 4;
const LONGEST_NICKNAME = 3;
const LONGEST_NAME = 8;
const LONGEST_MISTYPED = 4;
const MAX_TYPOS = 3;
/** "Ad naus" is Ad Nauseam. */
const SHORTEST_CLIPPING = 4;

/** The runs that start at one word. */
function* runsAt(
  start: number,
  names: NameWords,
  isLocal: boolean,
  sentence: Sentence,
  judge: NameJudge,
): Generator<Run> {
  const stems = isLocal ? sentence.nameStems : sentence.stems;
  const first = stems[start] ?? '';
  const isFiller = !isLocal && FILLERS.has(sentence.words[start] ?? '');
  const continues = (stem: string | undefined, at: number): boolean => {
    const typed = stems[at];
    if (stem === undefined || typed === undefined) return false;
    return (
      stem === typed ||
      (typed.length >= SHORTEST_CLIPPING && stem.startsWith(typed) && judge.hasUnusualWord(at, at + 1))
    );
  };
  for (const name of names.get(first) ?? []) {
    const from = name.stems.indexOf(first);
    if (
      from > 0 &&
      (isFiller || (name.stems[from - 1] === stems[start - 1] && !FILLERS.has(sentence.words[start - 1] ?? '')))
    )
      continue;
    let end = start + 1;
    while (continues(name.stems[from + end - start], end)) end++;
    if (end - start < name.stems.length) while (end > start && FILLERS.has(sentence.words[end - 1] ?? '')) end--;
    if (end > start) yield { name, isLocal, from, start, end };
  }
}

/** Nicknames, initials, names that were run together, and names in a third language. */
function* spellingsAt(
  start: number,
  catalog: Catalog,
  { vocabulary }: Library,
  sentence: Sentence,
  judge: NameJudge,
): Generator<[Card, Fit, end: number]> {
  const { names, cardNames } = catalog;
  const { typed, stems, language } = sentence;
  if (DENSE_SCRIPT.test(typed[start] ?? '') || FILLERS.has(typed[start] ?? '')) return;
  for (let end = start + 1; end <= Math.min(typed.length, start + LONGEST_NAME); end++) {
    const text = typed.slice(start, end).join(' ');
    const isUnusual = judge.hasUnusualWord(start, end);
    const isOneWord = end - start === 1;
    if (end - start <= LONGEST_NICKNAME) {
      const card =
        names.nicknamed(text) ?? (isUnusual ? names.nicknamed(text.replace(/(?:'?s|ed|ing)$/, '')) : undefined);
      if (card && (isUnusual || !isOneWord)) yield [card, 'nickname', end];
      else if (card && !MEANINGS.has(stems[start] ?? ''))
        yield [card, vocabulary.isUncommon(stems[start] ?? '') ? 'uncommonNickname' : 'ordinaryNickname', end];
    }
    if (!isUnusual) continue;
    const isNew = stems.slice(start, end).some((stem) => !vocabulary.has(stem) && !MEANINGS.has(stem));
    const { card, nameLocale } = names.exact(text);
    if (card && isInDecks(card)) {
      if (cardNames.nicknames.has(card) || (isNew && (nameLocale === 'en' || !isOneWord)))
        yield [card, 'nickname', end];
    } else if (isNew && isOneWord && language === 'en' && text.length >= 3) {
      const guess = names.find(text).card;
      if (guess) yield [guess, 'initials', end];
    }
  }
}

/** Whole names with a typo, which may have been mended into another word: "past in flaes" has no flats. */
function* typosAt(at: number, { names }: Catalog, { typed }: Sentence): Generator<[Card, start: number, end: number]> {
  for (let start = Math.max(0, at + 1 - LONGEST_MISTYPED); start <= at; start++)
    for (let end = at + 1; end <= Math.min(typed.length, start + LONGEST_MISTYPED); end++) {
      const words = typed.slice(start, end);
      if (words.length === 1 || FILLERS.has(typed[start] ?? '') || FILLERS.has(typed[end - 1] ?? '')) continue;
      const { key } = parseQuery(words.join(' '));
      const { card } = names.find(words.join(' '));
      if (card?.faces.some(({ name }) => editDistance(key, parseQuery(name).key, 1) <= 1)) yield [card, start, end];
    }
}

const surestFirst = (finds: readonly Find[]): Find[] => finds.toSorted((a, b) => b.confidence - a.confidence);

/** The finds are of the same words. */
function spotOf(finds: readonly Find[], judge: NameJudge): Spot {
  const sorted = surestFirst(
    surestFirst(finds)
      .slice(0, MAX_CONSIDERED)
      .map((find) => ({ ...find, confidence: find.confidence + judge.support(find.card, find.start, find.end) })),
  );
  const [best] = sorted as [Find];
  const readings: Reading[] = [];
  // "Bolt" is Lightning Bolt, however well a ruling of Bolt Bend fits.
  for (const { card, confidence } of best.fit && NICKNAME_FITS.has(best.fit) ? [best] : sorted) {
    if (readings.length === MAX_READINGS || confidence < best.confidence - RIVALS_WITHIN) break;
    // Past 1 the best is simply sure, and its rivals keep their distance from it.
    if (!readings.some((reading) => reading.card === card))
      readings.push({
        card,
        confidence: confidence - Math.max(0, best.confidence - 1) - (readings.length > 0 ? 0.05 : 0),
      });
  }
  return { start: best.start, end: best.end, readings };
}

/** Where two overlap, the longer and surer one takes the words. */
export async function spotCards(catalog: Catalog, library: Library, sentence: Sentence): Promise<Spot[]> {
  const english = await nameWordsOf(catalog, 'en');
  const local = sentence.language === 'en' ? undefined : await nameWordsOf(catalog, sentence.language);
  const judge = new NameJudge(catalog, library, sentence);
  const finds: Find[] = [];
  const add = (card: Card, fit: Fit | undefined, start: number, end: number): void => {
    const confidence = judge.confidence(card, fit);
    if (confidence >= MIN_CONFIDENCE) finds.push({ card, confidence, fit, start, end });
  };
  await forEachInSlices(sentence.words, (_, start) => {
    const runs = [
      ...runsAt(start, english, false, sentence, judge),
      ...(local ? runsAt(start, local, true, sentence, judge) : []),
    ];
    for (const run of runs) add(run.name.card, judge.fitOf(run), start, run.end);
    for (const [card, fit, end] of spellingsAt(start, catalog, library, sentence, judge)) add(card, fit, start, end);
  });
  const mended = sentence.words.flatMap((word, at) => (word === sentence.typed[at] ? [] : at));
  await forEachInSlices(mended.slice(0, MAX_TYPOS), (at) => {
    for (const [card, start, end] of typosAt(at, catalog, sentence)) add(card, 'wholeName', start, end);
  });
  const strengthOf = ({ start, end, readings }: Spot): number =>
    (readings[0]?.confidence ?? 0) * Math.sqrt(end - start);
  const spots: Spot[] = [];
  const byWords = groupBy(finds, ({ start, end }) => `${start}-${end}`);
  await forEachInSlices(byWords.values(), (rivals) => spots.push(spotOf(rivals, judge)));
  const taken: Spot[] = [];
  for (const spot of spots.sort((a, b) => strengthOf(b) - strengthOf(a)))
    if (taken.every(({ start, end }) => spot.end <= start || spot.start >= end)) taken.push(spot);
  return taken.sort((a, b) => a.start - b.start);
}
