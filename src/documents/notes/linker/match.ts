// Which English passages one document's paragraphs translate.
import type { KnownPassage } from './input.js';
import type { PassageIndex } from './passage-index.js';
import type { Reading } from './reading.js';
import type { Scorer } from './scorer.js';

export interface Passage extends KnownPassage {
  readonly reading: Reading;
}

export interface Paragraph {
  readonly id: string;
  readonly text: string;
  readonly isPoint: boolean;
  readonly reading: Reading;
  /** The rulings of the cards that it stands under. */
  readonly own: ReadonlySet<Passage>;
  /** It names such a card, in full or in short. */
  readonly namesCard: boolean;
  readonly englishNames: readonly string[];
  readonly isUnderCard: boolean;
}

/** Where a passage is: on the paragraph's own card, on another card of its set, or anywhere. */
type Place = 'card' | 'set' | 'anywhere';

export interface Pair {
  readonly paragraph: Paragraph;
  readonly passage: Passage;
  readonly place: Place;
  readonly score: number;
  isSure: boolean;
  /** Its paragraph surely translates another passage. */
  isSpare?: boolean;
}

const FLOOR: Record<Place, number> = { card: 0.58, set: 0.7, anywhere: 0.8 };
const HEAD_START: Record<Place, number> = { card: 0.1, set: 0.04, anywhere: 0 };
/** The weight of concepts, for each letter, that a faithful translation of a longer text still loses or gains. */
const SLACK = 0.012;
const MARGIN = 0.06;
/** A wrong link to a passage on this many cards does more harm, and needs a better score. */
const WIDELY_SHARED = { cards: 5, floor: 0.65 };
const WORTH_SHOWING: Record<Place, number> = { card: 0.3, set: 0.5, anywhere: 0.6 };
const SHOWN = 3;

const standing = ({ score, place }: Pair): number => score + HEAD_START[place];

export class Matcher {
  constructor(
    private readonly scorer: Scorer,
    /** Without it, only a card's own rulings are tried. */
    private readonly index?: PassageIndex<Passage>,
  ) {}

  /** The sure pairs, and the likeliest others. `ofSet` has the passages of the document's cards and its set's. */
  match(paragraphs: readonly Paragraph[], ofSet: ReadonlySet<Passage>): Pair[] {
    const ranked = paragraphs.map((paragraph) => this.candidatesFor(paragraph, ofSet));
    const bestFor = new Map<Passage, number>();
    for (const pair of ranked.flat()) bestFor.set(pair.passage, Math.max(bestFor.get(pair.passage) ?? 0, pair.score));
    return ranked.flatMap((pairs) => {
      const [best] = pairs;
      if (!best) return [];
      const rivals = pairs.filter((pair) => pair !== best && standing(pair) > standing(best) - MARGIN);
      // Second best is not the answer just because the best is taken.
      const isFree = (pair: Pair): boolean => pair.score > (bestFor.get(pair.passage) ?? 0) - MARGIN / 2;
      const isClear = rivals.every(
        (rival) => !isFree(rival) || this.isAlike(rival, best) || !this.fitsAsWell(rival, best),
      );
      if (isClear && this.isSound(best)) {
        best.isSure = isFree(best);
        for (const pair of pairs.slice(1))
          pair.isSure =
            pair.score > best.score - MARGIN && isFree(pair) && this.isSound(pair) && this.saysNoOther(pair, best);
      }
      for (const pair of pairs) pair.isSpare = best.isSure;
      const isWorthShowing = (pair: Pair, at: number): boolean =>
        best.isSure
          ? pair.score >= FLOOR[pair.place] && this.isAlike(pair, best)
          : at < SHOWN && pair.score > best.score - 2 * MARGIN;
      return pairs.filter((pair, at) => pair.isSure || isWorthShowing(pair, at));
    });
  }

  private candidatesFor(paragraph: Paragraph, ofSet: ReadonlySet<Passage>): Pair[] {
    const { own, reading } = paragraph;
    const pairs: Pair[] = [];
    for (const passage of new Set([...own, ...(this.index?.near(reading) ?? [])])) {
      const place = own.has(passage) ? 'card' : ofSet.has(passage) ? 'set' : 'anywhere';
      // A ruling that names its card is translated under that card, or in a general note that names it.
      if (place !== 'card' && passage.reading.hasOwnName && (paragraph.isUnderCard || place === 'anywhere')) continue;
      const score = this.scorer.score(passage.reading, reading);
      if (score >= WORTH_SHOWING[place]) pairs.push({ paragraph, passage, place, score, isSure: false });
    }
    return pairs.sort((a, b) => standing(b) - standing(a));
  }

  /** The concepts that one text has and the other lacks, though a translation nearly always keeps them. */
  private differences({ passage, paragraph }: Pair): { english: number; local: number; exact: number } {
    const { scorer } = this;
    const english = scorer.unmatched(passage.reading, 'english', paragraph.reading);
    const local = scorer.unmatched(paragraph.reading, 'local', passage.reading);
    const kept = english.filter(({ recall }) => recall > 0.8);
    const added = local.filter(({ precision }) => precision > 0.8);
    const exact = Math.min(...[kept, added].map((some) => some.filter(({ isExact }) => isExact).length));
    const weightOf = (some: typeof kept): number => some.reduce((sum, { weight }) => sum + weight, 0);
    return { english: weightOf(kept), local: weightOf(added), exact };
  }

  private isSound(pair: Pair): boolean {
    const { paragraph, passage, place, score } = pair;
    if (score < FLOOR[place]) return false;
    if (passage.cardIds.length >= WIDELY_SHARED.cards && score < WIDELY_SHARED.floor) return false;
    // The other cards' readers would be told of a card that is not theirs.
    const isElsewhere = place !== 'card' || passage.cardIds.length > 1;
    const isNamedToo = passage.reading.hasOwnName || paragraph.englishNames.some((name) => passage.text.includes(name));
    if (paragraph.namesCard && isElsewhere && !isNamedToo) return false;
    if (place !== 'card' && passage.reading.hasOwnName) return false;
    const { english, local, exact } = this.differences(pair);
    if (place === 'card') return exact === 0;
    // A general note is about no one card, so a ruling of any card may be its English.
    const allowed = (paragraph.isUnderCard ? 3 : 6) + SLACK * passage.reading.length;
    return exact === 0 && (place === 'set' ? Math.min(english, local) < 6 : english + local < allowed);
  }

  private fitsAsWell(rival: Pair, best: Pair): boolean {
    const [theirs, ours] = [this.differences(rival), this.differences(best)];
    return rival.place === best.place && theirs.english + theirs.local < ours.english + ours.local + 2;
  }

  private isAlike(a: Pair, b: Pair): boolean {
    const [mine, theirs] = [a.passage.reading.tokens, b.passage.reading.tokens];
    const shared = mine.filter((token) => theirs.includes(token)).length;
    return (2 * shared) / (mine.length + theirs.length) > 0.75;
  }

  /** Wizards has worded many rulings in several ways, and one paragraph translates them all. */
  private saysNoOther(variant: Pair, best: Pair): boolean {
    const [theirs, ours] = [this.differences(variant), this.differences(best)];
    return this.isAlike(variant, best) && theirs.english <= ours.english + 0.5 && theirs.local <= ours.local + 0.5;
  }
}
