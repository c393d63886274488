import { standardSymbols, symbolsOf } from '../../text/symbols.js';
import type { CheckInput, Finding } from './check.js';

const sorted = (symbols: string[]): string => symbols.toSorted().join('');

/** A translation has the English's mana symbols, each as often, in any spelling. Word order differs, so theirs may. */
export function sameSymbols({ english, text }: Pick<CheckInput, 'english' | 'text'>): Finding[] {
  if (english === null) return [];
  const expected = symbolsOf(english);
  const found = symbolsOf(standardSymbols(text));
  if (sorted(expected) === sorted(found)) return [];
  const wanted = expected.length > 0 ? `the symbols ${expected.join('')} from` : 'no symbols, as in';
  // A Cyrillic {Х} or {Т} looks just like the right one.
  const lookalike = found.find((symbol) => /[^ -~]/.test(symbol) && !expected.includes(symbol));
  const hint = lookalike ? ` ${lookalike} is not written in Latin letters and digits.` : '';
  const message = `Expected ${wanted} the English ruling, found ${found.join('') || 'none'}.${hint}`;
  return [{ code: 'SYMBOLS_DIFFER', message, blocking: true }];
}
