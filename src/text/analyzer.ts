// Text to the words that full-text search compares.

import { primaryLanguage } from './locale.js';
import { foldPassage } from './passage-text.js';
import { type Stemmer, stemmerOf } from './stemmer.js';
import { wordsOf } from './words.js';

/** Words that a question has and its answer need not. "Up", "down" and "not" decide rulings, so they count. */
const FILLERS: Record<string, string> = {
  en: 'a an the of to in on at by for and is are be it its do does i my what how',
  ru: 'а в во и к на о об по с со у ли же бы я что как это',
};

/** Snowball cuts these elsewhere than the words that they are forms of. */
const ENGLISH_FORMS = new Map([
  ['sacrificed', 'sacrifice'],
  ['sacrificing', 'sacrifice'],
  ['added', 'add'],
  ['adding', 'add'],
]);

const LATIN_ACCENT = /(?<=\p{sc=Latin})\p{M}+/gu;
const MAX_STEMMED_LENGTH = 40;

/** In lower case, and not yet stemmed. */
export const searchWordsOf = (text: string): string[] =>
  wordsOf(foldPassage(text).normalize('NFKC').toLowerCase().replaceAll('ё', 'е'), 'search');

/** It remembers each word's stem, so keep one for an index, and no longer. */
export class Analyzer {
  private readonly stemmer: Stemmer | undefined;
  private readonly forms: ReadonlyMap<string, string> | undefined;
  private readonly stems = new Map<string, string>();
  private readonly fillers: ReadonlySet<string>;

  constructor(locale: string) {
    const language = primaryLanguage(locale);
    this.stemmer = stemmerOf(language);
    this.forms = language === 'en' ? ENGLISH_FORMS : undefined;
    this.fillers = new Set(this.words(FILLERS[language] ?? ''));
  }

  /** Stems, symbols such as {T} and +1/+1, and one word for each character of a script without spaces. */
  words(text: string): string[] {
    return searchWordsOf(text).map((word) => this.stem(word));
  }

  isFiller(word: string): boolean {
    return this.fillers.has(word);
  }

  /** Of one of `searchWordsOf`. */
  stem(word: string): string {
    let stem = this.stems.get(word);
    if (stem === undefined) {
      const isStemmed = word.length <= MAX_STEMMED_LENGTH && !word.startsWith('{');
      stem = (isStemmed && this.stemmer?.stem(this.forms?.get(word) ?? word)) || word;
      stem = stem.normalize('NFD').replace(LATIN_ACCENT, '').normalize();
      this.stems.set(word, stem);
    }
    return stem;
  }
}
