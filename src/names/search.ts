import { hashUnits, type PackedPostings, Postings, packPostings } from '../text/postings.js';
import { editDistance, WordFit, wordFit } from './compare.js';
import { endsWord, isSyllabic, type Key, lengthOf, letterBits, occursAt, type Query } from './key.js';
import { NameKeys, type PackedKeys, packKeys } from './keys.js';

/** Entries that one list may cost, which bounds a search whatever is typed and however many names there are. */
const SCAN_BUDGET = 3000;
const MAX_WORD_MATCHES = 300;
const SHORTLIST = 32;
const MIN_TYPO_LENGTH = 3;

const Gram = { inside: 0, wordStart: 1, nameStart: 2 } as const;

const hashKey = ({ units, start, end }: Key): number => hashUnits(0, units, start, end);

const hashOpening = ({ units, start }: Key, end: number): number => hashUnits(1, units, start, end);

/** The whole key, and each run of words that it opens with. */
function emitKeyAndOpenings(key: Key, emit: (hash: number) => void): void {
  emit(hashKey(key));
  if (isSyllabic(key)) return;
  for (let at = key.start + MIN_TYPO_LENGTH; at < key.end; at++) {
    if (key.wordStarts[at] === 1) emit(hashOpening(key, at));
  }
}

/**
 * One edit leaves two thirds of a name alone. This hashes what `key` would have outside the given third if it were a
 * name of `length`, counting from both ends. The thirds overlap by one, for a swap across their border.
 */
function hashWithoutThird({ units, start, end }: Key, length: number, third: number): number {
  const head = Math.floor(((length - 1) * third) / 3);
  const tail = length - 1 - Math.floor(((length - 1) * (third + 1)) / 3);
  return hashUnits(hashUnits(length * 3 + third, units, start, start + head), units, end - tail, end);
}

function emitWithoutEachThird(key: Key, emit: (hash: number) => void): void {
  if (lengthOf(key) < MIN_TYPO_LENGTH) return;
  for (let third = 0; third < 3; third++) emit(hashWithoutThird(key, lengthOf(key), third));
}

function trigramsOf({ units, start, end }: Key): number[] {
  const hashes: number[] = [];
  for (let at = start; at + 3 <= end; at++) hashes.push(hashUnits(Gram.inside, units, at, at + 3));
  return hashes;
}

function emitGrams({ units, wordStarts, start, end }: Key, emit: (hash: number) => void): void {
  emit(hashUnits(Gram.nameStart, units, start, start + 1));
  if (start + 2 <= end) emit(hashUnits(Gram.nameStart, units, start, start + 2));
  for (let at = start; at + 2 <= end; at++) {
    if (wordStarts[at] === 1) emit(hashUnits(Gram.wordStart, units, at, at + 2));
    if (at + 3 <= end) emit(hashUnits(Gram.inside, units, at, at + 3));
  }
}

/** What every name that has a word starting with `word` is listed under. */
function gramsOfWord(word: Key): number[] {
  if (lengthOf(word) < 2) return [];
  return [hashUnits(Gram.wordStart, word.units, word.start, word.start + 2), ...trigramsOf(word)];
}

export interface WordMatches {
  readonly matches: readonly { entry: number; fit: WordFit }[];
  /** False if the search stopped at its budget. */
  readonly complete: boolean;
}

export interface PackedNames {
  readonly keys: PackedKeys;
  readonly byKey: PackedPostings;
  readonly byTwoThirds: PackedPostings;
  readonly byGram: PackedPostings;
}

/** The slow part of building an index. A text's place in `texts` is its entry number. */
export async function packNames(texts: readonly string[]): Promise<PackedNames> {
  const packedKeys = await packKeys(texts);
  const keys = new NameKeys(packedKeys);
  const listBy = (hashesEach: number, emitHashes: typeof emitGrams): Promise<PackedPostings> =>
    packPostings(keys.size, keys.size * hashesEach, (entry, emit) => {
      if (keys.keyLength(entry) > 0) emitHashes(keys.key(entry), emit);
    });
  return {
    keys: packedKeys,
    byKey: await listBy(2, emitKeyAndOpenings),
    byTwoThirds: await listBy(2, emitWithoutEachThird),
    byGram: await listBy(1, emitGrams),
  };
}

/** Finds a table's entries by their keys. Which card they amount to is for ranking.ts. */
export class NameSearch {
  readonly keys: NameKeys;
  private readonly byKey: Postings;
  private readonly byTwoThirds: Postings;
  private readonly byGram: Postings;
  /** Scratch space for `similar`, all zero between calls. */
  private readonly sharedGrams: Uint8Array;

