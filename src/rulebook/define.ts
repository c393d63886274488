// The glossary, by a term as someone typed it.

import { badInput } from '../errors.js';
import { editDistance } from '../names/compare.js';
import { type Key, parseQuery } from '../names/key.js';
import { derived } from '../runtime/remember.js';
import { Analyzer } from '../text/analyzer.js';
import { DENSE_SCRIPT, foldedWordsOf } from '../text/words.js';
import type { Term } from './edition.js';
import { keywordHeadingsOf, ruleOfKeyword } from './keywords.js';
import { type LocalizedTerm, localizeTerm, type RulesSource, translatedLocales } from './localize.js';

export const MAX_TERM_LENGTH = 200;
const MAX_ENTRIES = 10;
/** The letters that a term needs before one and two typos in it are forgiven. */
const LETTERS_FOR_TYPOS = [4, 8];
const MIN_PART_LETTERS = 3;
/** "What is the stack?" and "how does ward work". */
const QUESTION =
  /^(?:(?:what(?:['’]?s| is| are| does)|how (?:does|do)) )?(?:(?:the|an?) )?(.+?)(?: (?:mean|do|work))?\?*$/is;
/** As a card has them: "ward 2", "morph {2}{U}", "suspend 4—{U}", "ward—pay 2 life" and "+1/+1 counter". */
const AMOUNT = /(?<=\p{L})(?:\s+(?:\d|x$)|[\s-]*\{|\s*[—–]|\s-\s).*|^[-+−]\d+\/[-+−]\d+\s+(?=\p{L})/isu;
/** "Protection from red", "affinity for artifacts" and "enchant creature". */
const QUALITY = / (?:from|for|onto|with) .*|(?<=^(?:enchant|equip|champion)) .*/;
const SYMBOLS = new Map([
  ['{T}', 'tap symbol'],
  ['{Q}', 'untap symbol'],
]);

/** How what was typed fits a term, the best first. */
const Fit = { whole: 0, inflected: 1, kind: 2, initials: 3, oneTypo: 4, words: 5, start: 6, twoTypos: 7 } as const;
type Fit = (typeof Fit)[keyof typeof Fit];

export interface Definition extends LocalizedTerm {
  /** False where the term was taken for a typo, or for a part or a kind of this one. */
  readonly isExact: boolean;
}

interface TermMatch {
  readonly entry: Term;
  readonly fit: Fit;
}

export interface Spelling {
  readonly entry: Term;
  readonly locale: string;
  /** Folded, with single spaces. */
  readonly words: string;
  /** Without the spaces, so that "life link" is lifelink. */
  readonly letters: string;
  readonly key: Key;
  readonly stems: string;
}

/** "Mana Value", "Tap, Tapped", "Totem Armor (Obsolete)" and "Partner, “Partner with [name]”". */
const namesIn = (term: string): string[] => [
  ...new Set([term, ...term.replace(/\s*[(（].*|\[.*?\]/g, '').split(/[,，、]\s*/)]),
];

/** Every name of every term of the newest edition, in every language that has one. */
export const spellingsOf = derived((source: RulesSource): readonly Spelling[] => {
  const { terms } = source.rulebook.edition();
  return ['en', ...translatedLocales(source)].flatMap((locale) => {
    const analyzer = new Analyzer(locale);
    return terms.flatMap((entry) => {
      const { term } = localizeTerm(source, entry, locale);
      if (locale !== 'en' && term === entry.term) return [];
      return namesIn(term).map((name) => {
        const words = foldedWordsOf(name).join(' ') || name;
        const { key } = parseQuery(words);
        return {
          entry,
          locale,
          words,
          letters: words.replaceAll(' ', ''),
          key,
          stems: analyzer.words(words).join(' '),
        };
      });
    });
  });
});

function fitOf(typed: Omit<Spelling, 'entry' | 'locale'>, name: Spelling): Fit | undefined {
  if (typed.letters === name.letters) return Fit.whole;
  if (typed.stems === name.stems) return Fit.inflected;
  if (name.locale === 'en' && name.words.includes(' ') && typed.letters === name.words.replace(/(?<=\S)\S| /g, ''))
    return Fit.initials;
  const isDense = DENSE_SCRIPT.test(typed.letters);
  const forgiven = LETTERS_FOR_TYPOS.filter((needed) => name.letters.length >= needed).length;
  const edits = editDistance(typed.key, name.key, forgiven);
  if (edits === 1 && forgiven >= 1) return Fit.oneTypo;
  if (typed.letters.length >= (isDense ? 2 : MIN_PART_LETTERS)) {
    if (` ${name.stems} `.includes(` ${typed.stems} `)) return Fit.words;
    if (name.letters.startsWith(typed.letters)) return Fit.start;
  }
  return edits <= forgiven ? Fit.twoTypos : undefined;
}

/** "Islandwalk", "landfall" and "protection from red" are in no glossary, and lead to the entry for their kind. */
function entriesOfKind(source: RulesSource, keyword: string): TermMatch[] {
  const edition = source.rulebook.edition();
  const bare = keyword.replace(QUALITY, '');
  if (bare !== keyword && keywordHeadingsOf(edition).has(bare))
    return spellingsOf(source).flatMap(({ entry, words }) => (words === bare ? { entry, fit: Fit.kind } : []));
  const rule = ruleOfKeyword(edition, keyword);
  const entries = rule ? edition.terms.filter(({ text }) => edition.citedIn(text).includes(rule)) : [];
  return entries.map((entry) => ({ entry, fit: Fit.kind }));
}

function findTerms(source: RulesSource, term: string): TermMatch[] {
  const spellings = spellingsOf(source);
  const plain = SYMBOLS.get(term.toUpperCase()) ?? term.replace(AMOUNT, '');
  const words = foldedWordsOf(plain).join(' ') || plain.trim();
  if (words === '') return [];
  const letters = words.replaceAll(' ', '');
  const { key } = parseQuery(words);
  const stems = new Map<string, string>();
  const matches = spellings.flatMap((name) => {
    if (!stems.has(name.locale)) stems.set(name.locale, new Analyzer(name.locale).words(words).join(' '));
    const fit = fitOf({ words, letters, key, stems: stems.get(name.locale) || words }, name);
    return fit === undefined ? [] : [{ entry: name.entry, fit, length: name.letters.length }];
  });
  matches.sort((a, b) => a.fit - b.fit || a.length - b.length || a.entry.term.length - b.entry.term.length);
  const isKnown = (matches[0]?.fit ?? Fit.oneTypo) <= Fit.inflected;
  const all = isKnown
    ? matches.filter(({ fit }) => fit !== Fit.oneTypo && fit !== Fit.twoTypos)
    : [...entriesOfKind(source, words), ...matches];
  return all.filter(({ entry }, at) => all.findIndex((each) => each.entry === entry) === at).slice(0, MAX_ENTRIES);
}

/** The best first. Throws where the rules are not loaded. */
export function define(source: RulesSource, term: string, locale: string): Definition[] {
  if (term.length > MAX_TERM_LENGTH)
    throw badInput(`The term has ${term.length} characters, and may have ${MAX_TERM_LENGTH}.`);
  const typed = term.trim();
  const asTyped = findTerms(source, typed);
  const subject = typed.replace(QUESTION, '$1');
  // Some terms begin with an article themselves: "The Ring".
  const matches = subject === typed || asTyped[0]?.fit === Fit.whole ? asTyped : findTerms(source, subject);
  return (matches.length > 0 ? matches : asTyped).map(({ entry, fit }) => ({
    ...localizeTerm(source, entry, locale),
    isExact: fit <= Fit.inflected,
  }));
}
