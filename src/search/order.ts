import type { Card } from '../catalog/cards.js';
import { numberKey, type Printing } from '../catalog/printings/printing.js';
import { forEachInSlices, sortInSlices } from '../runtime/slices.js';
import { statValue } from './keywords/numbers.js';
import { rarityRank } from './keywords/printings.js';
import { COLORS } from './mana.js';

export interface Hit {
  readonly card: Card;
  /** Left out where the search never looked at printings: the card's preferred one is meant. */
  readonly printing?: Printing;
}

interface Ordering {
  /** Hits without one come last, in either direction. */
  readonly key: (hit: Hit, placeByName: number) => string | number | null | undefined;
  readonly usesPrintings?: boolean;
  /** What `auto` means. */
  readonly descends?: boolean;
}

/** White to green, then multicolored, colorless, and lands. */
function colorRank({ colors, typeLine }: Card): number {
  if (colors.length === 0) return typeLine.includes('Land') ? 999 : 998;
  return colors.length * 100 + COLORS.reduce((sum, color, index) => sum + (colors.includes(color) ? 2 ** index : 0), 0);
}

/** Scryfall counts having none as the least. */
function byStat(stat: 'power' | 'toughness'): Ordering {
  return { key: ({ card }) => statValue(card.faces.find((face) => face[stat] !== null)?.[stat]) ?? -Infinity };
}

function byPrinting(key: (printing: Printing) => ReturnType<Ordering['key']>, descends = false): Ordering {
  return { key: ({ printing }) => printing && key(printing), usesPrintings: true, descends };
}

const ORDERINGS = {
  name: { key: (_, placeByName) => placeByName },
  cmc: { key: ({ card }) => card.manaValue },
  power: byStat('power'),
  toughness: byStat('toughness'),
  color: { key: ({ card }) => colorRank(card) },
  review: { key: ({ card }) => colorRank(card) * 1e7 + card.manaValue },
  set: byPrinting(({ setCode, collectorNumber }) => `${setCode} ${numberKey(collectorNumber)}`),
  released: byPrinting(({ releasedAt }) => releasedAt, true),
  rarity: byPrinting(({ rarity }) => rarityRank(rarity), true),
  artist: byPrinting(({ summary }) => summary.artist?.toLowerCase()),
  usd: byPrinting(({ summary }) => summary.usd, true),
  eur: byPrinting(({ summary }) => summary.eur, true),
  tix: byPrinting(({ summary }) => summary.tix, true),
  edhrec: byPrinting(({ summary }) => summary.edhrecRank),
  penny: byPrinting(({ summary }) => summary.pennyRank),
} satisfies Record<string, Ordering>;

export type Order = keyof typeof ORDERINGS;
export const ORDERS = Object.keys(ORDERINGS) as Order[];

export function orderUsesPrintings(order: Order): boolean {
  const ordering: Ordering = ORDERINGS[order];
  return ordering.usesPrintings === true;
}

/** `hits` come by name, which settles ties, so that pages never overlap. */
export async function sortHits(hits: Hit[], order: Order, direction: 'auto' | 'asc' | 'desc'): Promise<Hit[]> {
  const ordering: Ordering = ORDERINGS[order];
  const sign = direction === 'desc' || (direction === 'auto' && ordering.descends) ? -1 : 1;
  if (order === 'name' && sign === 1) return hits;
  const keyed: { hit: Hit; key: string | number }[] = [];
  const last: Hit[] = [];
  await forEachInSlices(hits, (hit, place) => {
    const key = ordering.key(hit, place);
    if (key == null) last.push(hit);
    else keyed.push({ hit, key });
  });
  const sorted = await sortInSlices(keyed, (a, b) => (a.key === b.key ? 0 : a.key < b.key ? -sign : sign));
  return sorted.map(({ hit }) => hit).concat(last);
}
