// A question as words, with its language.

import { Analyzer, searchWordsOf } from '../text/analyzer.js';
import { primaryLanguage } from '../text/locale.js';
import { isWrittenAs } from '../text/script.js';
import { SMALL_WORDS } from './foreign-words.js';
import { type Phrase, phraseOf, withoutAccents } from './phrases.js';
import { FILLERS, SLANG, SYNONYMS } from './slang.js';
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
  /** As `NameWords` has them. */
  readonly nameStems: readonly string[];
}

export interface Meaning {
  /** For each thing that a phrase says, the ways that rulings say it. */
  readonly parts: readonly (readonly Phrase[])[];
  readonly isEveryday: boolean;
}

export const MEANINGS: ReadonlyMap<Phrase, Meaning> = new Map(
  [SLANG, SYNONYMS].flatMap((table) =>
    Object.entries(table).flatMap(([said, meant]) => {
      const parts = meant.split(' + ').map((ways) => ways.split(', ').map(phraseOf));
      return said.split(', ').map((each) => [phraseOf(each), { parts, isEveryday: table === SYNONYMS }] as const);
    }),
  ),
);

const LATIN_WORD = /^[a-z]+(?=(?:'s)?$)/;

/** By its script, or else by its small words. The reader's language wins a tie. */
function languageAsked(words: readonly string[], locale: string, isEnglish: (word: string) => boolean): string {
  const own = primaryLanguage(locale);
  const foreignLetters = words.join('').replace(/\p{sc=Latin}/gu, '');
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(foreignLetters)) return 'ja';
  const byScript = [own, 'ru', 'zh', 'ko'].find((language) => isWrittenAs(foreignLetters, language));
  if (byScript) return byScript;
  const votesFor = (language: string): number =>
    words.filter((word) => (language === 'en' ? FILLERS : SMALL_WORDS[language])?.has(withoutAccents(word))).length;
  const best = [own, 'en', ...Object.keys(SMALL_WORDS)].reduce((a, b) => (votesFor(b) > votesFor(a) ? b : a));
  return words.every(isEnglish) || (votesFor(best) < 2 && best !== own) ? 'en' : best;
}

/** `locale` is the reader's, who may well ask in English. */
export function readSentence(text: string, locale: string, vocabulary: Vocabulary): Sentence {
  // Analyzers of its own, so that what people ask does not pile up in a shared one.
  const english = new Analyzer('en');
  const typed = searchWordsOf(text);
  const isKnown = (word: string): boolean =>
    FILLERS.has(word) || MEANINGS.has(english.stem(word)) || vocabulary.has(english.stem(word));
  const language = languageAsked(
    typed,
    locale,
    (word) => FILLERS.has(word) || MEANINGS.has(english.stem(word)) || vocabulary.isOrdinary(english.stem(word)),
  );
  const words = typed.map((word) =>
    language === 'en' && !isKnown(word) ? word.replace(LATIN_WORD, (bare) => vocabulary.mend(bare) ?? bare) : word,
  );
  const stems = words.map((word) => english.stem(word));
  const local = language === 'en' ? english : new Analyzer(language);
  return {
    language,
    words,
    typed,
    stems,
    localStems: words.map((word) => local.stem(word)),
    nameStems: words.map((word) => local.stem(withoutAccents(word))),
  };
}
