import { pack, unpack } from '../records/packed.js';
import { NO_MARKET } from '../records/printing-parts.js';
import { summarizePrinting } from '../records/printing-summary.js';
import type { PrintingRecord, PublisherBatch } from '../records/records.js';
import { forEachInSlices } from '../runtime/slices.js';
import { upsertRows } from './bulk-rows.js';
import { dateText, type Edition, withEdition } from './editions.js';
import { pages } from './pages.js';
import { byKeys, type Queries } from './queries.js';

/** A printing that has no listing counts as of its own row's edition. */
export interface Listing extends Edition {
  readonly id: string;
  readonly market: string;
  readonly retiredAt: string | null;
}

export interface PrintingVersion extends Listing {
  readonly cardId: string;
  readonly locale: string;
  readonly digest: string;
  readonly publisher: PublisherBatch['publisher'];
}

export type VersionedPrinting = PrintingRecord & PrintingVersion;

async function withListings<Row extends { id: string; asOf: Date; importId: number }>(
  tx: Queries,
  rows: readonly Row[],
): Promise<(Omit<Row, 'asOf'> & Listing)[]> {
  const ids = rows.map(({ id }) => id);
  const found = await byKeys(ids, (id) => tx.listing.findMany({ where: { id } }));
  const listings = new Map(found.map((listing) => [listing.id, listing]));
  return rows.map((row) => {
    const {
      market = NO_MARKET,
      retiredAt = null,
      asOf = row.asOf,
      importId = row.importId,
    } = listings.get(row.id) ?? {};
    return { ...withEdition({ ...row, asOf }), importId, market, retiredAt: retiredAt && dateText(retiredAt) };
  });
}

export async function readPrintingVersions(tx: Queries, ids: readonly string[]): Promise<PrintingVersion[]> {
  const select = { id: true, cardId: true, locale: true, digest: true, publisher: true, asOf: true, importId: true };
  const rows = await byKeys(ids, (id) => tx.printing.findMany({ where: { id }, select }));
  return (await withListings(tx, rows)) as PrintingVersion[];
}

export function printingVersionPages(tx: Queries): AsyncGenerator<PrintingVersion[]> {
  return pages(
    tx,
    `SELECT id, card_id AS "cardId", locale, digest, publisher, coalesce(market, '${NO_MARKET}') AS market,
       coalesce(l.as_of, p.as_of) AS "asOf", coalesce(l.import_id, p.import_id) AS "importId", retired_at AS "retiredAt"
     FROM printing p LEFT JOIN listing l USING (id)`,
  );
}

export async function readStoredPrintings(tx: Queries, ids: readonly string[]): Promise<VersionedPrinting[]> {
  const omit = { summary: true, externalIds: true, hasImage: true } as const;
  const rows = await withListings(tx, await byKeys(ids, (id) => tx.printing.findMany({ where: { id }, omit })));
  const printings: VersionedPrinting[] = [];
  await forEachInSlices(rows, ({ packed, source, releasedAt, publisher, ...row }) =>
    printings.push({
      ...row,
      publisher: publisher as PublisherBatch['publisher'],
      releasedAt: releasedAt && dateText(releasedAt),
      source: packed ? unpack(packed) : source,
    }),
  );
  return printings;
}

/** Without their listings. */
export async function savePrintings(tx: Queries, printings: readonly VersionedPrinting[]): Promise<void> {
  const rows: Record<string, unknown>[] = [];
  await forEachInSlices(printings, ({ source, market: _, ...printing }) =>
    rows.push({ ...printing, ...summarizePrinting(source), source: '', packed: pack(source).toString('base64') }),
  );
  await upsertRows(tx, 'printing', ['id'], rows, {
    id: 'text',
    cardId: 'text',
    setCode: 'text',
    collectorNumber: 'text',
    locale: 'text',
    rarity: 'text',
    releasedAt: 'date',
    source: 'text',
    packed: 'bytea',
    summary: 'jsonb',
    externalIds: 'text[]',
    hasImage: 'boolean',
    digest: 'text',
    publisher: 'text',
    asOf: 'date',
    importId: 'int',
  });
}

export function saveListings(tx: Queries, listings: readonly Listing[]): Promise<number> {
  const rows = listings.map(({ id, market, asOf, importId, retiredAt }) => ({ id, market, asOf, importId, retiredAt }));
  const columns = { id: 'text', market: 'text', asOf: 'date', importId: 'int', retiredAt: 'date' };
  return upsertRows(tx, 'listing', ['id'], rows, columns);
}

/** The keys of a `printings` change: which part of what is known of printings changed. */
export const PRINTING_PARTS = { own: '', listings: 'listings', foreign: 'foreign', tags: 'tags', texts: 'texts' };
