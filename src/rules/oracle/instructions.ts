// Reads what a spell or a triggered ability does as it resolves, and what it may target.
import type { PowerToughness } from '../table.js';
import { type Filter, parseFilter } from './filter.js';
import { NUMBER, numberOf } from './words.js';

export type Instruction =
  | { readonly kind: 'becomeAura' | 'dread' | 'attach' }
  | { readonly kind: 'putFaceDown'; readonly cause: 'MANIFEST' | 'CLOAK'; readonly count: number }
  | { readonly kind: 'counters' | 'newHand'; readonly count: number }
  | { readonly kind: 'pump'; readonly self: boolean; readonly by: PowerToughness }
  | { readonly kind: 'turn'; readonly up: boolean };

export interface TargetSpec {
  /** Undefined where the description was not read. */
  readonly filter: Filter | undefined;
  /** Every object that passes the filter fits the description. */
  readonly exact: boolean;
  /** A player could fit. */
  readonly players: boolean;
}

const pattern = (source: string): RegExp => new RegExp(`^${source}(?:\\.$|\\. |, then | and )`, 'i');

const TARGET = "(?:another )?target [\\w' -]+?";

const READERS: [RegExp, (match: (string | undefined)[]) => Instruction][] = [
  [pattern('it becomes an Aura with enchant creature'), () => ({ kind: 'becomeAura' })],
  [pattern('manifest dread'), () => ({ kind: 'dread' })],
  [
    pattern(`(manifest|cloak) the top (?:(${NUMBER}) )?cards? of your library`),
    ([, verb, count]) => ({
      kind: 'putFaceDown',
      cause: verb?.toLowerCase() === 'cloak' ? 'CLOAK' : 'MANIFEST',
      count: numberOf(count),
    }),
  ],
  [
    pattern(`put (${NUMBER}) \\+1/\\+1 counters? on (?:it|that creature)`),
    ([, count]) => ({ kind: 'counters', count: numberOf(count) }),
  ],
  [pattern('attach ~ to (?:it|that creature)'), () => ({ kind: 'attach' })],
  [
    pattern(`discard your hand, then draw (${NUMBER}) cards?`),
    ([, count]) => ({ kind: 'newHand', count: numberOf(count) }),
  ],
  [
    pattern(`(~|${TARGET}) gets ([+-]\\d{1,6})/([+-]\\d{1,6}) until end of turn`),
    ([, who, power, toughness]) => ({
      kind: 'pump',
      self: who === '~',
      by: { power: Number(power), toughness: Number(toughness) },
    }),
  ],
  [pattern(`turn ${TARGET} face (up|down)`), ([, side]) => ({ kind: 'turn', up: side === 'up' })],
];

/** All of the text or nothing: half an effect would leave a table that no game reaches. */
export function parseInstructions(text: string): Instruction[] | undefined {
  const instructions: Instruction[] = [];
  let rest = text;
  while (rest) {
    const reader = READERS.find(([shape]) => shape.test(rest));
    const match = reader?.[0].exec(rest);
    if (!reader || !match) return undefined;
    const instruction = reader[1](match);
    const aboutManifested = instruction.kind === 'counters' || instruction.kind === 'attach';
    if (aboutManifested && !instructions.some(({ kind }) => kind === 'dread' || kind === 'putFaceDown'))
      return undefined;
    instructions.push(instruction);
    rest = rest.slice(match[0].length);
  }
  return parseTarget(text)?.exact === false ? undefined : instructions;
}

const UNREAD: TargetSpec = { filter: undefined, exact: false, players: true };

/** Undefined for a text that targets nothing. */
export function parseTarget(text: string): TargetSpec | undefined {
  const mentions = text.match(/\btargets?\b/gi)?.length ?? 0;
  if (mentions !== 1) return mentions === 0 ? undefined : UNREAD;
  if (/\bany target\b/i.test(text))
    return { filter: parseFilter('creature, planeswalker, or battle'), exact: false, players: true };
  const [, other = '', phrase = ''] = /\b(another |other )?target ([^.]+)/i.exec(text) ?? [];
  const words = phrase.split(' ').slice(0, 16);
  for (let length = words.length; length > 0; length--) {
    const filter = parseFilter(
      other +
        words
          .slice(0, length)
          .join(' ')
          .replace(/(?:,|'s)$/, ''),
    );
    if (!filter) continue;
    const next = words.slice(length).join(' ');
    const listGoesOn = /^(?:[\w-]+, )*(?:or|and\/or) /.test(next) || /\bcards?\b/.test(words[length] ?? '');
    return listGoesOn ? UNREAD : { filter, exact: /^(?:$|gets |face (?:up|down)$)/.test(next), players: false };
  }
  return UNREAD;
}
