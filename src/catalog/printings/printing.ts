import { compareText } from '../../runtime/collections.js';
import type { Printing, WholePrinting } from '../../store/read-printings.js';
import type { Card } from '../cards.js';

export type { Printing, WholePrinting };

/** Scryfall's clients expect every card to be in a set. A card that no imported printing shows is in this one. */
export const NO_SET = 'none';

export function standInFor({ id, asOf, importId }: Card): WholePrinting {
  return {
    id,
    cardId: id,
    setCode: NO_SET,
    collectorNumber: id.slice(0, 8),
    locale: 'en',
    rarity: null,
    releasedAt: null,
    hasImage: false,
    summary: { flags: [] },
    source: '{}',
    asOf,
    importId,
  };
}

/** Which printing stands for its card: an English one, then one with a picture, then the newest. */
export function byPreference(a: Printing, b: Printing): number {
  return (
    Number(b.locale === 'en') - Number(a.locale === 'en') ||
    Number(b.hasImage) - Number(a.hasImage) ||
    compareText(b.releasedAt ?? '', a.releasedAt ?? '') ||
    compareText(a.id, b.id)
  );
}

/** The same for a printing's languages. */
export function placeInSet({ setCode, collectorNumber }: Printing): string {
  return `${setCode}/${collectorNumber}`;
}

/** Sorts as text in the order of the set: 2, 10, 10a. */
export function numberKey(collectorNumber: string): string {
  return `${(/\d+/.exec(collectorNumber)?.[0] ?? '').padStart(8, '0')}${collectorNumber}`;
}
