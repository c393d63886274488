import { append } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Card } from '../cards.js';
import { byPreference, placeInSet, standInFor, type WholePrinting } from './printing.js';
import type { PrintingTable } from './printing-table.js';

/** The printings of every card that is not retired, the preferred first. Every card has at least one. */
export type PrintingIndex = ReadonlyMap<Card, readonly WholePrinting[]>;

export async function indexByCard({ byCard }: PrintingTable, cards: readonly Card[]): Promise<PrintingIndex> {
  const index = new Map<Card, readonly WholePrinting[]>();
  await forEachInSlices(cards, (card) => index.set(card, byCard.get(card.id) ?? [standInFor(card)]));
  return index;
}

/** By `placeInSet`, in lower case. */
export async function indexByPlace(index: PrintingIndex): Promise<Map<string, WholePrinting[]>> {
  const byPlace = new Map<string, WholePrinting[]>();
  await forEachInSlices(index.values(), (printings) => {
    for (const printing of printings) append(byPlace, placeInSet(printing).toLowerCase(), printing);
  });
  return byPlace;
}

/** The preferred printing for each id of one kind. */
export async function indexByExternalId(table: PrintingTable, kind: string): Promise<Map<string, WholePrinting>> {
  const byKey = new Map<string, WholePrinting>();
  const outranks = (a: WholePrinting, b: WholePrinting): boolean =>
    (Number(!b.retiredAt) - Number(!a.retiredAt) || byPreference(a, b)) < 0;
  await forEachInSlices(table.byId.values(), (printing) => {
    for (const key of printing.externalIds.split(' ').filter((each) => each.startsWith(`${kind}:`))) {
      const rival = byKey.get(key);
      if (!rival || outranks(printing, rival)) byKey.set(key, printing);
    }
  });
  return byKey;
}
