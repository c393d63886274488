// A question as words, with its language.

import { findTerms, languageOf, likeliestLanguage } from '../documents/linking/term-finder.js';
import { Analyzer, searchWordsOf } from '../text/analyzer.js';
import { primaryLanguage } from '../text/locale.js';
import { isWrittenAs } from '../text/script.js';
import { type Phrase, phraseOf } from './phrases.js';
import { FILLERS, SLANG } from './slang.js';
import type { Vocabulary } from './vocabulary.js';

export interface Sentence {
  /** As `primaryLanguage` gives it. */
  readonly language: string;
  /** In lower case. English ones have their typos mended. */
  readonly words: readonly string[];
  /** In step with `words`: as they were typed, their stems as English, and their stems in `language`. */
  readonly typed: readonly string[];
  readonly stems: readonly string[];
  readonly localStems: readonly string[];
}

/** For each thing that a phrase says, the ways that rulings say it. */
export const MEANINGS: ReadonlyMap<Phrase, readonly (readonly Phrase[])[]> = new Map(
  Object.entries(SLANG).flatMap(([said, meant]) => {
    const meanings = meant.split(' + ').map((ways) => ways.split(', ').map(phraseOf));
    return said.split(', ').map((each) => [phraseOf(each), meanings] as const);
  }),
);

/** With fewer of its words known as English, a question is taken for another language. */
const ENGLISH_SHARE = 0.6;
const LATIN_WORD = /^[a-z]+$/;

function languageAsked(text: string, locale: string, englishShare: number): string {
  const own = primaryLanguage(locale);
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return 'ja';
  const foreignLetters = text.replace(/\p{sc=Latin}/gu, '');
  const byScript = [own, 'ru', 'zh', 'ko'].find((language) => isWrittenAs(foreignLetters, language));
  if (byScript) return byScript;
  if (englishShare >= ENGLISH_SHARE) return 'en';
  const lexicon = languageOf(own);
  return own !== 'en' && (!lexicon || findTerms(text, lexicon).length > 0) ? own : likeliestLanguage(text);
}

/** `locale` is the reader's, who may well ask in English. */
export function readSentence(text: string, locale: string, vocabulary: Vocabulary): Sentence {
  // Analyzers of its own, so that what people ask does not pile up in a shared one.
  const english = new Analyzer('en');
  const typed = searchWordsOf(text);
  const isKnown = (word: string): boolean =>
    FILLERS.has(word) || MEANINGS.has(english.stem(word)) || vocabulary.has(english.stem(word));
  const lettered = typed.filter((word) => /\p{L}{2}/u.test(word));
  const language = languageAsked(
    text,
    locale,
    lettered.filter(isKnown).length / lettered.length || Number(lettered.length === 0),
  );
  const words = typed.map((word) =>
    language === 'en' && LATIN_WORD.test(word) && !isKnown(word) ? (vocabulary.mend(word) ?? word) : word,
  );
  const stems = words.map((word) => english.stem(word));
  const local = language === 'en' ? english : new Analyzer(language);
  return { language, words, typed, stems, localStems: words.map((word) => local.stem(word)) };
}
