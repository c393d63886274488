// Finds the cards that a sentence names. Many names are everyday words, so each find says how sure it is.

import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { findTerms, languageOf } from '../documents/linking/term-finder.js';
import { isInDecks } from '../names/named-card.js';
import { popularity } from '../names/popularity.js';
import { groupBy } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import { DENSE_SCRIPT } from '../text/words.js';
import type { Library } from './library.js';
import { type NameWords, nameWordsOf, type StemmedName } from './name-words.js';
import { MEANINGS, type Sentence } from './sentence.js';
import { FILLERS } from './slang.js';
import { textOf } from './word-lists.js';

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
  readonly start: number;
  readonly end: number;
}

const MIN_CONFIDENCE = 0.25;
const MAX_READINGS = 4;
const LONGEST_NICKNAME = 3;
const LONGEST_NAME = 8;
const SAMPLED_TEXTS = 12;

class Spotter {
  readonly finds: Find[] = [];

  constructor(
    private readonly catalog: Catalog,
    private readonly library: Library,
    private readonly sentence: Sentence,
  ) {}

  /** Runs of words that are a run of a name's words too. */
  byStems(names: NameWords, isLocal: boolean, start: number): void {
    const stems = isLocal ? this.sentence.localStems : this.sentence.stems;
    for (const name of names.get(stems[start] ?? '') ?? []) {
      const from = name.stems.indexOf(stems[start] ?? '');
      if (from > 0 && name.stems[from - 1] === stems[start - 1]) continue;
      let length = 1;
      while (from + length < name.stems.length && name.stems[from + length] === stems[start + length]) length++;
      if (length === name.stems.length) this.add(name.card, start, start + length, this.ofWhole(name, start, isLocal));
      else if (isLocal || this.sentence.language === 'en' || name.calledBy === length)
        this.addPart(name, from, start, length, isLocal);
    }
  }

