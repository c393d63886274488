// From the tree of a search to one condition, with the options that its terms set.

import type { Catalog } from '../catalog/catalog.js';
import type { Printings } from '../catalog/printings/printings.js';
import { hasCode, UnmorphError } from '../errors.js';
import { colorKeywords } from './keywords/colors.js';
import { allOf, anyOf, type Condition, not, type SearchScope } from './keywords/condition.js';
import { formatKeywords } from './keywords/formats.js';
import { isKeywords } from './keywords/is.js';
import { byAlias } from './keywords/keyword.js';
import { lookKeywords } from './keywords/looks.js';
import { numberKeywords } from './keywords/numbers.js';
import { printingKeywords } from './keywords/printings.js';
import { setFamilyKeywords } from './keywords/set-families.js';
import { tagKeywords } from './keywords/tags.js';
import { PATTERN_KEYWORDS, textKeywords } from './keywords/text.js';
import { Display, OPTION_KEYWORD, type SearchOptions } from './options.js';
import { Patterns } from './patterns.js';
import { type Expression, parseSearch, type Term } from './syntax.js';
import { cardTableOf } from './tables/card-table.js';
import { multilingualTableOf, printingTableOf } from './tables/printing-table.js';
import { unsupported } from './unsupported.js';

const UNIQUE_SHORTHANDS = new Map([
  ['++', 'prints'],
  ['@@', 'art'],
]);

export interface SearchSource {
  readonly catalog: Catalog;
  /** Called only for a search that looks at printings or tags. */
  printings(): Promise<Printings>;
}

export interface IgnoredTerm {
  readonly term: Term;
  readonly reason: string;
}

export interface CompiledSearch {
  readonly condition: Condition;
  readonly display: Display;
  readonly scope: SearchScope;
  readonly ignored: readonly IgnoredTerm[];
  readonly warnings: readonly string[];
}

const KEYWORDS = byAlias({
  ...textKeywords,
  ...colorKeywords,
  ...numberKeywords,
  ...formatKeywords,
  ...printingKeywords,
  ...lookKeywords,
  ...isKeywords,
  ...setFamilyKeywords,
  ...tagKeywords,
});

const NAMES_A_LANGUAGE = /(?:^|[\s(])lang(?:uage)?[:=](?!en(?:glish)?\b)/i;

class Compiler {
  readonly ignored: IgnoredTerm[] = [];

  constructor(
    private readonly scope: SearchScope,
    private readonly display: Display,
  ) {}

  /** Undefined where no term is left. */
  async compile(expression: Expression, negated: boolean): Promise<Condition | undefined> {
    if (expression.kind === 'term') return this.compileOrIgnore(expression, negated);
    if (expression.kind === 'not') {
      const condition = await this.compile(expression.operand, !negated);
      return condition && not(condition);
    }
    const conditions: Condition[] = [];
    for (const operand of expression.operands) {
      const condition = await this.compile(operand, negated);
      if (condition) conditions.push(condition);
    }
    return conditions.length > 1 ? (expression.kind === 'or' ? anyOf : allOf)(...conditions) : conditions[0];
  }

  private async compileOrIgnore(term: Term, negated: boolean): Promise<Condition | undefined> {
    try {
      return await this.compileTerm(term, negated);
    } catch (error) {
      if (!hasCode(error, 'UNSUPPORTED_TERM')) throw error;
      this.ignored.push({ term, reason: error.message });
      return undefined;
    }
  }

  private async compileTerm(term: Term, negated: boolean): Promise<Condition | undefined> {
    const { display } = this;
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
      if (!display.set(keyword, value.toLowerCase())) throw unsupported(`Unknown ${keyword} “${value}”.`);
      return undefined;
    }
    if (!meaning) throw unsupported(`Unknown keyword “${keyword}”.`);
    const condition = await meaning(term, this.scope);
    const isAskedFor = negated === inverts;
    display.showsLanguages ||=
      condition.showsLanguages === 'always' || (negated && condition.showsLanguages === 'ifNegated');
    display.showsExtras ||= isAskedFor && condition.showsExtras === true;
    display.showsVariations ||= value.toLowerCase() === 'variation' || /^(?:cn|number)$/.test(keyword);
    return inverts ? not(condition) : condition;
  }
}

export async function compileSearch(
  source: SearchSource,
  query: string,
  options: SearchOptions,
): Promise<CompiledSearch> {
  const expression = parseSearch(query);
  const display = new Display(options);
  const scope: SearchScope = {
    catalog: source.catalog,
    cards: await cardTableOf(source.catalog.cardSet),
    printings: () => source.printings(),
    // Which one is settled by the time that any condition selects rows.
    printingTable: async () =>
      (display.showsLanguages ? multilingualTableOf : printingTableOf)(await source.printings()),
    multilingual: display.showsLanguages || NAMES_A_LANGUAGE.test(query),
    patterns: new Patterns(),
    caveats: new Set(),
    nameLocales: new Map(),
  };
  const warnings: string[] = [];
  for (const name of ['unique', 'order', 'direction'] as const) {
    const value = options[name];
    if (value && !display.set(name, value.toLowerCase()))
      warnings.push(`Unknown ${name} “${value.slice(0, 40)}” was ignored.`);
  }
  const compiler = new Compiler(scope, display);
  const condition = await compiler.compile(expression, false);
  const { ignored } = compiler;
  warnings.push(...ignored.map(({ term, reason }) => `Invalid expression “${term.source}” was ignored. ${reason}`));
  if (!condition && ignored[0])
    throw new UnmorphError('BAD_INPUT', 'All of your terms were ignored.', {
      place: { position: ignored[0].term.position },
      warnings,
    });
  return { condition: condition ?? allOf(), display, scope, ignored, warnings };
}
