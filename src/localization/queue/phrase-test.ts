import { wordsOf } from '../../text/words.js';
import { PhraseFinder } from '../glossary/phrase-finder.js';

const folded = (text: string): string => text.toLowerCase().replaceAll('ё', 'е').replaceAll('’', "'");

/** Whether a text has the phrase, in any letter case and inflected form. */
export function phraseTest(typed: string): (text: string, language: string) => boolean {
  const phrase = folded(typed);
  // Stemming a whole language is slow, and every form of a word starts with the same letters.
  const starts = wordsOf(phrase).map((word) => word.slice(0, Math.max(2, word.length - 4)));
  return (text, language) => {
    const lower = folded(text);
    if (starts.length === 0) return lower.includes(phrase);
    return starts.every((start) => lower.includes(start)) && new PhraseFinder(lower, language).find(phrase).length > 0;
  };
}
