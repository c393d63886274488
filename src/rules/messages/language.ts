import { type Basis, EDITION, numbersOf, type RuleCitation, topicOf } from '../citations.js';
import type { Catalogue, MessageKey } from './catalogue.js';
import { en } from './en.js';
import { ru } from './ru.js';
import { zhHans } from './zh-hans.js';

/** By language tag. A new language is one more file, named here. */
export const CATALOGUES: Readonly<Record<string, Catalogue>> = { en, ru, 'zh-Hans': zhHans };

export class Language {
  /** Words and names of values, in turn. */
  private readonly templates = new Map<MessageKey, string[]>();
  private readonly citations = new Map<Basis, RuleCitation[]>();

  constructor(private readonly catalogue: Catalogue) {}

  word<Thing extends object = never>(
    key: MessageKey,
    values: Readonly<Record<string, string | number | Thing>>,
    nameOf: (thing: Thing) => string = String,
  ): string {
    let parts = this.templates.get(key);
    if (!parts) {
      parts = this.catalogue.messages[key].split(/\$([a-z]+)/);
      this.templates.set(key, parts);
    }
    let text = parts[0] as string;
    for (let at = 1; at < parts.length; at += 2) {
      const value = values[parts[at] as string];
      text += `${typeof value === 'object' ? nameOf(value) : value}${parts[at + 1]}`;
    }
    return text;
  }

  summaryOf(basis: Basis): string {
    return this.catalogue.rules[basis];
  }

  /** Each number once, under the first basis that has it. */
  cite(bases: Iterable<Basis>): RuleCitation[] {
    const cited: RuleCitation[] = [];
    for (const basis of bases)
      for (const citation of this.citationsOf(basis))
        if (!cited.some(({ number }) => number === citation.number)) cited.push(citation);
    return cited;
  }

  private citationsOf(basis: Basis): RuleCitation[] {
    let citations = this.citations.get(basis);
    if (!citations) {
      const [summary, topic] = [this.summaryOf(basis), topicOf(basis)];
      citations = numbersOf(basis).map((number) => Object.freeze({ number, summary, edition: EDITION, topic }));
      this.citations.set(basis, citations);
    }
    return citations;
  }
}

const LANGUAGES = new Map(Object.entries(CATALOGUES).map(([tag, catalogue]) => [tag, new Language(catalogue)]));

/** Traditional Chinese is another written language, and has no catalogue. */
const SIMPLIFIED = /^(?:zhs|zh(?:[-_](?!hant|tw|hk|mo).*)?)$/is;

/** English for a language that has no catalogue. */
export function languageOf(locale: string): Language {
  const known =
    LANGUAGES.get(locale) ??
    LANGUAGES.get(SIMPLIFIED.test(locale) ? 'zh-Hans' : locale.toLowerCase().replace(/[-_].*/s, ''));
  return known ?? (LANGUAGES.get('en') as Language);
}
