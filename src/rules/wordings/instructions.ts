// Reads what a spell or an ability does as it resolves, a sentence at a time.
import { applyLayers } from '../game/layers.js';
import { WORDINGS } from './index.js';
import type { Reading, Step } from './wording.js';

/** Longer than any sentence that a wording reads. With the next, it bounds the search through a caller's own text. */
const LONGEST_CLAUSE = 600;
const MOST_TRIES = 200;
/** The most sentences that one wording spans. */
const SPAN = 3;

/** Each keeps its full stop. One within quotation marks ends nothing. */
export const sentencesOf = (text: string): string[] =>
  text
    .match(/(?:[^".]|\.(?! |$)|"[^"]*(?<!\.)"|"[^"]*\."(?= [a-z]))*(?:"[^"]*\."|\.|".*|$) ?/gs)
    ?.map((each) => each.trim())
    .filter(Boolean) ?? [];

export type Referents = Pick<Reading, 'that' | 'isSelfLast' | 'thatPlayer'>;

export class Reader implements Reading {
  specs: Reading['specs'] = [];
  that: Reading['that'];
  isSelfLast: boolean;
  thatPlayer: Reading['thatPlayer'];
  private tries = 0;

  constructor({ that, isSelfLast, thatPlayer }: Referents) {
    this.that = that;
    this.isSelfLast = isSelfLast;
    this.thatPlayer = thatPlayer;
  }

  /** A reading that fails leaves no target or pronoun behind. */
  private attempt(read: () => Step | undefined): Step | undefined {
    const { specs, that, isSelfLast, thatPlayer } = this;
    const step = read();
    if (!step) Object.assign(this, { specs, that, isSelfLast, thatPlayer });
    return step;
  }

  private clause(text: string): Step | undefined {
    if (text.length > LONGEST_CLAUSE || ++this.tries > MOST_TRIES) return undefined;
    for (const wording of WORDINGS) {
      const match = wording.pattern.exec(text);
      const step =
        match &&
        this.attempt(() =>
          wording.read(
            match.slice(1).map((group) => group ?? ''),
            this,
          ),
        );
      if (!step) continue;
      return (run) => {
        const did = step(run);
        applyLayers(run.game);
        return did;
      };
    }
    return undefined;
  }

  steps(text: string): Step | undefined {
    let step = this.clause(text);
    if (text.includes('. ')) return step;
    for (const { index, 0: joint } of text.matchAll(/, then |,? and |, /g)) {
      step ??= this.attempt(() => {
        const first = this.clause(text.slice(0, index));
        const second = first && this.steps(text.slice(index + joint.length));
        if (!first || !second) return undefined;
        // What follows a payment is part of the same offer.
        if (text.startsWith('pay ')) return (run) => first(run) && second(run);
        return (run) => ![first(run), second(run)].includes(false);
      });
    }
    return step;
  }

  /** Reads up to the first sentence that it can't, and tells how many are left. */
  sentences(sentences: readonly string[]): { steps: Step[]; unread: number } {
    const steps: Step[] = [];
    let at = 0;
    for (let span = SPAN; at < sentences.length && span > 0; ) {
      this.tries = 0;
      const text = sentences
        .slice(at, at + span)
        .join(' ')
        .replace(/^Then /, '')
        .replace(/\.$/, '');
      const step = at + span <= sentences.length ? this.steps(text) : undefined;
      if (step) steps.push(step);
      [at, span] = step ? [at + span, SPAN] : [at, span - 1];
    }
    return { steps, unread: sentences.length - at };
  }
}
