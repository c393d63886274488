import { LRUCache } from 'lru-cache';
import { primaryLanguage } from '../../text/locale.js';
import { SYMBOL } from '../../text/symbols.js';
import { findWords, type Span, wordSet } from '../../text/words.js';
import type { CheckInput, Finding } from './check.js';

/** Common in rulings, and no word of another language that Magic is printed in. */
const markers = wordSet(
  `the if you your it its it's that this these those and with without when whenever while which from can can't
  cannot doesn't don't won't isn't aren't are be been being would may must any each other than then they their them
  there because only even card cards spell spells ability abilities battlefield player players`,
);
/** With the markers, these make up most of any ruling: enough to follow English where there is no source to compare. */
const commonWords = wordSet(
  `a an as at by do does for has have in into is no not of on onto one or to was were will up down face turn turns turned
  cast cost costs mana pay paying control controller creature creatures permanent permanents effect effects target
  put puts putting library graveyard hand stack example still all more same time resolves trigger counter countered`,
);
const titleLinks = 'of|the|and|to|in|from|for|a|an|at|on|with|by|into';
// Card and set names stay in English where a language has no printing of them.
const title = new RegExp(`\\p{Lu}[\\p{L}'’-]*(?:,?(?: (?:${titleLinks})){0,2} \\p{Lu}[\\p{L}'’-]*)+`, 'gu');

interface Word extends Span {
  readonly folded: string;
}

/** Symbols are the same in every language, so they are left out. */
function foldedWords(text: string): Word[] {
  return findWords(text.replace(SYMBOL, blank), 'scripts').map((word) => ({
    ...word,
    folded: word.text.toLowerCase().replace('’', "'"),
  }));
}

function runsOf(words: readonly Word[], belongs: (word: Word) => boolean): Word[][] {
  const runs: Word[][] = [[]];
  for (const each of words) {
    if (belongs(each)) runs.at(-1)?.push(each);
    else if (runs.at(-1)?.length) runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

const scripts = new LRUCache<string, string>({
  max: 100,
  memoMethod: (locale) => new Intl.Locale(locale).maximize().script ?? 'Latn',
});
const usesLatinScript = (locale: string): boolean => scripts.memo(locale) === 'Latn';
const blank = (found: string): string => ' '.repeat(found.length);

/** The stretches of a text that are still English. */
export function englishStretches({ english, text, locale }: CheckInput): string[] {
  if (!/[a-z]|^[ -~]*$/.test(text) && !usesLatinScript(locale)) return [];
  const sourceWords = foldedWords(english ?? '');
  const source = sourceWords.map(({ folded }) => folded);
  const inSource = new Set(source);
  const known = ({ folded }: Word): boolean => inSource.has(folded) || markers.has(folded) || commonWords.has(folded);
  const copied = source.length > 0 && source.join() === Array.from(foldedWords(text), ({ folded }) => folded).join();
  if (copied) return [text.trim()];

  const words = foldedWords(
    text
      .replace(/https?:\/\/\S+/g, blank)
      .replace(title, (name) => (/\P{ASCII}/u.test(name.replaceAll('’', '')) ? name : blank(name))),
  );
  // Amid another script even one word stands out, with a capital or without. Only a name may stay.
  const isStray = ({ text: word, folded }: Word): boolean => {
    if (folded.length <= 3 || word === word.toUpperCase()) return false;
    if (!/(?!\p{sc=Latin})\p{L}/u.test(text)) return word === folded && inSource.has(folded);
    if (word === word.toLowerCase()) return true;
    const inEnglish = sourceWords.filter((each) => each.folded.replace(/'s$/, '') === folded);
    return english !== null && (inEnglish.length === 0 || inEnglish.some((each) => each.text === each.folded));
  };
  const runs = usesLatinScript(locale)
    ? runsOf(words, known).filter((run) => run.length >= 3 && run.some(({ folded }) => markers.has(folded)))
    : runsOf(words, ({ folded }) => /^[a-z']+$/.test(folded)).filter((run) =>
        run.some((each) => isStray(each) || (run.length > 1 && each.text === each.text.toLowerCase() && known(each))),
      );
  return runs.map((run) => text.slice(run[0]?.start, run.at(-1)?.end));
}

/** No sentence or parenthesis is left in English. Names may be. */
export function noEnglishLeft(input: CheckInput): Finding[] {
  if (primaryLanguage(input.locale) === 'en') return [];
  return englishStretches(input).map((stretch) => ({
    code: 'LEFT_IN_ENGLISH',
    message: `Still in English: “${stretch.length > 160 ? `${stretch.slice(0, 160)}…` : stretch}”.`,
    blocking: false,
  }));
}
