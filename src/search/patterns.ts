// A search's regular expressions. RE2 never backtracks, so its time grows with the text and the pattern alone.

import { RE2JS, RE2JSSyntaxException } from 're2js';
import { badInput, type UnmorphError } from '../errors.js';
import { mirrored } from './lookahead.js';
import { foldText } from './searchable-card.js';
import type { Term } from './syntax.js';
import { unsupported } from './unsupported.js';

const MAX_INSTRUCTIONS = 2000;
const MAX_SECONDS = 5;
/** RE2 refuses more copies of anything, however its repetitions nest. */
const MAX_COPIES = 1000;
const MAX_SPELLED_OUT_LENGTH = 50_000;

const STAT = '(?:\\d+|x)';
/** Scryfall's additions. */
const SHORTHANDS: Record<string, string> = {
  ss: '\\{[^}]+\\}',
  sm: '\\{(?:\\d+|[wubrgcsxyz]|[wubrgc2](?:/[wubrgp])+)\\}',
  sc: '\\{(?:[wubrgc2]/)?[wubrg](?:/p)?\\}',
  smh: '\\{[wubrgc2]/[wubrg](?:/p)?\\}',
  smp: '\\{(?:[wubrgc]/)+p\\}',
  smr: [...'wubrgcsx'].map((symbol) => `\\{${symbol}\\}\\{${symbol}\\}`).join('|'),
  spt: `${STAT}/${STAT}`,
  spp: `\\+${STAT}/\\+${STAT}`,
  smm: `-${STAT}/-${STAT}`,
};

/** For text that `foldText` has folded. */
function inRe2Syntax(typed: string): string {
  return typed
    .replace(/\\(s(?:m[hprm]?|p[tp]|[sc])|.)/gs, (whole, name) =>
      SHORTHANDS[name] ? `(?:${SHORTHANDS[name]})` : whole,
    )
    .replace(/[^ -~]/gu, (character) => foldText(character) || ' ');
}

/** At most, with every `{n,m}` written out. Compiling takes time in proportion, and can't be interrupted. */
function spelledOutLength(pattern: string): number {
  let copies = 1;
  for (const [, least, most] of pattern.matchAll(/\{(\d+)(?:,(\d*))?\}/g)) copies *= Number(most || least) || 1;
  return pattern.length * Math.min(copies, MAX_COPIES);
}

function tooCostly({ source, position }: Term, cause: string): UnmorphError {
  return badInput(`“${source.slice(0, 60)}” at position ${position} ${cause}. Use a simpler pattern.`, {
    position,
  });
}

function inRe2(source: string): RE2JS {
  try {
    return RE2JS.compile(source, RE2JS.CASE_INSENSITIVE | RE2JS.MULTILINE | RE2JS.LOOKBEHINDS);
  } catch (error) {
    if (!(error instanceof RE2JSSyntaxException)) throw error;
    throw unsupported(
      /\\[1-9]/.test(source)
        ? 'A regular expression can have no backreference.'
        : `It is no regular expression: ${error.getDescription()}.`,
    );
  }
}

/** The patterns of one search, which share its allowance of size and time. */
export class Patterns {
  private instructions = 0;
  private milliseconds = 0;

  /** The test ignores case, and `^` and `$` match at each line. It throws when the time is up. */
  compile(term: Term): (text: string) => boolean {
    const source = inRe2Syntax(term.value);
    const mirror = mirrored(source);
    const forward = this.parse(mirror?.outline ?? source, term);
    const backward = mirror && this.parse(mirror.backward, term);
    return (text) => {
      const start = performance.now();
      const matches = forward.test(text) && (!backward || backward.test([...text].reverse().join('')));
      this.milliseconds += performance.now() - start;
      if (this.milliseconds > MAX_SECONDS * 1000) throw tooCostly(term, `takes more than ${MAX_SECONDS} seconds`);
      return matches;
    };
  }

  private parse(source: string, term: Term): RE2JS {
    if (spelledOutLength(source) > MAX_SPELLED_OUT_LENGTH) throw tooCostly(term, 'makes the search too large');
    const pattern = inRe2(source);
    this.instructions += pattern.programSize();
    if (this.instructions > MAX_INSTRUCTIONS) throw tooCostly(term, 'makes the search too large');
    return pattern;
  }
}
