// How sure it is that some words of a sentence name a card. Many names are everyday words.

import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { findTerms, languageOf } from '../documents/linking/term-finder.js';
import { popularity } from '../names/popularity.js';
import { DENSE_SCRIPT } from '../text/words.js';
import { textOfCard } from './card-traits.js';
import { SMALL_WORDS } from './foreign-words.js';
import type { Library } from './library.js';
import type { StemmedName } from './name-words.js';
import { phraseOf, withoutAccents } from './phrases.js';
import { MEANINGS, type Sentence } from './sentence.js';
import { FILLERS } from './slang.js';
import { rarityOf, textOf } from './word-lists.js';

/** Words of the sentence that are words of a name too. */
export interface Run {
  readonly name: StemmedName;
  /** Whether the name is in the sentence's own language, and that is not English. */
  readonly isLocal: boolean;
  /** Where it starts in the name. */
  readonly from: number;
  readonly start: number;
  readonly end: number;
}

/** Before the card's fame, from 0 to 1, is added in the share that is given with each. */
const FITS = {
  wholeName: [0.85, 0.25],
  longWord: [0.75, 0.5],
  shortWord: [0.5, 1],
  /** Reanimate and Clone, which players also say for any card like them. */
  slangWord: [0.2, 0.3],
  legendsName: [0.7, 0.35],
  plainWord: [0.35, 0.5],
  unusualWords: [0.55, 0.7],
  laterWords: [0.35, 0.6],
  uncommonFirstWord: [-0.1, 0.55],
  ordinaryWords: [0.1, 0.7],
  firstWord: [0.3, 0.6],
  laterWord: [0.1, 0.7],
  foreignWord: [0.1, 0.4],
  nickname: [0.9, 0],
  uncommonNickname: [0.7, 0],
  ordinaryNickname: [0.4, 0],
  initials: [-0.1, 1],
} as const;

export type Fit = keyof typeof FITS;

/** An everyday word that the rulings happen to lack is seldom this long. */
const LONG_WORD = 8;
const SAMPLED_TEXTS = 12;
const MOST_SUPPORT = 0.35;
/** Rarities: a word's counts from the first, and their sum earns half of the most at the second. */
const [COMMON, HALF_SUPPORT] = [2, 3];

export class NameJudge {
  private readonly ordinary: readonly boolean[];
  private readonly locallyOrdinary: readonly boolean[];

  constructor(
    private readonly catalog: Catalog,
    private readonly library: Library,
    private readonly sentence: Sentence,
  ) {
    const { words, stems, language } = sentence;
    this.locallyOrdinary = words.map(
      (word) =>
        language !== 'en' &&
        (word.length <= 3 || SMALL_WORDS[language]?.has(withoutAccents(word)) || this.isTerm(word)),
    );
    this.ordinary = words.map((word, at) => {
      const stem = stems[at] ?? '';
      const isEnglish = FILLERS.has(word) || MEANINGS.has(stem) || library.vocabulary.isOrdinary(stem);
      return Boolean(this.locallyOrdinary[at]) || isEnglish || !/\p{L}{2}/u.test(word);
    });
  }

  hasUnusualWord(start: number, end: number, isLocal = false): boolean {
    return (isLocal ? this.locallyOrdinary : this.ordinary).slice(start, end).includes(false);
  }

  /** It may pass 1. People ask about cards that are played, and about those that needed rulings. */
  confidence(card: Card, fit: Fit | undefined): number {
    if (!fit) return 0;
    const fame = Math.min(1, popularity(card) + Math.min(this.catalog.rulingSet.ofCard(card).length, 5) / 25);
    return FITS[fit][0] + FITS[fit][1] * fame;
  }

  /** What a card gains where the rest of the sentence has rare words of its text: "skyclave" beside "illusion". */
  support(card: Card, start: number, end: number): number {
    const { words, stems } = this.sentence;
    const text = ` ${phraseOf(textOfCard(card))} `;
    let rarity = 0;
    for (const stem of new Set(stems.filter((_, at) => (at < start || at >= end) && !FILLERS.has(words[at] ?? '')))) {
      const said = [stem, ...(MEANINGS.get(stem)?.parts.flat() ?? [])].find((each) => text.includes(` ${each} `));
      if (said) rarity += Math.max(0, rarityOf(this.library.hits(said).length, this.library.entries.length) - COMMON);
    }
    return (MOST_SUPPORT * rarity) / (rarity + HALF_SUPPORT);
  }