  /** Nicknames, initials, names that were run together, and names in a third language. */
  bySpelling(start: number): void {
    const { names } = this.catalog;
    const { typed, stems, language } = this.sentence;
    if (DENSE_SCRIPT.test(typed[start] ?? '') || FILLERS.has(typed[start] ?? '')) return;
    for (let end = start + 1; end <= Math.min(typed.length, start + LONGEST_NAME); end++) {
      const text = typed.slice(start, end).join(' ');
      const isUnusual = stems.slice(start, end).some((_, at) => !this.isOrdinary(start + at, false));
      const isNew = stems.slice(start, end).some((stem) => !this.library.vocabulary.has(stem) && !MEANINGS.has(stem));
      const nicknamed =
        end - start <= LONGEST_NICKNAME &&
        (names.nicknamed(text) ?? (isUnusual ? names.nicknamed(text.replace(/(?:'?s|ed|ing)$/, '')) : undefined));
      if (nicknamed)
        this.add(
          nicknamed,
          start,
          end,
          isUnusual || end - start > 1 ? 0.9 : MEANINGS.has(stems[start] ?? '') ? 0 : 0.35,
        );
      if (!isUnusual) continue;
      const { card, nameLocale } = names.exact(text);
      if (card && isInDecks(card)) {
        const isNickname = this.catalog.cardNames.nicknames.has(card);
        if (isNickname || (isNew && (nameLocale === 'en' || end - start > 1))) this.add(card, start, end, 0.85);
      } else if (isNew && end - start === 1 && language === 'en' && text.length >= 3) {
        const guess = names.find(text).card;
        if (guess) this.add(guess, start, end, this.fameOf(guess) - 0.1);
      }
    }
  }

  private add(card: Card, start: number, end: number, confidence: number): void {
    if (confidence >= MIN_CONFIDENCE) this.finds.push({ card, start, end, confidence: Math.min(confidence, 1) });
  }

  /** People ask about cards that are played, and about those that needed rulings. */
  private fameOf(card: Card): number {
    return Math.min(1, popularity(card) + Math.min(this.catalog.rulingSet.ofCard(card).length, 5) / 25);
  }

  private isOrdinary(at: number, isLocal: boolean): boolean {
    const { words, stems, language } = this.sentence;
    const [word = '', stem = ''] = [words[at], stems[at]];
    const lexicon = language === 'en' ? undefined : languageOf(language);
    if (lexicon && (word.length <= 3 || findTerms(word, lexicon).length > 0)) return true;
    if (isLocal) return false;
    return (
      FILLERS.has(word) || MEANINGS.has(stem) || !/\p{L}{2}/u.test(word) || this.library.vocabulary.isOrdinary(stem)
    );
  }

  /** Whether rulings use these words mostly for something else than the card: "extra turn", but not "rest in peace". */
  private isEverydayPhrase(card: Card, start: number, end: number): boolean {
    const { stems, words } = this.sentence;
    const phrase = stems.slice(start, end).join(' ');
    if (MEANINGS.has(phrase) || words.slice(start, end).every((word) => FILLERS.has(word))) return true;
    const sample = [...this.library.hits(phrase).subarray(0, SAMPLED_TEXTS)];
    const others = sample.filter((hit) => {
      const text = this.library.entries[textOf(hit)]?.source.text.replaceAll('’', "'");
      return !card.faces.some(({ name }) => text?.includes(name));
    });
    return others.length >= 2 && others.length > sample.length / 2;
  }

  private ofWhole({ card, stems: { length } }: StemmedName, start: number, isLocal: boolean): number {
    const fame = this.fameOf(card);
    const text = this.sentence.words.slice(start, start + length).join('');
    if (DENSE_SCRIPT.test(text)) {
      const lexicon = languageOf(this.sentence.language);
      const isTerm = lexicon && findTerms(text, lexicon).length > 0;
      return length >= 4 ? 0.9 + fame / 10 : length === 1 || (isTerm && length === 2) ? 0 : length / 5 + fame / 2 - 0.2;
    }
    if (length === 1)
      return this.isOrdinary(start, isLocal)
        ? MEANINGS.has(this.sentence.stems[start] ?? '')
          ? 0
          : fame - 0.3
        : 0.5 + fame;
    return !isLocal && this.isEverydayPhrase(card, start, start + length) ? 0 : 0.85 + fame / 4;
  }

  private addPart(name: StemmedName, from: number, start: number, matched: number, isLocal: boolean): void {
    const { words } = this.sentence;
    let [first, end] = [start, start + matched];
    while (end > first && FILLERS.has(words[end - 1] ?? '')) end--;
    while (first < end && FILLERS.has(words[first] ?? '')) first++;
    const length = end - first;
    if (length === 0) return;
    const opens = from === 0 || (from === 1 && name.stems[0] === 'the');
    const isCalled = from === 0 && name.calledBy > 0 && matched >= name.calledBy;
    if (DENSE_SCRIPT.test(words[first] ?? '')) {
      // A Chinese or Japanese legend's own name comes last.
      const isAtEdge = opens || from + matched === name.stems.length;
      const lexicon = languageOf(this.sentence.language);
      if (length >= 3 && isAtEdge && !(lexicon && findTerms(words.slice(first, end).join(''), lexicon).length > 0))
        this.add(name.card, first, end, length / name.stems.length / 2 + this.fameOf(name.card) / 2);
      return;
    }
    let unusual = 0;
    for (let at = first; at < end; at++) unusual += Number(!this.isOrdinary(at, isLocal));
    if (unusual === 0 && (length === 1 || isLocal || this.isEverydayPhrase(name.card, first, end))) return;
    const fit = isCalled ? 0.6 : length > 1 ? (unusual > 0 ? 0.55 : 0.1) : opens ? 0.2 : 0.05;
    this.add(name.card, first, end, Math.min(0.9, fit + this.fameOf(name.card) * (isLocal && !isCalled ? 0.4 : 0.7)));
  }
}

/** Where readings overlap, the longer and surer one takes the words. */
export async function spotCards(catalog: Catalog, library: Library, sentence: Sentence): Promise<Spot[]> {
  const { language, words } = sentence;
  const english = await nameWordsOf(catalog, 'en');
  const local = language === 'en' ? undefined : await nameWordsOf(catalog, language);
  const spotter = new Spotter(catalog, library, sentence);
  await forEachInSlices(words, (word, start) => {
    // Thousands of names have "of" or "the", and only a whole one may open with it.
    if (word !== 'of') spotter.byStems(english, false, start);
    if (local) spotter.byStems(local, true, start);
    spotter.bySpelling(start);
  });
  const strengthOf = ({ start, end, readings }: Spot): number =>
    (readings[0]?.confidence ?? 0) * Math.sqrt(end - start);
  const spots = [...groupBy(spotter.finds, ({ start, end }) => `${start}-${end}`).values()].map((finds): Spot => {
    const [best] = finds.sort((a, b) => b.confidence - a.confidence || popularity(b.card) - popularity(a.card)) as [
      Find,
    ];
    const rivals = finds.filter(({ card }, at) => finds.findIndex((find) => find.card === card) === at);
    const readings = rivals
      .filter(({ confidence }) => confidence > best.confidence - 0.2 && (best.confidence < 0.95 || confidence >= 0.95))
      .slice(0, MAX_READINGS)
      .map(({ card, confidence }, at) => ({ card, confidence: at === 0 ? confidence : confidence * 0.7 }));
    return { start: best.start, end: best.end, readings };
  });
  const taken: Spot[] = [];
  for (const spot of spots.sort((a, b) => strengthOf(b) - strengthOf(a)))
    if (taken.every(({ start, end }) => spot.end <= start || spot.start >= end)) taken.push(spot);
  return taken.sort((a, b) => a.start - b.start);
}
