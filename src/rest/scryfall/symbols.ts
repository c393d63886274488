import { z } from 'zod';
import { COLORS, MANA_SYMBOLS, type ManaCost } from '../../search/mana.js';

export const symbolShape = z.object({
  object: z.literal('card_symbol'),
  symbol: z.string(),
  svg_uri: z.string(),
  loose_variant: z.string().nullable(),
  english: z.string(),
  transposable: z.boolean(),
  represents_mana: z.boolean(),
  appears_in_mana_costs: z.boolean(),
  mana_value: z.number().nullable(),
  cmc: z.number().nullable(),
  hybrid: z.boolean(),
  phyrexian: z.boolean(),
  funny: z.boolean(),
  colors: z.array(z.string()),
});

export const manaCostShape = z.object({
  object: z.literal('mana_cost'),
  cost: z.string(),
  cmc: z.number(),
  colors: z.array(z.string()),
  colorless: z.boolean(),
  monocolored: z.boolean(),
  multicolored: z.boolean(),
});

const OTHER_SYMBOLS: Record<string, string> = {
  T: 'tap this permanent',
  Q: 'untap this permanent',
  E: 'an energy counter',
  P: 'a pawprint',
  PW: 'planeswalker',
  CHAOS: 'chaos',
  A: 'an acorn counter',
  TK: 'a ticket counter',
};
const PAYMENTS: Record<string, string> = {
  W: 'one white mana',
  U: 'one blue mana',
  B: 'one black mana',
  R: 'one red mana',
  G: 'one green mana',
  C: 'one colorless mana',
  S: 'one snow mana',
  P: 'two life',
  H: 'one colored mana or two life',
  HW: 'half a white mana',
  HR: 'half a red mana',
  L: 'one mana from a legendary source',
  D: 'one land drop',
};
const NUMBERS = [...Array.from({ length: 21 }, (_, number) => `${number}`), '100', '1000000'];
const FUNNY = new Set('A Y Z ½ ∞ 100 1000000 HW HR L D'.split(' '));
const NEVER_IN_COSTS = new Set('∞ 100 H HR'.split(' '));
const FILE_NAMES: Record<string, string> = { '½': 'HALF', '∞': 'INFINITY' };

function manaValueOf(symbol: string): number {
  if (/^[XYZ]$/.test(symbol)) return 0;
  if (/^(?:½|H[WR])$/.test(symbol)) return 0.5;
  return Number(/^\d+/.exec(symbol)?.[0] ?? 1);
}

function colorsOf(symbol: string): string[] {
  return COLORS.filter((color) => symbol.includes(color));
}

export const SYMBOLS = [...Object.keys(OTHER_SYMBOLS), ...NUMBERS, ...MANA_SYMBOLS].map(
  (symbol): z.infer<typeof symbolShape> => {
    const other = OTHER_SYMBOLS[symbol];
    const value = other ? 0 : symbol === '∞' ? null : manaValueOf(symbol);
    return {
      object: 'card_symbol',
      symbol: `{${symbol}}`,
      svg_uri: `https://svgs.scryfall.io/card-symbols/${FILE_NAMES[symbol] ?? symbol.replaceAll('/', '')}.svg`,
      loose_variant: !other && /^(?:.|\d+)$/.test(symbol) ? symbol : null,
      english:
        other ??
        symbol
          .split('/')
          .map((part) => PAYMENTS[part] ?? `${part} generic mana`)
          .join(' or '),
      transposable: symbol.includes('/'),
      represents_mana: !other,
      appears_in_mana_costs: !other && !NEVER_IN_COSTS.has(symbol),
      mana_value: value,
      cmc: value,
      hybrid: /\/[WUBRG]/.test(symbol),
      phyrexian: symbol.endsWith('/P') || symbol === 'H',
      funny: FUNNY.has(symbol),
      colors: other ? [] : colorsOf(symbol),
    };
  },
);

/** Each combination of colors in the order in which cards print it. */
const PRINTED_ORDERS =
  'WU UB BR RG GW WB UR BG RW GU GWU WUB UBR BRG RGW WBG URW BGU RWB GUR WUBR UBRG BRGW RGWU GWUB'.split(' ');

export function manaCostObject({ symbols }: ManaCost): z.infer<typeof manaCostShape> {
  const colors = colorsOf([...symbols.keys()].join());
  const order = PRINTED_ORDERS.find((each) => colorsOf(each).join() === colors.join()) ?? COLORS.join('');
  const place = (symbol: string): number => {
    const [color] = symbol.match(/[WUBRG]/) ?? [];
    return color ? 10 + order.indexOf(color) : 'XYZ1'.includes(symbol) ? 'XYZ1'.indexOf(symbol) : 5;
  };
  const parts = [...symbols].sort(([a], [b]) => place(a) - place(b));
  return {
    object: 'mana_cost',
    cost:
      parts.map(([symbol, count]) => (symbol === '1' ? `{${count}}` : `{${symbol}}`.repeat(count))).join('') || '{0}',
    cmc: parts.reduce((sum, [symbol, count]) => sum + manaValueOf(symbol) * count, 0),
    colors,
    colorless: colors.length === 0,
    monocolored: colors.length === 1,
    multicolored: colors.length > 1,
  };
}
