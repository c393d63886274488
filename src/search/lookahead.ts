// RE2 can look behind in linear time, but not ahead. Read from its end, a text has behind it what was ahead.
import { unsupported } from './unsupported.js';

const ESCAPE = /\\[pPx]\{[^}]*\}|\\x..|\\[pP]?./;
const CLASS = /\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]/;
const OPENING = /\((?:\?(?:<?[=!]|P?<\w+>|:))?/;
const REPETITION = /(?:[*+?]|\{\d+(?:,\d*)?\})\??/;
const PIECE = new RegExp(`(${OPENING.source})|(${ESCAPE.source}|${CLASS.source}|.)(${REPETITION.source})?`, 'gsu');

const LOOKAHEADS: Record<string, string> = { '(?=': '(?<=', '(?!': '(?<!' };
const MIRRORED: Record<string, string> = { '^': '$', $: '^', '\\A': '\\z', '\\z': '\\A', '{': '\\{', '}': '\\}' };

export interface MirroredPattern {
  /** The pattern without its lookaheads. It is quick, and matches wherever the whole does. */
  readonly outline: string;
  /** For the text from its last character to its first. */
  readonly backward: string;
}

/** Undefined for a pattern that has no lookahead. */
export function mirrored(pattern: string): MirroredPattern | undefined {
  const pieces = [...pattern.matchAll(PIECE)];
  if (!pieces.some(([piece]) => LOOKAHEADS[piece])) return undefined;
  if (pieces.some(([piece]) => /^(?:\(\?<[=!]|\?|\\Q)/.test(piece)))
    throw unsupported('A regular expression with a lookahead can have no lookbehind, flag or \\Q.');
  const backward: string[] = [];
  const groups: { opening: string; at: number }[] = [];
  let outline = '';
  for (const [piece, opening, atom = '', repetition = ''] of pieces) {
    if (opening) groups.push({ opening, at: backward.push(')') - 1 });
    if (!groups.some((group) => LOOKAHEADS[group.opening])) outline += piece;
    if (opening) continue;
    const closed = atom === ')' ? groups.pop() : undefined;
    if (closed) backward[closed.at] += repetition;
    // A lookbehind may capture nothing.
    backward.push(closed ? (LOOKAHEADS[closed.opening] ?? '(?:') : (MIRRORED[atom] ?? atom) + repetition);
  }
  if (groups.length > 0) throw unsupported('It is no regular expression: missing closing ).');
  return { outline, backward: backward.reverse().join('') };
}
