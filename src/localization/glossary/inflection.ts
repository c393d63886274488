import { primaryLanguage } from '../../text/locale.js';
import { hasStemmer, stemmerOf } from '../../text/stemmer.js';

export interface Inflection {
  /** Two words are the same word when they have one of these in common. */
  formsOf(word: string): readonly string[];
}

/** Written without spaces, or with particles joined to the word: a term is found as a plain substring. */
const unspaced = new Set(['ja', 'zh', 'ko', 'th']);
const maxRememberedWords = 100_000;

/** Snowball keeps the vowel that Russian drops in other cases: оборотень, оборотня. */
const withoutFleetingVowel = (stem: string): string => stem.replace(/(?<=.{2}[^аеиоуыэюя])[ео](?=[кнцл]$)/u, '');

/** For a language with no stemmer: an ending is taken to be the last vowels, with at most one consonant after them. */
const withoutEnding = (word: string): string =>
  word.replace(/(?<=.{3})[aeiouyąęаеєиіїоуыэюяь]+(?:mi|ch|ми|[mwмвхй])?$/u, '');

function create(language: string): Inflection {
  const stemmer = stemmerOf(language) ?? { stem: withoutEnding };
  const remembered = new Map<string, readonly string[]>();
  return {
    formsOf(word) {
      let forms = remembered.get(word);
      if (forms) return forms;
      const plain = word.normalize('NFC').toLowerCase().replaceAll('ё', 'е').replaceAll('\u0301', '');
      const stem = stemmer.stem(plain);
      // The word itself counts too: a stemmer may cut a dictionary form shorter than its other cases.
      forms = [...new Set([plain, stem, language === 'ru' ? withoutFleetingVowel(stem) : stem])];
      if (remembered.size >= maxRememberedWords) remembered.clear();
      remembered.set(word, forms);
      return forms;
    },
  };
}

const inflections = new Map<string, Inflection>();

/** Undefined for a language whose words cannot be told apart by spaces. */
export function inflectionOf(locale: string): Inflection | undefined {
  const language = primaryLanguage(locale);
  if (unspaced.has(language)) return undefined;
  const key = hasStemmer(language) ? language : '';
  const inflection = inflections.get(key) ?? create(key);
  inflections.set(key, inflection);
  return inflection;
}
