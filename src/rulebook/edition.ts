import type { RuleRecord, RulesDocument, TermRecord } from '../records/rules.js';
import { passageId } from '../text/ids.js';
import { citedNumbers, parentNumber, rankOf } from './numbers.js';

export interface Rule extends RuleRecord {
  readonly edition: Edition;
  readonly parent: Rule | undefined;
  readonly children: Rule[];
}

export interface Term extends TermRecord {
  readonly edition: Edition;
}

/** A piece of the rules that is translated by itself. Its id is that of a passage with the same English. */
export interface RuleUnit {
  readonly id: string;
  readonly english: string;
  readonly kind: 'rule' | 'example' | 'term' | 'definition';
  /** The rule's number, or the term. */
  readonly place: string;
}

export const unitId = (english: string): string => passageId('en', english);

/** A chapter, a section, or a rule such as "702.37. Morph", whose text only names what is under it. */
export const isHeading = ({ number, text }: RuleRecord): boolean =>
  !number.includes('.') || (text.length < 60 && !/[.:”)]$/.test(text));

/** One edition of the Comprehensive Rules, in English. */
export class Edition {
  /** In the document's order. */
  readonly rules: Rule[] = [];
  readonly terms: readonly Term[];
  private readonly byNumber = new Map<string, Rule>();
  private knownUnits: RuleUnit[] | undefined;

  /** `share` gives one copy of a text that several editions have. */
  constructor(
    readonly date: string,
    { rules, glossary }: RulesDocument,
    share = (text: string): string => text,
  ) {
    for (const { number, text, examples } of rules) {
      const parent = this.byNumber.get(parentNumber(number) ?? '');
      const rule = { number, text: share(text), examples: examples.map(share), edition: this, parent, children: [] };
      parent?.children.push(rule);
      this.rules.push(rule);
      this.byNumber.set(number, rule);
    }
    this.terms = glossary.map(({ term, text }) => ({ term, text: share(text), edition: this }));
  }

  get chapters(): Rule[] {
    return this.rules.filter(({ parent }) => !parent);
  }

  get units(): readonly RuleUnit[] {
    const unit = (kind: RuleUnit['kind'], place: string, english: string): RuleUnit => ({
      id: unitId(english),
      english,
      kind,
      place,
    });
    this.knownUnits ??= [
      ...this.rules.flatMap(({ number, text, examples }) => [
        unit('rule', number, text),
        ...examples.map((example) => unit('example', number, example)),
      ]),
      ...this.terms.flatMap(({ term, text }) => [unit('term', term, term), unit('definition', term, text)]),
    ];
    return this.knownUnits;
  }

  rule(number: string): Rule | undefined {
    return this.byNumber.get(number);
  }

  /** The rules that a text of this edition refers to. */
  citedIn(...texts: readonly string[]): Rule[] {
    return citedNumbers(texts.join('\n')).flatMap((number) => this.rule(number) ?? []);
  }

  /** For a number that the edition lacks: its neighbours of the same depth, and the rule that it would be under. */
  nearest(number: string): Rule[] {
    const depthOf = (each: string): string =>
      each
        .replace(/\.\d+/, '.')
        .replace(/\d/g, '0')
        .replace(/[a-z]+/, 'a');
    const rank = rankOf(number);
    const above = this.rule(parentNumber(number) ?? '');
    const peers = above?.children ?? this.rules.filter((rule) => depthOf(rule.number) === depthOf(number));
    const near = peers
      .map((rule) => ({ rule, distance: Math.abs(rankOf(rule.number) - rank) }))
      .sort((a, b) => a.distance - b.distance);
    return [...near.slice(0, 2).map(({ rule }) => rule), ...(above ? [above] : [])];
  }
}

/** The nearest heading above a rule: "Morph" for 702.37e, and "Face-Down Spells and Permanents" for 708.2a. */
export function headingOf({ parent }: Rule): Rule | undefined {
  return !parent || isHeading(parent) ? parent : headingOf(parent);
}