  /** Undefined where the words are no name. */
  fitOf(run: Run): Fit | undefined {
    const { name, start, end } = run;
    if (DENSE_SCRIPT.test(this.sentence.words[start] ?? '')) return this.fitOfCharacters(run);
    if (end - start < name.stems.length) return this.fitOfPart(run);
    if (end - start > 1) return !run.isLocal && this.isEverydayPhrase(run) ? undefined : 'wholeName';
    const [word = '', stem = ''] = [this.sentence.words[start], this.sentence.stems[start]];
    if (this.hasUnusualWord(start, end, run.isLocal))
      return word.length >= LONG_WORD ? 'longWord' : run.isLocal ? 'plainWord' : 'shortWord';
    // A German compound starts with a term of the game without being one.
    if (this.locallyOrdinary[start])
      return word.length >= LONG_WORD && !this.library.vocabulary.isOrdinary(phraseOf(name.card.name))
        ? 'shortWord'
        : undefined;
    if (FILLERS.has(word)) return undefined;
    return this.library.vocabulary.isUncommon(stem) ? (MEANINGS.has(stem) ? 'slangWord' : 'plainWord') : undefined;
  }

  private fitOfPart(run: Run): Fit | undefined {
    const { name, isLocal, from, start, end } = run;
    const { words, stems, language } = this.sentence;
    const isCalled = from === 0 && name.calledBy > 0 && end - start >= name.calledBy;
    if (!isCalled && !isLocal && language !== 'en') return undefined;
    const isUnusual = this.hasUnusualWord(start, end, isLocal);
    const meant = words.slice(start, end).filter((word) => !FILLERS.has(word)).length;
    if (isUnusual && isCalled) return 'legendsName';
    if (isUnusual && meant > 1)
      return isLocal && end - start < 3 && this.locallyOrdinary.slice(start, end).includes(true)
        ? 'foreignWord'
        : from > 1 && !isLocal
          ? 'laterWords'
          : 'unusualWords';
    if (isUnusual)
      return isLocal
        ? 'foreignWord'
        : from === 0 || (from === 1 && name.stems[0] === 'the')
          ? 'firstWord'
          : 'laterWord';
    if (isLocal || meant === 0) return undefined;
    if (meant > 1) return this.isEverydayPhrase(run) ? undefined : 'ordinaryWords';
    const stem = stems[start] ?? '';
    if (from > 0 || language !== 'en' || !this.library.vocabulary.isUncommon(stem) || MEANINGS.has(stem))
      return undefined;
    return isCalled ? 'plainWord' : 'uncommonFirstWord';
  }

  /** Chinese, Japanese and Korean go by character. A legend's own name comes last there. */
  private fitOfCharacters({ name, from, start, end }: Run): Fit | undefined {
    const length = end - start;
    const isWhole = length === name.stems.length;
    if (isWhole && length >= 4) return 'wholeName';
    if (length < (isWhole ? 2 : 3) || (from > 0 && from + length < name.stems.length)) return undefined;
    const isTerm = this.isTerm(this.sentence.words.slice(start, end).join(''));
    if (isWhole) return length === 3 ? 'shortWord' : isTerm ? undefined : 'foreignWord';
    return isTerm ? undefined : name.card.typeLine.includes('Legendary') || length >= 4 ? 'firstWord' : 'foreignWord';
  }

  private isTerm(text: string): boolean {
    const lexicon = languageOf(this.sentence.language);
    return lexicon !== undefined && findTerms(text, lexicon).length > 0;
  }

  /** Whether rulings use these words mostly for something else than the card: "extra turn", but not "rest in peace". */
  private isEverydayPhrase({ name: { card }, start, end }: Run): boolean {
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
}
