// Which words of a language say what English words do. It starts from the list of game terms, and learns the rest
// from texts that are known to translate each other.
import { isColor, isFigure, isKeyword, isOrdinal, termWeight } from '../../linking/lexicon/lexicon.js';
import { languageOf } from '../../linking/term-finder.js';
import { type Reader, type Reading, TERM } from './reading.js';

export interface TextPair {
  readonly english: Reading;
  readonly local: Reading;
}

/** Something that both languages can say: an English token, and the tokens that translate it. */
export interface Concept {
  readonly english: number;
  readonly local: readonly number[];
  /** How often a translation has it when its English does, and the other way round. */
  readonly recall: number;
  readonly precision: number;
  /** How much it tells, which is more the rarer it is. */
  readonly weight: number;
  /** A figure, keyword, colour or ordinal: one for another makes another ruling. */
  readonly isExact: boolean;
}

const LEAST_SIGHTINGS = 4;
const LEAST_AGREEMENT = 0.5;
/** A word in a greater share of the texts tells too little to be worth learning. */
const COMMONEST = 0.15;
const MOST_SYNONYMS = 4;
/** The list of terms counts as this many pairs, in which a term agrees this often. */
const LISTED = { pairs: 10, agreement: 0.85 };
/** What a few rulings say of a term's rarity is weighed against this many of the list's. */
const LISTED_TEXTS = 200;

function postingsOf(readings: readonly Reading[], tokens: number): number[][] {
  const postings = Array.from({ length: tokens }, (): number[] => []);
  for (const [at, { tokens }] of readings.entries()) for (const token of tokens) postings[token]?.push(at);
  return postings;
}

class Learner {
  private readonly frequency: Int32Array;
  private readonly together: Int32Array;

  constructor(
    private readonly locals: readonly Reading[],
    tokens: number,
  ) {
    this.frequency = new Int32Array(tokens);
    this.together = new Int32Array(tokens);
    for (const { tokens } of locals) for (const token of tokens) (this.frequency[token] as number)++;
  }

  frequencyOf = (token: number): number => this.frequency[token] ?? 0;

  lacking(pairs: readonly number[], token: number): number[] {
    return pairs.filter((at) => !this.locals[at]?.tokens.includes(token));
  }

  /** Adds, one at a time, the tokens that make "has one of them" agree best with "is among these pairs". */
  synonymsFor(pairs: readonly number[]): { local: number[]; hits: number; misfires: number } {
    const found = { local: [] as number[], hits: 0, misfires: 0 };
    const agreementOf = (hits: number, misfires: number): number => (2 * hits) / (pairs.length + hits + misfires + 2);
    const within = this.count(pairs);
    let open = pairs;
    for (let counts = within; found.local.length < MOST_SYNONYMS; counts = this.count(open)) {
      let best = { token: -1, hits: 0, misfires: 0, agreement: agreementOf(found.hits, found.misfires) + 0.02 };
      for (const [token, count] of counts) {
        const [hits, misfires] = [
          found.hits + count,
          found.misfires + this.frequencyOf(token) - (within.get(token) ?? 0),
        ];
        const agreement = agreementOf(hits, misfires);
        if (agreement > best.agreement) best = { token, hits, misfires, agreement };
      }
      if (best.token < 0) break;
      found.local.push(best.token);
      [found.hits, found.misfires] = [best.hits, best.misfires];
      open = this.lacking(open, best.token);
    }
    return found;
  }

  /** The tokens that are in enough of these pairs to be no accident. */
  private count(pairs: readonly number[]): Map<number, number> {
    const seen: number[] = [];
    const { together, locals } = this;
    for (const at of pairs) {
      const { tokens } = locals[at] as Reading;
      // By index, which is several times quicker over typed arrays, and this is the linker's innermost loop.
      for (let index = 0; index < tokens.length; index++)
        if ((together[tokens[index] as number] as number)++ === 0) seen.push(tokens[index] as number);
    }
    const counts = new Map<number, number>();
    const least = Math.max(LEAST_SIGHTINGS - 1, pairs.length / 30);
    for (const token of seen) {
      if ((this.together[token] as number) >= least) counts.set(token, this.together[token] as number);
      this.together[token] = 0;
    }
    return counts;
  }
}

/** `rulings` tell how rare each English word is. */
export function learnConcepts(
  readers: { english: Reader; local: Reader },
  pairs: readonly TextPair[],
  rulings: readonly Reading[],
): Concept[] {
  const { english, local } = readers;
  const lexicon = languageOf(local.locale)?.lexicon ?? {};
  // A figure that only a translation has must count against it too.
  for (const spelling of local.spellings) if (spelling.startsWith(TERM)) english.numberOf(spelling);
  const tokens = english.spellings.length;
  const inRulings = new Int32Array(tokens);
  for (const ruling of rulings) for (const token of ruling.tokens) (inRulings[token] as number)++;
  const postings = postingsOf(
    pairs.map((pair) => pair.english),
    tokens,
  );
  const learner = new Learner(
    pairs.map((pair) => pair.local),
    local.spellings.length,
  );

  return postings.flatMap((within, token): Concept | [] => {
    const spelling = english.spellings[token] as string;
    const term = spelling.startsWith(TERM) ? spelling.slice(1) : undefined;
    const listedShare = Math.exp(-1.3 * (term ? termWeight(term) : 3));
    const weight = -Math.log(((inRulings[token] ?? 0) + LISTED_TEXTS * listedShare) / (rulings.length + LISTED_TEXTS));
    if (term === undefined) {
      if (within.length < LEAST_SIGHTINGS || within.length > COMMONEST * pairs.length + LISTED_TEXTS) return [];
      const { local, hits, misfires } = learner.synonymsFor(within);
      const [recall, precision] = [hits / (within.length + 1), hits / (hits + misfires + 1)];
      if (recall + precision < 2 * LEAST_AGREEMENT || Math.min(recall, precision) < 0.3) return [];
      return { english: token, local, recall, precision, weight, isExact: false };
    }
    if (!isFigure(term) && !Object.hasOwn(lexicon, term)) return [];
    const same = local.numberOf(spelling);
    const hits = within.length - learner.lacking(within, same).length + LISTED.pairs * LISTED.agreement;
    return {
      english: token,
      local: [same],
      recall: hits / (within.length + LISTED.pairs),
      precision: hits / (learner.frequencyOf(same) + LISTED.pairs),
      weight,
      isExact: [isFigure, isKeyword, isColor, isOrdinal].some((isOfKind) => isOfKind(term)),
    };
  });
}
