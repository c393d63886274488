import type { Card } from '../catalog/cards.js';
import { numberKey } from '../catalog/printings/printing.js';
import { append } from '../runtime/collections.js';
import { forEachInSlices, sortInSlices } from '../runtime/slices.js';
import type { Hits } from './hits.js';
import { statValue } from './keywords/numbers.js';
import { rarityRank } from './keywords/printings.js';
import { COLORS } from './mana.js';
import type { PrintingTable } from './tables/printing-table.js';

type Key = string | number | null | undefined;

interface Ordering {
  /** Hits without one come last, in either direction. */
  readonly key: (hits: Hits, row: number) => Key;
  readonly usesPrintings?: boolean;
  /** What `auto` means. */
  readonly descends?: boolean;
}

/** White to green, then multicolored, colorless, and lands. */
function colorRank({ colors, typeLine }: Card): number {
  if (colors.length === 0) return typeLine.includes('Land') ? 999 : 998;
  return colors.length * 100 + COLORS.reduce((sum, color, index) => sum + (colors.includes(color) ? 2 ** index : 0), 0);
}

function byCard(key: (card: Card) => Key): Ordering {
  return { key: (hits, row) => key(hits.cardAt(row)) };
}

/** Scryfall counts having none as the least. */
function byStat(stat: 'power' | 'toughness'): Ordering {
  return byCard(({ faces }) => statValue(faces.find((face) => face[stat] !== null)?.[stat]) ?? -Infinity);
}

function byPrinting(key: (columns: PrintingTable['columns'], row: number) => Key, descends = false): Ordering {
  return { key: ({ printings }, row) => printings && key(printings.columns, row), usesPrintings: true, descends };
}

const ORDERINGS = {
  name: { key: (_, row) => row },
  cmc: byCard(({ manaValue }) => manaValue),
  power: byStat('power'),
  toughness: byStat('toughness'),
  color: byCard(colorRank),
  review: byCard((card) => colorRank(card) * 1e7 + card.manaValue),
  set: byPrinting(({ setCode, number }, row) => `${setCode.at(row)} ${numberKey(number.at(row))}`),
  released: byPrinting(({ releasedAt }, row) => releasedAt.at(row), true),
  spoiled: byPrinting(({ previewedAt, releasedAt }, row) => previewedAt.at(row) ?? releasedAt.at(row), true),
  imageupdated: byPrinting(({ imageUpdated }, row) => imageUpdated.at(row), true),
  rarity: byPrinting(({ rarity }, row) => rarityRank(rarity.at(row)), true),
  artist: byPrinting(({ artist }, row) => artist.at(row)?.toLowerCase()),
  usd: byPrinting(({ usd }, row) => usd.at(row), true),
  eur: byPrinting(({ eur }, row) => eur.at(row), true),
  tix: byPrinting(({ tix }, row) => tix.at(row), true),
  edhrec: byPrinting(({ edhrecRank }, row) => edhrecRank.at(row)),
  penny: byPrinting(({ pennyRank }, row) => pennyRank.at(row)),
} satisfies Record<string, Ordering>;

export type Order = keyof typeof ORDERINGS;
export const ORDERS = Object.keys(ORDERINGS) as Order[];

export function orderUsesPrintings(order: Order): boolean {
  const ordering: Ordering = ORDERINGS[order];
  return ordering.usesPrintings === true;
}

/** `hits` come by name, which settles ties, so that pages never overlap. Only the distinct keys are compared. */
export async function sortHits(hits: Hits, order: Order, direction: 'auto' | 'asc' | 'desc'): Promise<Hits> {
  const ordering: Ordering = ORDERINGS[order];
  const sign = direction === 'desc' || (direction === 'auto' && ordering.descends) ? -1 : 1;
  if (order === 'name') return sign === 1 ? hits : hits.reordered(hits.rows.toReversed());
  const rowsOfKey = new Map<string | number, number[]>();
  const last: number[] = [];
  await forEachInSlices(hits.rows, (row) => {
    const key = ordering.key(hits, row);
    if (key == null) last.push(row);
    else append(rowsOfKey, key, row);
  });
  const sorted = new Uint32Array(hits.length);
  let filled = 0;
  await forEachInSlices(await sortInSlices([...rowsOfKey], ([a], [b]) => (a < b ? -sign : sign)), ([, rows]) => {
    sorted.set(rows, filled);
    filled += rows.length;
  });
  sorted.set(last, filled);
  return hits.reordered(sorted);
}
