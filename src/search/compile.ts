// From the tree of a search to one test, with the options that its terms set.

import type { Catalog } from '../catalog/catalog.js';
import { hasCode, UnmorphError } from '../errors.js';
import { colorKeywords } from './keywords/colors.js';
import { formatKeywords } from './keywords/formats.js';
import { isKeywords } from './keywords/is.js';
import { byAlias, type CardTest, type PrintingTest, type SearchScope } from './keywords/keyword.js';
import { numberKeywords } from './keywords/numbers.js';
import { printingKeywords } from './keywords/printings.js';
import { PATTERN_KEYWORDS, textKeywords } from './keywords/text.js';
import { ORDERS, type Order } from './order.js';
import { Patterns } from './patterns.js';
import { type Expression, parseSearch, type Term } from './syntax.js';
import { unsupported } from './unsupported.js';

const UNIQUE = ['cards', 'art', 'prints'] as const;
const DIRECTIONS = ['auto', 'asc', 'desc'] as const;
const PREFERENCES = ['newest', 'oldest'] as const;
const OPTION_KEYWORD = /^(?:unique|order|sort|dir|direction|include|prefer|display)$/;
const UNIQUE_SHORTHANDS = new Map([
  ['++', 'prints'],
  ['@@', 'art'],
]);

/** As a request gives them: an unknown value is reported, not refused. */
export interface SearchOptions {
  readonly unique?: string;
  readonly order?: string;
  readonly direction?: string;
  readonly includeExtras?: boolean;
  readonly includeMultilingual?: boolean;
  readonly includeVariations?: boolean;
}

export interface IgnoredTerm {
  readonly term: Term;
  readonly reason: string;
}

const KEYWORDS = byAlias({
  ...textKeywords,
  ...colorKeywords,
  ...numberKeywords,
  ...formatKeywords,
  ...printingKeywords,
  ...isKeywords,
});

