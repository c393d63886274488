import type { PrintingSummary } from '../../records/printing-summary.js';
import type { PrintingRecord } from '../../records/records.js';
import { compareText } from '../../runtime/collections.js';
import type { Edition } from '../../store/editions.js';
import type { Card } from '../cards.js';

export interface Printing extends Omit<PrintingRecord, 'source' | 'market' | 'lineDigest'> {
  readonly hasImage: boolean;
  readonly summary: PrintingSummary;
}

export interface WholePrinting extends Printing, Edition {
  /** Scryfall's card object, as JSON text. It is unpacked each time that it is read. */
  readonly source: string;
  /** The date of the sync's file from which it was gone. */
  readonly retiredAt: string | null;
}

const isReversible = ({ summary }: Printing): boolean => summary.flags.includes('reversible');

/** English, then ordinary, then with an image, then the newest. A reversible printing's object has no text on top. */
export function byPreference(a: Printing, b: Printing): number {
  return (
    Number(b.locale === 'en') - Number(a.locale === 'en') ||
    Number(isReversible(a)) - Number(isReversible(b)) ||
    Number(b.hasImage) - Number(a.hasImage) ||
    compareText(b.releasedAt ?? '', a.releasedAt ?? '') ||
    compareText(a.id, b.id)
  );
}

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
    retiredAt: null,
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
