// Scryfall's search syntax, as a tree. What a keyword means is in `keywords/`.
import { badInput } from '../errors.js';

export const MAX_SEARCH_LENGTH = 1000;
const MAX_DEPTH = 50;

export type Operator = ':' | '=' | '!=' | '<' | '<=' | '>' | '>=';

export interface Term {
  readonly kind: 'term';
  /** In lower case. Empty for a bare word, `!` for an exact name. */
  readonly keyword: string;
  readonly operator: Operator;
  readonly value: string;
  readonly isPattern: boolean;
  /** As it was typed. */
  readonly source: string;
  /** In characters, from 1. */
  readonly position: number;
}

export type Expression =
  | Term
  | { readonly kind: 'not'; readonly operand: Expression }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Expression[] };

const SPACE = /\s*/y;
const KEYWORD = /([A-Za-z_]+)(!=|<=|>=|[:=<>])/y;
/** The older way to write `c=wu`. */
const EXACT_COLORS = /(c|color|id|ci)!(?=[a-z])/iy;
const BARE_VALUE = /[^\s()]*/y;
const PATTERN = /\/((?:\\.|[^\\/])*)\//y;
const OR = /or(?=[\s()]|$)/iy;
const AND = /and(?=[\s()]|$)/iy;
/** Phones type curly quotes. An apostrophe ends a phrase only at the end of a word. */
const QUOTED = /["“”„«]([^"“”»]*)["“”»]|'(.*?)'(?=[\s()]|$)/sy;
const OPENING_QUOTE = /["“”„«]/y;

class Parser {
  private at = 0;

  constructor(private readonly text: string) {}

  parse(): Expression {
    const expression = this.alternatives(0);
    if (this.at < this.text.length) this.fail('this closing parenthesis has no opening one');
    return expression;
  }

  private alternatives(depth: number): Expression {
    const operands = [this.sequence(depth)];
    while (this.take(OR)) operands.push(this.sequence(depth));
    return { kind: 'or', operands };
  }

  private sequence(depth: number): Expression {
    const operands = [this.operand(depth)];
    for (this.take(SPACE); !this.isAtEndOfSequence(); this.take(SPACE)) {
      this.take(AND);
      operands.push(this.operand(depth));
    }
    return { kind: 'and', operands };
  }

  private operand(depth: number): Expression {
    this.take(SPACE);
    const start = this.at;
    if (this.isAtEndOfSequence()) this.fail(`expected a term, found ${this.describeNext()}`);
    if (depth > MAX_DEPTH) this.fail(`a search can be nested ${MAX_DEPTH} deep at most`);
    if (this.take(/-(?=[^\s)])/y)) return { kind: 'not', operand: this.operand(depth + 1) };
    if (!this.take(/\(/y)) return this.term();
    const inner = this.alternatives(depth + 1);
    if (!this.take(/\)/y)) this.fail('this parenthesis is never closed', start);
    return inner;
  }

  private term(): Term {
    const start = this.at;
    const colors = this.take(EXACT_COLORS);
    const [, keyword = this.take(/!/y)?.[0] ?? '', operator = colors ? '=' : ':'] = colors ?? this.take(KEYWORD) ?? [];
    const pattern = keyword === '' || keyword === '!' ? undefined : this.take(PATTERN);
    return {
      kind: 'term',
      keyword: keyword.toLowerCase(),
      operator: operator as Operator,
      value: pattern?.[1] ?? this.value(),
      isPattern: pattern !== undefined,
      source: this.text.slice(start, this.at),
      position: this.positionOf(start),
    };
  }

  private value(): string {
    const quoted = this.take(QUOTED);
    if (quoted) return quoted[1] ?? quoted[2] ?? '';
    if (this.peek(OPENING_QUOTE)) this.fail('this quotation mark is never closed');
    return this.take(BARE_VALUE)?.[0] ?? '';
  }

  private isAtEndOfSequence(): boolean {
    return this.at === this.text.length || this.text[this.at] === ')' || this.peek(OR) !== undefined;
  }

  private describeNext(): string {
    return this.at === this.text.length ? 'the end' : `“${this.peek(OR)?.[0] ?? ')'}”`;
  }

  private peek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text) ?? undefined;
  }

  private take(pattern: RegExp): RegExpExecArray | undefined {
    const match = this.peek(pattern);
    this.at += match?.[0].length ?? 0;
    return match;
  }

  private positionOf(index: number): number {
    return [...this.text.slice(0, index)].length + 1;
  }

  private fail(cause: string, index = this.at): never {
    const position = this.positionOf(index);
    throw badInput(`Syntax error at position ${position} of the search: ${cause}.`, { position });
  }
}

export function checkSearchLength(text: string): void {
  if (text.length > 2 * MAX_SEARCH_LENGTH || [...text].length > MAX_SEARCH_LENGTH)
    throw badInput(`A search can have ${MAX_SEARCH_LENGTH} characters at most.`);
}

export function parseSearch(text: string): Expression {
  checkSearchLength(text);
  if (text.trim() === '') throw badInput('The search is empty. Give a name, or terms such as t:creature.');
  return new Parser(text).parse();
}
