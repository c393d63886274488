import { summarizePrinting } from '../formats/printing-summary.js';
import type { PrintingRecord, PublisherBatch } from '../formats/records.js';
import type { Queries } from './database.js';
import type { Edition } from './editions.js';
import { jsonChunks } from './json-chunks.js';

export interface PrintingVersion extends Edition {
  readonly id: string;
  readonly digest: string;
  readonly publisher: PublisherBatch['publisher'];
}

export function readPrintingVersions(tx: Queries, ids: readonly string[]): Promise<PrintingVersion[]> {
  return tx.$queryRaw`
    SELECT id, digest, publisher, to_char(as_of, 'YYYY-MM-DD') AS "asOf", import_id AS "importId"
    FROM printing WHERE id = ANY(${ids}::text[])`;
}

function* withSummaries(printings: readonly PrintingRecord[]): Generator<object> {
  for (const printing of printings) yield { ...printing, ...summarizePrinting(printing.source) };
}

export async function savePrintings(
  tx: Queries,
  printings: readonly (PrintingRecord & PrintingVersion)[],
): Promise<void> {
  // One chunk at a time is summarized, so the event loop gets its turn at every statement.
  for (const json of jsonChunks(withSummaries(printings)))
    await tx.$executeRaw`
    INSERT INTO printing (
      id, card_id, set_code, collector_number, locale, rarity, released_at, source, digest, publisher, as_of, import_id,
      summary, external_ids, has_image)
    SELECT * FROM json_to_recordset(${json}::json) AS given (
      id text, "cardId" text, "setCode" text, "collectorNumber" text, locale text, rarity text, "releasedAt" date,
      source text, digest text, publisher text, "asOf" date, "importId" int,
      summary jsonb, "externalIds" text[], "hasImage" boolean)
    ON CONFLICT (id) DO UPDATE SET
      card_id = excluded.card_id, set_code = excluded.set_code, collector_number = excluded.collector_number,
      locale = excluded.locale, rarity = excluded.rarity, released_at = excluded.released_at, source = excluded.source,
      digest = excluded.digest, publisher = excluded.publisher, as_of = excluded.as_of, import_id = excluded.import_id,
      summary = excluded.summary, external_ids = excluded.external_ids, has_image = excluded.has_image`;
}

/** For printings that a newer file repeats unchanged. */
export async function redatePrintings(tx: Queries, ids: readonly string[], { asOf, importId }: Edition): Promise<void> {
  if (ids.length === 0) return;
  await tx.$executeRaw`UPDATE printing SET as_of = ${asOf}::date, import_id = ${importId} WHERE id = ANY(${ids}::text[])`;
}
