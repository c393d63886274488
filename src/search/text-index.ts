import { append } from '../collections.js';
import { derived } from '../remember.js';
import { forEachInSlices } from '../text/slices.js';
import { Analyzer } from './words.js';

/** Words that must stand together, in order. */
interface Phrase {
  readonly words: readonly number[];
  readonly excluded: boolean;
}

/** The texts to search among, as its keys. */
type Texts = ReadonlyMap<string, unknown>;

const CLAUSE = /(-?)(?:["“”„«]([^"“”»]*)["“”»]|([^\s"“”„«»]+))/g;
const UNKNOWN_WORD = -1;
// The usual constants of BM25 ranking.
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

function occurrences(text: readonly number[], phrase: readonly number[]): number {
  let count = 0;
  const first = phrase[0] ?? UNKNOWN_WORD;
  for (let at = text.indexOf(first); at >= 0; at = text.indexOf(first, at + 1))
    if (phrase.every((word, offset) => text[at + offset] === word)) count++;
  return count;
}

/** Undefined for a text that does not match. `weights` has one for each phrase. */
function scoreOf(
  text: readonly number[],
  phrases: readonly Phrase[],
  weights: readonly number[],
  meanLength: number,
): number | undefined {
  const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * text.length) / meanLength);
  let score = 0;
  for (const [at, { words, excluded }] of phrases.entries()) {
    const count = occurrences(text, words);
    if (count > 0 === excluded) return undefined;
    if (count > 0) score += ((weights[at] ?? 0) * count) / (count + damping);
  }
  return score;
}

/**
 * Full-text search over texts in one language. Texts are only ever added, so each search says which of them count:
 * the others neither match nor weigh, and servers with different pasts rank alike.
 */
export class TextIndex {
  private readonly analyzer: Analyzer;
  private readonly wordIds = new Map<string, number>();
  private readonly wordsByText = new Map<string, readonly number[]>();
  private readonly textsByWord = new Map<number, string[]>();
  private readonly meanLengthOf = derived((texts: Texts): number => {
    let total = 0;
    for (const text of texts.keys()) total += this.wordsByText.get(text)?.length ?? 0;
    return total / texts.size;
  });

  constructor(private readonly locale: string) {
    this.analyzer = new Analyzer(locale);
  }

  add(text: string): void {
    if (this.wordsByText.has(text)) return;
    const words = this.analyzer.words(text).map((word) => {
      if (!this.wordIds.has(word)) this.wordIds.set(word, this.wordIds.size);
      return this.wordIds.get(word) ?? UNKNOWN_WORD;
    });
    this.wordsByText.set(text, words);
    for (const word of new Set(words)) append(this.textsByWord, word, text);
  }

  /** The texts with every word and "quoted phrase", and no -excluded one, each with its relevance. */
  async search(query: string, texts: Texts): Promise<Map<string, number>> {
    const phrases = this.readQuery(query);
    const scores = new Map<string, number>();
    if (phrases.length === 0) return scores;
    const weights: number[] = [];
    await forEachInSlices(phrases, ({ words }) => weights.push(this.rarityOf(words[0], texts)));
    const meanLength = this.meanLengthOf(texts);
    const [rarest] = phrases
      .flatMap(({ words, excluded }) => (excluded ? [] : words))
      .map((word) => this.textsWith(word))
      .sort((a, b) => a.length - b.length);
    await forEachInSlices(rarest ?? texts.keys(), (text) => {
      const score = scoreOf(this.wordsByText.get(text) ?? [], phrases, weights, meanLength);
      if (score !== undefined && texts.has(text)) scores.set(text, score);
    });
    return scores;
  }

  private textsWith(word: number | undefined): readonly string[] {
    return this.textsByWord.get(word ?? UNKNOWN_WORD) ?? [];
  }

  private rarityOf(word: number | undefined, texts: Texts): number {
    const count = this.textsWith(word).reduce((sum, text) => sum + Number(texts.has(text)), 0);
    return Math.log(1 + texts.size / count);
  }

  private readQuery(query: string): Phrase[] {
    // An analyzer of its own, so that what people search for does not pile up in the index's.
    const analyzer = new Analyzer(this.locale);
    const clauses = [...query.matchAll(CLAUSE)].flatMap(([clause, minus, quoted, bare]) => {
      const isCounter = /^-[\dx]+\//i.test(clause);
      const words = analyzer.words(isCounter ? clause : (quoted ?? bare ?? ''));
      const excluded = minus === '-' && !isCounter;
      const isFiller = !excluded && quoted === undefined && words.every((word) => analyzer.isFiller(word));
      return words.length > 0 ? [{ words, excluded, isFiller }] : [];
    });
    const meant = clauses.some(({ isFiller, excluded }) => !isFiller && !excluded)
      ? clauses.filter(({ isFiller }) => !isFiller)
      : clauses;
    return meant.map(({ words, excluded }) => ({
      words: words.map((word) => this.wordIds.get(word) ?? UNKNOWN_WORD),
      excluded,
    }));
  }
}
