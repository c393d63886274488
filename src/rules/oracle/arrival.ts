// Reads what happens as a permanent enters or is turned face up. None of it uses the stack.
import { type Count, type Filter, parseCount, parseFilter } from './filter.js';
import { NUMBER, numberOf } from './words.js';

export type ArrivalEffect =
  | { readonly kind: 'tapped' }
  | { readonly kind: 'counters'; readonly counter: string; readonly amount: number | 'X' | Count }
  | { readonly kind: 'attach' }
  | { readonly kind: 'turnOthersDown' }
  | { readonly kind: 'copy'; readonly of: Filter; readonly gains: string | undefined; readonly lasts: boolean }
  | { readonly kind: 'size'; readonly sizes: readonly string[] };

export interface Arrival {
  readonly onEntering: boolean;
  readonly onTurningUp: boolean;
  readonly effect: ArrivalEffect;
}

const COUNTERS = new RegExp(
  `^(?:put|with) (${NUMBER}|X) (\\S+) counters? on it(?:, where X is the number of (.+))?\\.$`,
);

function parseEffect(text: string): ArrivalEffect | undefined {
  if (text === 'tapped.') return { kind: 'tapped' };
  if (text === 'you may attach it to a creature.') return { kind: 'attach' };
  if (text === 'turn all other nontoken creatures face down.') return { kind: 'turnOthersDown' };
  const sizes = /^it becomes your choice of (\d+\/\d+) or (\d+\/\d+)\.$/.exec(text);
  if (sizes) return { kind: 'size', sizes: sizes.slice(1) };
  const copy =
    /^you may choose another creature on the battlefield\. If you do, until ~ is turned face down, it becomes a copy of that creature(?:, except it has "(.+)"|\.)$/.exec(
      text,
    );
  const model = /^as a copy of (?:any (.+) on the battlefield|(an? .+ (?:you control|an opponent controls)))\.$/.exec(
    text,
  );
  const of = parseFilter(copy ? 'creature' : (model?.[1] ?? model?.[2] ?? ''));
  if (of) return { kind: 'copy', of, gains: copy?.[1]?.replaceAll('~', 'this creature'), lasts: !copy };
  const [, count, counter, counted] = COUNTERS.exec(text) ?? [];
  const amount = counted ? parseCount(counted) : count === 'X' ? count : numberOf(count);
  return counter && amount !== undefined ? { kind: 'counters', counter, amount } : undefined;
}

export function parseArrival(text: string): Arrival | undefined {
  const [, when = 'enters', rest] =
    /^(?:As ~ (enters|is turned face up|enters or is turned face up), |(?:~ enters|You may have ~ enter) )(.+)$/s.exec(
      text,
    ) ?? [];
  const effect = rest === undefined ? undefined : parseEffect(rest);
  return effect && { onEntering: when.includes('enters'), onTurningUp: when.includes('face up'), effect };
}
