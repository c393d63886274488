import { append } from '../runtime/collections.js';
import { derived } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';
import { Analyzer } from './analyzer.js';

/** A character for each word. That takes a quarter of the room of a list, and `indexOf` finds a phrase in it. */
export type Words = string;

/** Words that must stand together, in order. */
interface Phrase {
  readonly words: Words;
  readonly excluded: boolean;
  /** As the query has it. */
  readonly clause: string;
}

/** The texts to search among, as its keys. */
type Texts = ReadonlyMap<string, unknown>;

const CLAUSE = /(-?)(?:["“”„«]([^"“”»]*)["“”»]|([^\s"“”„«»]+))/g;
export const UNKNOWN_WORD = '\0';
const SURROGATES = { from: 0xd800, count: 0x800 };
const MAX_WORDS = 1_000_000;
// The usual constants of BM25 ranking.
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** Past a million distinct words, some share a character. */
function characterFor(wordNumber: number): string {
  const code = 1 + (wordNumber % MAX_WORDS);
  return String.fromCodePoint(code < SURROGATES.from ? code : code + SURROGATES.count);
}

export function occurrences(text: Words, phrase: Words): number {
  let count = 0;
  for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) count++;
  return count;
}

/** Undefined for a text that does not match. `weights` has one for each phrase. */
function scoreOf(
  text: Words,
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
  private readonly characters = new Map<string, string>();
  private readonly wordsByText = new Map<string, Words>();
  private readonly textsByWord = new Map<string, string[]>();
  private readonly meanLengthOf = derived((texts: Texts): number => {
    let total = 0;
    for (const text of texts.keys()) total += this.wordsByText.get(text)?.length ?? 0;
    return total / texts.size;
  });

  constructor(readonly locale: string) {
    this.analyzer = new Analyzer(locale);
  }

  add(text: string): Words {
    const added = this.wordsByText.get(text);
    if (added !== undefined) return added;
    const words = this.analyzer.words(text).map((word) => {
      const known = this.characters.get(word);
      if (known) return known;
      const character = characterFor(this.characters.size);
      this.characters.set(word, character);
      return character;
    });
    const joined = words.join('');
    this.wordsByText.set(text, joined);
    for (const word of new Set(words)) append(this.textsByWord, word, text);
    return joined;
  }

  /** For words from an `Analyzer` of this locale. */
  encode(words: readonly string[]): Words {
    return words.map((word) => this.characters.get(word) ?? UNKNOWN_WORD).join('');
  }

  /** The titles that have any of the query's words, each with the rest of the query, and whether it was typed whole. */
  titlesIn(query: string, titles: Texts): Map<string, { rest: string; isWhole: boolean }> {
    const phrases = this.readQuery(query);
    const found = new Map<string, { rest: string; isWhole: boolean }>();
    const typed = this.encode(new Analyzer(this.locale).words(query));
    for (const first of new Set(phrases.flatMap(({ words: [word], excluded }) => (excluded ? [] : [word]))))
      for (const title of this.textsWith(first)) {
        if (!titles.has(title) || found.has(title)) continue;
        const words = this.wordsByText.get(title) ?? '';
        const rest = phrases.filter((phrase) => phrase.excluded || !words.includes(phrase.words));
        if (rest.length < phrases.length)
          found.set(title, { rest: rest.map(({ clause }) => clause).join(' '), isWhole: typed.includes(words) });
      }
    return found;
  }

  /** The texts with every word and "quoted phrase", and no -excluded one, each with its relevance. */
  async search(query: string, texts: Texts): Promise<Map<string, number>> {
    const phrases = this.readQuery(query);
    const scores = new Map<string, number>();
    if (phrases.length === 0) return scores;
    const weights: number[] = [];
    await forEachInSlices(phrases, ({ words: [first] }) => weights.push(this.rarityOf(first, texts)));
    const meanLength = this.meanLengthOf(texts);
    const [rarest] = phrases
      .flatMap(({ words, excluded }) => (excluded ? [] : [...words]))
      .map((word) => this.textsWith(word))
      .sort((a, b) => a.length - b.length);
    await forEachInSlices(rarest ?? texts.keys(), (text) => {
      const score = scoreOf(this.wordsByText.get(text) ?? '', phrases, weights, meanLength);
      if (score !== undefined && texts.has(text)) scores.set(text, score);
    });
    return scores;
  }

  private textsWith(word: string | undefined): readonly string[] {
    return this.textsByWord.get(word ?? UNKNOWN_WORD) ?? [];
  }

  private rarityOf(word: string | undefined, texts: Texts): number {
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
      return words.length > 0 ? [{ words, excluded, isFiller, clause }] : [];
    });
    const meant = clauses.some(({ isFiller, excluded }) => !isFiller && !excluded)
      ? clauses.filter(({ isFiller }) => !isFiller)
      : clauses;
    return meant.map(({ words, excluded, clause }) => ({ words: this.encode(words), excluded, clause }));
  }
}
