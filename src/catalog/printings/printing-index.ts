import { append } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Queries } from '../../store/database.js';
import { printingPages } from '../../store/read-printings.js';
import type { Card } from '../cards.js';
import { sharing } from '../sharing.js';
import { byPreference, type Printing, standInFor } from './printing.js';

/** Every card's printings, without their Scryfall objects, the preferred first. Every card has at least one. */
export type PrintingIndex = ReadonlyMap<Card, readonly Printing[]>;

export async function loadPrintingIndex(tx: Queries, cards: ReadonlyMap<string, Card>): Promise<PrintingIndex> {
  const index = new Map<Card, Printing[]>();
  // Most values repeat thousands of times, and a printing's languages share nearly all of theirs.
  const share = sharing();
  for await (const page of printingPages(tx))
    await forEachInSlices(page, (printing) => {
      const card = cards.get(printing.cardId);
      if (!card) return;
      const { summary } = printing;
      for (const field of ['setId', 'setName', 'setType', 'artist'] as const) summary[field] &&= share(summary[field]);
      summary.games &&= share(summary.games);
      summary.flags = share(summary.flags);
      append(index, card, Object.assign(printing, { cardId: card.id, releasedAt: share(printing.releasedAt) }));
    });
  await forEachInSlices(cards.values(), (card) => {
    index.set(card, index.get(card)?.sort(byPreference) ?? [standInFor(card)]);
  });
  return index;
}