  constructor({ keys, byKey, byTwoThirds, byGram }: PackedNames) {
    this.keys = new NameKeys(keys);
    this.byKey = new Postings(byKey);
    this.byTwoThirds = new Postings(byTwoThirds);
    this.byGram = new Postings(byGram);
    this.sharedGrams = new Uint8Array(this.keys.size);
  }

  equalTo(key: Key): number[] {
    if (lengthOf(key) === 0) return [];
    return this.collect(this.byKey, [hashKey(key)], (entry) => editDistance(key, this.keys.key(entry), 0) === 0);
  }

  /** Longer names whose first words are exactly `key`. */
  openingWith(key: Key): number[] {
    return this.collect(this.byKey, [hashOpening(key, key.end)], (entry) => {
      const name = this.keys.key(entry);
      return occursAt(key, name, name.start) && endsWord(name, name.start + lengthOf(key));
    });
  }

  oneEditFrom(key: Key): number[] {
    const hashes: number[] = [];
    for (let length = Math.max(MIN_TYPO_LENGTH, lengthOf(key) - 1); length <= lengthOf(key) + 1; length++) {
      for (let third = 0; third < 3; third++) hashes.push(hashWithoutThird(key, length, third));
    }
    return this.collect(this.byTwoThirds, hashes, (entry) => editDistance(key, this.keys.key(entry), 1) === 1);
  }

  startingWith(key: Key, accept: (entry: number) => boolean, budget: number): number[] {
    const opening = hashUnits(Gram.nameStart, key.units, key.start, Math.min(key.start + 2, key.end));
    const bits = letterBits(key);
    const starts = (entry: number): boolean => {
      if (!this.keys.mayHaveLetters(entry, bits)) return false;
      const name = this.keys.key(entry);
      return occursAt(key, name, name.start) && accept(entry);
    };
    return this.collect(this.byGram, [this.rarest([opening, ...trigramsOf(key)])], starts, budget);
  }

  withWords({ key, words }: Query, accept: (entry: number) => boolean = () => true, budget = SCAN_BUDGET): WordMatches {
    const grams = words.flatMap(gramsOfWord);
    const matches: { entry: number; fit: WordFit }[] = [];
    if (grams.length === 0) return { matches, complete: true };
    const bits = letterBits(key);
    const scanned = this.byGram.scan(this.rarest(grams), budget, (entry) => {
      if (matches.length === MAX_WORD_MATCHES || !this.keys.mayHaveLetters(entry, bits)) return;
      if (this.keys.keyLength(entry) < lengthOf(key) || !accept(entry)) return;
      const fit = wordFit(words, this.keys.key(entry));
      if (fit !== WordFit.none) matches.push({ entry, fit });
    });
    return { matches, complete: scanned && matches.length < MAX_WORD_MATCHES };
  }

  /** A shortlist of the entries that share most of the key's rarer trigrams, with their likeness from 0 to 1. */
  similar(key: Key): { entry: number; likeness: number }[] {
    const trigrams = new Set(trigramsOf(key));
    const { byGram, sharedGrams, keys } = this;
    const met: number[] = [];
    let budget = SCAN_BUDGET;
    for (const gram of [...trigrams].sort((a, b) => byGram.count(a) - byGram.count(b))) {
      if (met.length > 0 && byGram.count(gram) > budget) break;
      byGram.scan(gram, budget, (entry) => {
        if ((sharedGrams[entry] as number)++ === 0) met.push(entry);
      });
      budget -= byGram.count(gram);
    }
    const byScore: number[][] = [];
    for (const entry of met) {
      const score = (sharedGrams[entry] as number) * 2 + (Math.abs(keys.keyLength(entry) - lengthOf(key)) <= 2 ? 3 : 0);
      sharedGrams[entry] = 0;
      byScore[score] ??= [];
      if (byScore[score].length < SHORTLIST) byScore[score].push(entry);
    }
    const shortlist: number[] = [];
    while (byScore.length > 0 && shortlist.length < SHORTLIST) shortlist.push(...(byScore.pop() ?? []));
    return shortlist.slice(0, SHORTLIST).map((entry) => {
      const theirs = trigramsOf(keys.key(entry));
      const shared = theirs.filter((gram) => trigrams.has(gram)).length;
      return { entry, likeness: Math.min(1, (2 * shared) / (trigrams.size + theirs.length)) };
    });
  }

  private rarest(grams: readonly number[]): number {
    return grams.reduce((best, gram) => (this.byGram.count(gram) < this.byGram.count(best) ? gram : best));
  }

  private collect(
    postings: Postings,
    hashes: number[],
    test: (entry: number) => boolean,
    budget = SCAN_BUDGET,
  ): number[] {
    const found: number[] = [];
    const visit = (entry: number): void => {
      if (test(entry)) found.push(entry);
    };
    for (const hash of hashes) postings.scan(hash, budget, visit);
    return hashes.length > 1 ? [...new Set(found)] : found;
  }
}
