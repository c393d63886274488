import { withGapsFilled } from '../records/printing-gaps.js';
import { summarizePrinting } from '../records/printing-summary.js';
import type { PrintingRecord, PublisherBatch } from '../records/records.js';
import { chunks } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import { dateText, type Edition, withEdition } from './editions.js';
import { jsonChunks } from './json-chunks.js';
import { byKeys, type Queries } from './queries.js';

/** Tells Scryfall's whole object without parsing it: see `isPartial`. */
const WHOLE_MARK = '"uri":';

export interface PrintingVersion extends Edition {
  readonly id: string;
  readonly digest: string;
  readonly publisher: PublisherBatch['publisher'];
}

export async function readPrintingVersions(tx: Queries, ids: readonly string[]): Promise<PrintingVersion[]> {
  const select = { id: true, digest: true, publisher: true, asOf: true, importId: true } as const;
  const rows = await byKeys(ids, (id) => tx.printing.findMany({ where: { id }, select }));
  return rows.map(withEdition) as PrintingVersion[];
}

type VersionedPrinting = PrintingRecord & PrintingVersion;

function* withSummaries(printings: readonly VersionedPrinting[]): Generator<object> {
  for (const printing of printings) yield { ...printing, ...summarizePrinting(printing.source) };
}

/** `other` gives what the printing lacks. `digest` stays that of the file's own object. */
function completed(printing: VersionedPrinting, other: PrintingRecord | undefined): VersionedPrinting | undefined {
  const source = other && withGapsFilled(printing.source, other.source);
  if (!other || !source) return undefined;
  return {
    ...printing,
    source,
    rarity: printing.rarity ?? other.rarity,
    releasedAt: printing.releasedAt ?? other.releasedAt,
  };
}

/** With `onlyPartial`, without Scryfall's whole objects, which are most of a synced database. */
async function readStored(
  tx: Queries,
  ids: readonly string[],
  onlyPartial: boolean,
): Promise<Map<string, VersionedPrinting>> {
  const source = onlyPartial ? { not: { contains: WHOLE_MARK } } : undefined;
  const omit = { summary: true, externalIds: true, hasImage: true } as const;
  const rows = await byKeys(ids, (id) => tx.printing.findMany({ where: { id, source }, omit }));
  const printings = rows.map((row) => ({
    ...withEdition(row),
    releasedAt: row.releasedAt && dateText(row.releasedAt),
  }));
  return new Map(printings.map((printing) => [printing.id, printing as VersionedPrinting]));
}

/** A partial object keeps what it lacks of the one that it replaces. */
export async function savePrintings(tx: Queries, printings: readonly VersionedPrinting[]): Promise<void> {
  const partialIds = printings.flatMap(({ id, source }) => (source.includes(WHOLE_MARK) ? [] : id));
  const replaced = await readStored(tx, partialIds, false);
  const rows: VersionedPrinting[] = [];
  await forEachInSlices(printings, (printing) => rows.push(completed(printing, replaced.get(printing.id)) ?? printing));
  await write(tx, rows);
}

/** For printings that the stored ones outrank: they only fill gaps. Returns how many did. */
export async function fillPrintingGaps(tx: Queries, outranked: readonly PrintingRecord[]): Promise<number> {
  const stored = await readStored(
    tx,
    outranked.map(({ id }) => id),
    true,
  );
  const rows: VersionedPrinting[] = [];
  await forEachInSlices(outranked, (other) => {
    const printing = stored.get(other.id);
    const row = printing && completed(printing, other);
    if (row) rows.push(row);
  });
  await write(tx, rows);
  return rows.length;
}

async function write(tx: Queries, printings: readonly VersionedPrinting[]): Promise<void> {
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
  for (const some of chunks(ids, 5000))
    await tx.printing.updateMany({ where: { id: { in: some } }, data: { asOf: new Date(asOf), importId } });
}
