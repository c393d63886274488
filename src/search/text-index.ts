import { append } from '../collections.js';
import { forEachInSlices } from '../text/slices.js';
import { Analyzer } from './words.js';

/** Words that must stand together, in order. */
interface Phrase {
  readonly words: readonly number[];
  readonly excluded: boolean;
}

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

/** Full-text search over texts in one language. Texts are only ever added. */
export class TextIndex {
  private readonly analyzer: Analyzer;
  private readonly wordIds = new Map<string, number>();
  private readonly wordsByText = new Map<string, readonly number[]>();
  private readonly textsByWord = new Map<number, string[]>();
  private totalWords = 0;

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
    this.totalWords += words.length;
    for (const word of new Set(words)) append(this.textsByWord, word, text);
  }

  /** The texts with every word and "quoted phrase", and no -excluded one, each with its relevance. */
  async search(query: string): Promise<Map<string, number>> {
    const phrases = this.readQuery(query);
    const scores = new Map<string, number>();
    if (phrases.length === 0) return scores;
    const [rarest] = phrases
      .flatMap(({ words, excluded }) => (excluded ? [] : words))
      .map((word) => this.textsWith(word))
      .sort((a, b) => a.length - b.length);
    await forEachInSlices(rarest ?? this.wordsByText.keys(), (text) => {
      const score = this.score(this.wordsByText.get(text) ?? [], phrases);
      if (score !== undefined) scores.set(text, score);
    });
    return scores;
  }

  private textsWith(word: number | undefined): readonly string[] {
    return this.textsByWord.get(word ?? UNKNOWN_WORD) ?? [];
  }

  private score(words: readonly number[], phrases: readonly Phrase[]): number | undefined {
    const texts = this.wordsByText.size;
    const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * words.length * texts) / this.totalWords);
    let score = 0;
    for (const phrase of phrases) {
      const count = occurrences(words, phrase.words);
      if (count > 0 === phrase.excluded) return undefined;
      if (count > 0)
        score += (Math.log(1 + texts / this.textsWith(phrase.words[0]).length) * count) / (count + damping);
    }
    return score;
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
