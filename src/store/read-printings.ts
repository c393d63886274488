import type { PrintingSummary } from '../records/printing-summary.js';
import type { PrintedFace, PrintingRecord } from '../records/records.js';
import type { Edition } from './editions.js';
import { pages } from './pages.js';
import type { Listing } from './printings.js';
import { byKeys, type Queries } from './queries.js';

export interface PrintingRow extends Omit<PrintingRecord, 'market' | 'lineDigest'>, Edition {
  readonly hasImage: boolean;
  readonly summary: PrintingSummary;
  /** With a space between them. */
  readonly externalIds: string;
  /** In base64. Null where `source` has the object. */
  readonly packed: string | null;
}

export interface PrintedText {
  readonly cardId: string;
  readonly locale: string;
  readonly faces: PrintedFace[];
}

export function printingPages(tx: Queries): AsyncGenerator<PrintingRow[]> {
  return pages(
    tx,
    `SELECT id, card_id AS "cardId", set_code AS "setCode", collector_number AS "collectorNumber", locale, rarity,
       released_at AS "releasedAt", has_image AS "hasImage", summary, array_to_string(external_ids, ' ') AS "externalIds",
       source, encode(packed, 'base64') AS packed, as_of AS "asOf", import_id AS "importId"
     FROM printing`,
  );
}

export function listingPages(tx: Queries): AsyncGenerator<Listing[]> {
  return pages(
    tx,
    'SELECT id, market, as_of AS "asOf", import_id AS "importId", retired_at AS "retiredAt" FROM listing',
  );
}

export async function readPrintedTexts(
  tx: Queries,
  cardIds: readonly string[],
  locales: readonly string[],
): Promise<PrintedText[]> {
  const rows = await byKeys(cardIds, (cardId) =>
    tx.printedText.findMany({ where: { cardId, locale: { in: [...locales] } } }),
  );
  return rows.map(({ cardId, locale, faces }) => ({ cardId, locale, faces: faces as unknown as PrintedFace[] }));
}