const NAMES_A_LANGUAGE = /(?:^|[\s(])lang(?:uage)?[:=](?!en(?:glish)?\b)/i;

function negate(test: CardTest): CardTest {
  return (card, printings) => {
    const verdict = test(card, printings);
    return typeof verdict === 'boolean' ? !verdict : (printing) => !verdict(printing);
  };
}

/** `decisive` is the verdict that settles it: true for `or`, false for `and`. */
function combine(tests: readonly CardTest[], decisive: boolean): CardTest {
  return (card, printings) => {
    let open: PrintingTest[] | undefined;
    for (const test of tests) {
      const verdict = test(card, printings);
      if (verdict === decisive) return decisive;
      if (typeof verdict === 'boolean') continue;
      open ??= [];
      open.push(verdict);
    }
    if (!open) return !decisive;
    const remaining = open;
    return (printing) => remaining.some((test) => test(printing) === decisive) === decisive;
  };
}

export function warningFor({ term, reason }: IgnoredTerm): string {
  return `Invalid expression “${term.source}” was ignored. ${reason}`;
}

export class CompiledSearch {
  readonly test: CardTest;
  readonly ignored: IgnoredTerm[] = [];
  readonly warnings: string[] = [];
  unique: (typeof UNIQUE)[number] = 'cards';
  order: Order = 'name';
  direction: (typeof DIRECTIONS)[number] = 'auto';
  /** Which of a card's matching printings stands for it. */
  prefer: (typeof PREFERENCES)[number] | undefined;
  showsExtras: boolean;
  showsLanguages: boolean;
  showsVariations: boolean;
  usesPrintings = false;
  private readonly scope: SearchScope;

  constructor(query: string, options: SearchOptions, catalog: Catalog) {
    const expression = parseSearch(query);
    this.showsExtras = options.includeExtras ?? false;
    this.showsLanguages = options.includeMultilingual ?? false;
    this.showsVariations = options.includeVariations ?? false;
    const multilingual = this.showsLanguages || NAMES_A_LANGUAGE.test(query);
    this.scope = { catalog, multilingual, patterns: new Patterns() };
    for (const name of ['unique', 'order', 'direction'] as const) {
      const value = options[name];
      if (value && !this.setOption(name, value.toLowerCase()))
        this.warnings.push(`Unknown ${name} “${value.slice(0, 40)}” was ignored.`);
    }
    const test = this.compile(expression, false);
    this.warnings.push(...this.ignored.map(warningFor));
    const [first] = this.ignored;
    if (!test && first)
      throw new UnmorphError('BAD_INPUT', 'All of your terms were ignored.', {
        place: { position: first.term.position },
        warnings: this.warnings,
      });
    this.test = test ?? (() => true);
  }

  /** Undefined where no term is left. */
  private compile(expression: Expression, negated: boolean): CardTest | undefined {
    if (expression.kind === 'term') return this.compileOrIgnore(expression, negated);
    if (expression.kind === 'not') {
      const test = this.compile(expression.operand, !negated);
      return test && negate(test);
    }
    const tests = expression.operands.flatMap((operand) => this.compile(operand, negated) ?? []);
    return tests.length > 1 ? combine(tests, expression.kind === 'or') : tests[0];
  }

  private compileOrIgnore(term: Term, negated: boolean): CardTest | undefined {
    try {
      return this.compileTerm(term, negated);
    } catch (error) {
      if (!hasCode(error, 'UNSUPPORTED_TERM')) throw error;
      this.ignored.push({ term, reason: error.message });
      return undefined;
    }
  }

  private compileTerm(term: Term, negated: boolean): CardTest | undefined {
    const { keyword, value } = term;
    const isOption = OPTION_KEYWORD.test(keyword);
    const inverts = keyword === 'not';
    const meaning = KEYWORDS.get(inverts ? 'is' : keyword);
    // As in Circle of Protection: Red.
    if (!meaning && !isOption && term.source.toLowerCase() === `${keyword}:`)
      return this.compileTerm({ ...term, keyword: '', value: keyword }, negated);
    if (value.trim() === '') throw unsupported('It has no value.');
    if (term.isPattern && meaning && !PATTERN_KEYWORDS.has(keyword))
      throw unsupported(`“${keyword}” takes no regular expression.`);
    if (keyword === '' && UNIQUE_SHORTHANDS.has(term.source))
      return this.compileTerm({ ...term, keyword: 'unique', value: UNIQUE_SHORTHANDS.get(term.source) ?? '' }, negated);
    if (isOption) {
      if (negated) throw unsupported(`“${keyword}” can't be negated.`);
      if (!this.setOption(keyword, value.toLowerCase())) throw unsupported(`Unknown ${keyword} “${value}”.`);
      return undefined;
    }
    if (!meaning) throw unsupported(`Unknown keyword “${keyword}”.`);
    const condition = meaning(term, this.scope);
    const isAskedFor = negated === inverts;
    this.usesPrintings ||= condition.usesPrintings === true;
    this.showsLanguages ||= condition.showsLanguages === true;
    this.showsExtras ||= isAskedFor && condition.showsExtras === true;
    this.showsVariations ||= value.toLowerCase() === 'variation' || /^(?:cn|number)$/.test(keyword);
    return inverts ? negate(condition.test) : condition.test;
  }

  /** False for a value that the option doesn't have. */
  private setOption(name: string, value: string): boolean {
    const among = <T extends string>(values: readonly T[]): T | undefined => values.find((each) => each === value);
    if (name === 'unique') {
      this.unique = among(UNIQUE) ?? this.unique;
      return this.unique === value;
    }
    if (name.startsWith('dir')) {
      this.direction = among(DIRECTIONS) ?? this.direction;
      return this.direction === value;
    }
    if (name === 'prefer') {
      this.prefer = among(PREFERENCES) ?? this.prefer;
      this.usesPrintings ||= this.prefer !== undefined;
      return this.prefer === value;
    }
    // It lays out Scryfall's web page, and comes along in searches that are copied from there.
    if (name === 'display') return ['grid', 'checklist', 'full', 'text'].includes(value);
    if (name === 'include') {
      this.showsExtras ||= value === 'extras';
      return value === 'extras';
    }
    const order = value === 'mv' ? 'cmc' : among(ORDERS);
    this.order = order ?? this.order;
    return order !== undefined;
  }
}
