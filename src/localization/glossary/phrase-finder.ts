import { LRUCache } from 'lru-cache';
import { append } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
import { findWords, type Span } from '../../text/words.js';
import { type Inflection, inflectionOf } from './inflection.js';

interface Word {
  readonly forms: readonly string[];
  readonly start: number;
  readonly end: number;
  /** No punctuation parts it from the word before. */
  readonly joined: boolean;
}

function inflectedWords(text: string, inflection: Inflection): Word[] {
  let previousEnd = 0;
  return findWords(text).map(({ text: word, start, end }) => {
    const joined = !/[.,;:!?()]/.test(text.slice(previousEnd, start));
    previousEnd = end;
    return { forms: inflection.formsOf(word), start, end, joined };
  });
}

/** A glossary's phrases are looked for in thousands of texts. */
const phrasesIn = derived(
  (inflection: Inflection) =>
    new LRUCache<string, Word[]>({ max: 10_000, memoMethod: (phrase) => inflectedWords(phrase, inflection) }),
);

/** Finds phrases in one text, in any letter case and inflected form. A hyphen counts as a space. */
export class PhraseFinder {
  private readonly inflection: Inflection | undefined;
  private readonly words: readonly Word[] = [];
  private readonly positions = new Map<string, number[]>();

  constructor(
    private readonly text: string,
    locale: string,
  ) {
    this.inflection = inflectionOf(locale);
    if (!this.inflection) return;
    this.words = inflectedWords(text, this.inflection);
    this.words.forEach(({ forms }, position) => {
      for (const form of forms) append(this.positions, form, position);
    });
  }

  find(phrase: string): Span[] {
    if (!this.inflection) return this.findUnspaced(phrase);
    const words = phrasesIn(this.inflection).memo(phrase);
    const forms = words[0]?.forms ?? [];
    if (!forms.some((form) => this.positions.has(form))) return [];
    const rest = words.slice(1);
    const starts = new Set(forms.flatMap((form) => this.positions.get(form) ?? []));
    return [...starts]
      .sort((a, b) => a - b)
      .filter((position) =>
        rest.every((wanted, offset) => {
          const word = this.words[position + offset + 1];
          return word && (word.joined || !wanted.joined) && word.forms.some((form) => wanted.forms.includes(form));
        }),
      )
      .map((position) => this.span(this.words[position]?.start ?? 0, this.words[position + rest.length]?.end ?? 0));
  }

  private findUnspaced(phrase: string): Span[] {
    const spans: Span[] = [];
    let start = phrase ? this.text.indexOf(phrase) : -1;
    for (; start >= 0; start = this.text.indexOf(phrase, start + phrase.length)) {
      spans.push(this.span(start, start + phrase.length));
    }
    return spans;
  }

  private span(start: number, end: number): Span {
    return { text: this.text.slice(start, end), start, end };
  }
}
