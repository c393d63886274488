import { characterRuns, dice } from '../../text/similarity.js';
import { type Comparison, compare } from './compare.js';
import { isFigure, isKeyword } from './lexicon/lexicon.js';
import { type Candidate, type DatedText, Pairing } from './pairing.js';
import { namePattern, type Profile, profileOf } from './profile.js';

export interface SheetParagraph extends DatedText {
  /** The ruling whose untranslated paragraph stood in this position in the sheet's previous version. */
  replaces?: string;
}

export interface EnglishRuling extends DatedText {
  /** Published texts of the ruling's passage in the sheet's locale. */
  knownTranslations: string[];
}

export interface LinkInput {
  locale: string;
  paragraphs: SheetParagraph[];
  /** One card's English rulings. */
  rulings: EnglishRuling[];
  cardNames?: { english: string; local: string[] };
}

interface Evidence extends Candidate, Comparison {
  left: SheetParagraph;
  /** Likeness to the nearest known translation that says the same, from 0 to 1. */
  known: number;
}

const KNOWN = { floor: 0.88, margin: 0.02 };
const ON_ITS_DATE = { floor: 0.67, margin: 0.07 };
const ON_ANOTHER_DATE = { floor: 0.75, margin: 0.12 };
/** A lead that overrules the date, or the position that a paragraph took over. */
const CLEAR_LEAD = 0.15;

/** The terms that one word can change while two texts stay nearly equal. */
function essentials({ terms }: Profile): string {
  const essential = [...terms.keys()].filter((term) => isFigure(term) || isKeyword(term) || term === 'not');
  return essential.sort().join(' ');
}

function weighEvidence({ locale, paragraphs, rulings, cardNames }: LinkInput): Evidence[] {
  const ownName = cardNames && namePattern([cardNames.english, ...cardNames.local]);
  const read = (text: string) => {
    const profile = profileOf(text, locale, ownName);
    return { profile, runs: characterRuns(text), essentials: essentials(profile) };
  };
  const originals = rulings.map((right) => ({
    right,
    english: profileOf(right.text, 'en', ownName),
    translations: right.knownTranslations.map(read),
  }));
  return paragraphs.flatMap((left) => {
    const paragraph = read(left.text);
    return originals.map(({ right, english, translations }) => {
      const comparison = compare(english, paragraph.profile, locale);
      const alike = translations.filter((translation) => translation.essentials === paragraph.essentials);
      const known = Math.max(0, ...alike.map(({ runs }) => dice(runs, paragraph.runs)));
      return { left, right, ...comparison, known };
    });
  });
}

/** A loose or short translation leaves things out; only saying something else counts against it. */
function contradictsReplacedEnglish(pair: Evidence, alternatives: Evidence[]): boolean {
  if (pair.score >= ON_ITS_DATE.floor && !alternatives.some(({ score }) => score > pair.score + CLEAR_LEAD))
    return false;
  const saysSomethingElse = pair.said >= 8 && pair.supported < 0.4 * pair.said;
  const fitsAnother = alternatives.some(({ score }) => score >= ON_ITS_DATE.floor && score > pair.score + CLEAR_LEAD);
  return pair.clash || saysSomethingElse || fitsAnother;
}

/** Finds the English original of each translated paragraph: paragraph key → ruling key, one to one, sure links only. */
export function linkParagraphs(input: LinkInput): Map<string, string> {
  const evidence = weighEvidence(input);
  const alternatives = new Map(input.paragraphs.map((paragraph): [SheetParagraph, Evidence[]] => [paragraph, []]));
  for (const pair of evidence) alternatives.get(pair.left)?.push(pair);
  const alternativesTo = (pair: Evidence): Evidence[] => alternatives.get(pair.left) ?? [];
  const dates = new Set(input.rulings.map(({ date }) => date));
  const sameDate = evidence.filter(({ left, right }) => left.date === right.date);
  const undated = evidence.filter(({ left }) => !dates.has(left.date));
  const byKnown = (pairs: Evidence[]): Candidate[] => pairs.map((pair) => ({ ...pair, score: pair.known }));

  const pairing = new Pairing();
  pairing.addClearBest(byKnown([...sameDate, ...undated]), KNOWN);
  pairing.addClearBest(
    evidence.filter(
      (pair) => pair.left.replaces === pair.right.key && !contradictsReplacedEnglish(pair, alternativesTo(pair)),
    ),
    { floor: Number.NEGATIVE_INFINITY, margin: ON_ITS_DATE.margin },
  );
  // A paragraph that fits a ruling of another date far better is more likely misdated than a translation of this one.
  const fitsElsewhere = (pair: Evidence): boolean =>
    alternativesTo(pair).some(({ right, score }) => right.date !== pair.right.date && score > pair.score + CLEAR_LEAD);
  pairing.addClearBest(
    sameDate.filter((pair) => pair.score > 0 && !fitsElsewhere(pair)),
    ON_ITS_DATE,
  );
  pairing.addClearBest(undated, ON_ANOTHER_DATE);
  pairing.addClearBest(byKnown(evidence), KNOWN);
  return pairing.pairs;
}

/** How close a text in `locale` is to an English one. Higher is closer; a faithful translation scores about 0.8. */
export function translationScore(english: string, text: string, locale: string): number {
  return compare(profileOf(english, 'en'), profileOf(text, locale), locale).score;
}
