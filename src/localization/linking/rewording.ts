import { type Candidate, type Certainty, type DatedText, Pairing } from './pairing.js';
import { type Counts, characterRuns, countOf, dice, wordsOf } from './words.js';

const REWORDING: Certainty = { floor: 0.55, margin: 0.1 };
const EDIT: Certainty = { floor: 0.5, margin: 0.08 };
const SAME_DATE_BONUS = 0.03;

/** Phrases that Wizards has replaced throughout the game. They make no difference between two rulings. */
const RETIRED_PHRASES: [RegExp, string][] = [
  [/\b(enters?|entered|entering) the battlefield\b/g, '$1'],
  [/\bconverted mana cost/g, 'mana value'],
  [/\b(?:he or she|him or her)\b/g, 'they'],
  [/\bhis or her\b/g, 'their'],
];

/** Words, so that a rearranged text still matches, and pairs of words, so that a shared vocabulary is not enough. */
function wordsAndPairs(text: string): Counts {
  const current = RETIRED_PHRASES.reduce((line, [phrase, now]) => line.replace(phrase, now), wordsOf(text).join(' '));
  const words = current.split(' ').map((word) => word.replace(/(?<=...)(?:ing|ed|es|s|e)$/, ''));
  return countOf([...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)]);
}

function matchVersions(
  before: DatedText[],
  after: DatedText[],
  read: (text: string) => Counts,
  certainty: Certainty,
): Map<string, string> {
  const pairing = new Pairing();
  if (before.length === 0 || after.length === 0) return pairing.pairs;
  const newer = after.map((right) => ({ right, counts: read(right.text) }));
  const candidates = before.flatMap((left): Candidate[] => {
    const counts = read(left.text);
    return newer.map((item) => ({
      left,
      right: item.right,
      score: dice(counts, item.counts) + (left.date === item.right.date ? SAME_DATE_BONUS : 0),
    }));
  });
  // The same words are a match however near another text comes.
  pairing.addClearBest(candidates, { floor: 1, margin: SAME_DATE_BONUS / 2 });
  pairing.addClearBest(candidates, certainty);
  return pairing.pairs;
}

/** Which of one card's new English rulings rewords each one that is gone: gone key → added key, one to one. */
export function matchRewordings(gone: DatedText[], added: DatedText[]): Map<string, string> {
  return matchVersions(gone, added, wordsAndPairs, REWORDING);
}

/** Which new paragraph of a sheet is an edit of each vanished one: before key → after key, one to one. */
export function matchEdits(before: DatedText[], after: DatedText[]): Map<string, string> {
  return matchVersions(before, after, characterRuns, EDIT);
}
