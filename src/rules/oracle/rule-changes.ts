// Reads static abilities that change what players may do and what it costs.
import { type Filter, parseFilter } from './filter.js';

export type RuleChange =
  | { readonly kind: 'spellCost'; readonly spells: Filter; readonly amount: number }
  | { readonly kind: 'morphCost'; readonly amount: number }
  | { readonly kind: 'flash'; readonly spells: Filter }
  | { readonly kind: 'look'; readonly at: Filter }
  | { readonly kind: 'staysDown'; readonly affects: 'attached' | Filter; readonly onlyOnYourTurn: boolean }
  | { readonly kind: 'control' };

const signed = (amount: string | undefined, direction: string | undefined): number =>
  Number(amount) * (direction === 'less' ? -1 : 1);

const READERS: [RegExp, (match: (string | undefined)[]) => RuleChange | undefined][] = [
  [
    /^(.*[Ss]pells)( you cast| your opponents cast)? cost \{(\d+)\} (less|more) to cast\.$/,
    ([, what, whose = '', amount, direction]) => {
      const spells = parseFilter(`${what}${whose.replace('cast', 'control')}`);
      return spells && { kind: 'spellCost', spells, amount: signed(amount, direction) };
    },
  ],
  [
    /^All morph costs cost \{(\d+)\} (less|more)\.$/,
    ([, amount, direction]) => ({ kind: 'morphCost', amount: signed(amount, direction) }),
  ],
  [
    /^You may cast (.*spells) as though they had flash\.$/,
    ([, what]) => {
      const spells = parseFilter(`${what} you control`);
      return spells && { kind: 'flash', spells };
    },
  ],
  [
    /^You may look at (?:the top card of your library and at )?(face-down .+) any time\.$/,
    ([, what = '']) => {
      const at = parseFilter(what);
      return at && { kind: 'look', at };
    },
  ],
  [
    /^As long as enchanted creature is face down, it can't be turned face up\.$/,
    () => ({ kind: 'staysDown', affects: 'attached', onlyOnYourTurn: false }),
  ],
  [
    /^(.+) can't be turned face up( during your turn)?\.$/,
    ([, what = '', yourTurn]) => {
      const affects = parseFilter(what);
      return affects && { kind: 'staysDown', affects, onlyOnYourTurn: yourTurn !== undefined };
    },
  ],
  [/^You control enchanted \w+\.$/, () => ({ kind: 'control' })],
];

export function parseRuleChange(text: string): RuleChange | undefined {
  for (const [pattern, read] of READERS) {
    const match = pattern.exec(text);
    if (match) return read(match);
  }
  return undefined;
}
