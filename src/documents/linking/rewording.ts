import { type Counts, characterRuns, countOf, dice, sharedCount, sizeOf } from '../../text/similarity.js';
import { foldedWordsOf } from '../../text/words.js';
import { compare } from './compare.js';
import { type Candidate, type Certainty, type DatedText, Pairing } from './pairing.js';
import { profileOf } from './profile.js';
import { likeliestLanguage } from './term-finder.js';

const REWORDING: Certainty = { floor: 0.55, margin: 0.1 };
const EDIT: Certainty = { floor: 0.5, margin: 0.08 };
const EXTENSION: Certainty = { floor: 0.9, margin: 0.2 };
const REPHRASING: Certainty = { floor: 0.62, margin: 0.1 };
const SAME_WORDS: Certainty = { floor: 1, margin: 0.015 };
const SAME_DATE_BONUS = 0.03;

/** Phrases that Wizards has replaced throughout the game. They make no difference between two rulings. */
const RETIRED_PHRASES: [RegExp, string][] = [
  [/\b(enters?|entered|entering) the battlefield\b/g, '$1'],
  [/\bconverted mana cost/g, 'mana value'],
  [/\b(?:he or she|him or her)\b/g, 'they'],
  [/\bhis or her\b/g, 'their'],
];

export const currentPhrases = (text: string): string =>
  RETIRED_PHRASES.reduce((line, [phrase, now]) => line.replace(phrase, now), text);

/** Words, so that a rearranged text still matches, and pairs of words, so that a shared vocabulary is not enough. */
function wordsAndPairs(text: string): Counts {
  const current = currentPhrases(foldedWordsOf(text).join(' '));
  const words = current.split(' ').map((word) => word.replace(/(?<=...)(?:ing|ed|es|s|e)$/, ''));
  return countOf([...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)]);
}

function candidatesOf<Reading>(
  before: DatedText[],
  after: DatedText[],
  read: (text: string) => Reading,
  likeness: (a: Reading, b: Reading) => number,
): Candidate[] {
  const newer = after.map((right) => ({ right, reading: read(right.text) }));
  return before.flatMap((left) => {
    const older = read(left.text);
    return newer.map(({ right, reading }) => ({
      left,
      right,
      score: likeness(older, reading) + (left.date === right.date ? SAME_DATE_BONUS : 0),
    }));
  });
}

/** How much of the shorter text the longer one holds, if the shorter is a fair part of it and no stock phrase. */
function containment(a: Counts, b: Counts): number {
  const shorter = Math.min(sizeOf(a), sizeOf(b));
  return shorter >= 20 && dice(a, b) >= 0.35 ? sharedCount(a, b) / shorter : 0;
}

function matchByWording(
  before: DatedText[],
  after: DatedText[],
  read: (text: string) => Counts,
  certainty: Certainty,
): Pairing {
  const pairing = new Pairing();
  const candidates = candidatesOf(before, after, read, dice);
  pairing.addClearBest(candidates, SAME_WORDS);
  pairing.addClearBest(candidates, certainty);
  if (candidates.some((candidate) => pairing.isFree(candidate))) {
    pairing.addClearBest(candidatesOf(before, after, read, containment), EXTENSION);
  }
  return pairing;
}

/** Which of one card's new English rulings rewords each one that is gone: gone key → added key, one to one. */
export function matchRewordings(gone: DatedText[], added: DatedText[]): Map<string, string> {
  if (gone.length === 0 || added.length === 0) return new Map();
  return matchByWording(gone, added, wordsAndPairs, REWORDING).pairs;
}

/** Which new paragraph of a sheet is an edit of each vanished one: before key → after key, one to one. */
export function matchEdits(before: DatedText[], after: DatedText[]): Map<string, string> {
  if (before.length === 0 || after.length === 0) return new Map();
  const pairing = matchByWording(before, after, characterRuns, EDIT);
  // A paragraph that was written afresh keeps few of its words, but still uses the same terms.
  const locale = likeliestLanguage(
    [...before, ...after]
      .map(({ text }) => text)
      .sort()
      .join(' '),
  );
  pairing.addClearBest(
    candidatesOf(
      before,
      after,
      (text) => profileOf(text, locale),
      (a, b) => compare(a, b, locale).score,
    ),
    REPHRASING,
  );
  return pairing.pairs;
}
