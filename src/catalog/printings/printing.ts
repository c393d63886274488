import type { Printing, WholePrinting } from '../../store/read-printings.js';
import type { Card } from '../cards.js';

export { byPreference } from '../../store/read-printings.js';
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

/** The same for a printing's languages. */
export function placeInSet({ setCode, collectorNumber }: Printing): string {
  return `${setCode}/${collectorNumber}`;
}

/** Sorts as text in the order of the set: 2, 10, 10a. */
export function numberKey(collectorNumber: string): string {
  return `${(/\d+/.exec(collectorNumber)?.[0] ?? '').padStart(8, '0')}${collectorNumber}`;
}
