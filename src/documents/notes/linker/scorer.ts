import { languageOf } from '../../linking/term-finder.js';
import type { Reader, Reading } from './reading.js';
import { type Concept, learnConcepts, type TextPair } from './vocabulary.js';

/** A text as its concepts, in rising order. */
interface Meaning {
  readonly concepts: Int32Array;
  /** What it costs if the other text has none of them. */
  readonly stake: number;
}

/** Keeps two short texts that share their few concepts from scoring like two long ones that share many. */
const DOUBT = 3;
/** The weight of concepts that is more than a translator's freedom. */
const A_STATEMENT = 7;
const NONE: number[] = [];
const PAIRS_THAT_TELL_LENGTH = 30;

/** Scores how well a text of one language says what an English one does. */
export class Scorer {
  readonly concepts: readonly Concept[];
  /** The usual length of a translation, as a multiple of its English. */
  private readonly stretch: number;
  private readonly byToken = { english: [] as number[][], local: [] as number[][] };
  private readonly meanings = new WeakMap<Reading, Meaning>();
  /** By concept: what it gains where both texts have it, and costs where only this side does. */
  private readonly gain: Float32Array;
  private readonly cost: { english: Float32Array; local: Float32Array };

  constructor(
    readonly readers: { english: Reader; local: Reader },
    pairs: readonly TextPair[],
    rulings: readonly Reading[],
  ) {
    this.concepts = learnConcepts(readers, pairs, rulings);
    for (const side of ['english', 'local'] as const) this.byToken[side] = readers[side].spellings.map(() => NONE);
    const list = (side: number[][], token: number, concept: number): void => {
      side[token] = [...(side[token] ?? NONE), concept];
    };
    for (const [at, { english, local }] of this.concepts.entries()) {
      list(this.byToken.english, english, at);
      for (const token of local) list(this.byToken.local, token, at);
    }
    const each = (value: (concept: Concept) => number): Float32Array => Float32Array.from(this.concepts, value);
    this.gain = each(({ weight, recall, precision }) => 2 * weight * recall * precision);
    this.cost = {
      english: each(({ weight, recall }) => weight * recall ** 3),
      local: each(({ weight, precision }) => weight * precision ** 3),
    };
    const ratios = pairs.map(({ english, local }) => (local.length + 1) / (english.length + 1)).sort((a, b) => a - b);
    const listed = languageOf(readers.local.locale)?.length ?? 1.05;
    this.stretch = ratios.length >= PAIRS_THAT_TELL_LENGTH ? (ratios[ratios.length >> 1] as number) : listed;
  }

  meaningOf(reading: Reading, side: 'english' | 'local'): Meaning {
    let meaning = this.meanings.get(reading);
    if (!meaning) {
      const found: number[] = [];
      const byToken = this.byToken[side];
      for (const token of reading.tokens)
        for (const concept of byToken[token] ?? NONE) if (!found.includes(concept)) found.push(concept);
      const concepts = new Int32Array(found).sort();
      meaning = { concepts, stake: concepts.reduce((sum, concept) => sum + (this.cost[side][concept] as number), 0) };
      this.meanings.set(reading, meaning);
    }
    return meaning;
  }

  /** How much longer or shorter than usual the translation is, as a logarithm. */
  lengthGap(english: Reading, local: Reading): number {
    return Math.abs(Math.log((local.length / this.stretch + 20) / (english.length + 20)));
  }

  /** About 0.9 for a faithful translation, and under 0.3 for an unrelated text. */
  score(english: Reading, local: Reading): number {
    const [a, b] = [this.meaningOf(english, 'english'), this.meaningOf(local, 'local')];
    let [gained, lost] = [0, a.stake + b.stake];
    for (let i = 0, j = 0; i < a.concepts.length && j < b.concepts.length; ) {
      const [mine, theirs] = [a.concepts[i] as number, b.concepts[j] as number];
      if (mine <= theirs) i++;
      if (mine >= theirs) j++;
      if (mine !== theirs) continue;
      gained += this.gain[mine] as number;
      lost -= (this.cost.english[mine] as number) + (this.cost.local[mine] as number);
    }
    return gained / (gained + lost + DOUBT) - 0.4 * Math.max(0, this.lengthGap(english, local) - 0.25);
  }

  /** The concepts of a text on `side` that the other lacks. */
  unmatched(text: Reading, side: 'english' | 'local', other: Reading): Concept[] {
    const theirs = this.meaningOf(other, side === 'english' ? 'local' : 'english').concepts;
    const own = [...this.meaningOf(text, side).concepts].filter((concept) => !theirs.includes(concept));
    return own.map((concept) => this.concepts[concept] as Concept);
  }

  /** Whether the other text lacks most of what some sentence of this one says. */
  hasUnsupportedSentence(text: Reading, side: 'english' | 'local', other: Reading): boolean {
    const theirs = this.meaningOf(other, side === 'english' ? 'local' : 'english').concepts;
    const lostOf = ({ concepts }: Meaning): number =>
      concepts.reduce((sum, each) => sum + (theirs.includes(each) ? 0 : (this.cost[side][each] as number)), 0);
    // Reading the sentences takes long, and none can lose more than the whole.
    if (lostOf(this.meaningOf(text, side)) <= A_STATEMENT) return false;
    return this.readers[side]
      .sentences(text)
      .map((sentence) => this.meaningOf(sentence, side))
      .some((meaning) => lostOf(meaning) > Math.max(A_STATEMENT, meaning.stake / 2));
  }
}
