import type { PrintingSummary } from '../formats/printing-summary.js';
import type { PrintedFace, PrintingRecord } from '../formats/records.js';
import type { Queries } from './database.js';
import type { Edition } from './editions.js';
import { pages } from './pages.js';

export interface Printing extends Omit<PrintingRecord, 'source'> {
  readonly hasImage: boolean;
  readonly summary: PrintingSummary;
}

export interface WholePrinting extends Printing, Edition {
  /** Scryfall's card object, as JSON text. */
  readonly source: string;
}

export interface StoredSet {
  readonly code: string;
  readonly id: string | null;
  readonly name: string | null;
  readonly type: string | null;
  readonly tcgplayerId: string | null;
  readonly mtgoCode: string | null;
  readonly releasedAt: string | null;
  readonly cardCount: number;
  readonly digital: boolean;
  readonly foilOnly: boolean;
  readonly nonfoilOnly: boolean;
}

export interface PrintedText {
  readonly cardId: string;
  readonly locale: string;
  readonly faces: PrintedFace[];
}

const COLUMNS = `id, card_id AS "cardId", set_code AS "setCode", collector_number AS "collectorNumber", locale, rarity,
  to_char(released_at, 'YYYY-MM-DD') AS "releasedAt", has_image AS "hasImage", summary`;
const WHOLE_COLUMNS = `${COLUMNS}, source, to_char(as_of, 'YYYY-MM-DD') AS "asOf", import_id AS "importId"`;
/** The same order as `byPreference` in the catalog. */
const PREFERENCE = `locale = 'en' DESC, has_image DESC, released_at DESC NULLS LAST, id COLLATE "C"`;

export function readWholePrintings(tx: Queries, ids: readonly string[]): Promise<WholePrinting[]> {
  return tx.$queryRawUnsafe(`SELECT ${WHOLE_COLUMNS} FROM printing WHERE id = ANY($1::text[])`, ids);
}

/** One for each card that has any: only from `setCode` where that is given, and in `locale` if possible. */
export function readPreferredPrintings(
  tx: Queries,
  cardIds: readonly string[],
  { setCode = null, locale = 'en' }: { setCode?: string | null; locale?: string } = {},
): Promise<WholePrinting[]> {
  return tx.$queryRawUnsafe(
    `SELECT ${WHOLE_COLUMNS} FROM unnest($1::text[]) AS wanted (card), LATERAL (
       SELECT * FROM printing WHERE card_id = wanted.card AND ($2::text IS NULL OR set_code = $2)
       ORDER BY locale = $3 DESC, ${PREFERENCE} LIMIT 1) preferred`,
    cardIds,
    setCode,
    locale,
  );
}

export function readByExternalId(tx: Queries, key: string): Promise<WholePrinting[]> {
  return tx.$queryRawUnsafe(
    `SELECT ${WHOLE_COLUMNS} FROM printing WHERE external_ids @> ARRAY[$1::text] ORDER BY ${PREFERENCE} LIMIT 1`,
    key,
  );
}

/** In every language, the preferred first. */
export function readByNumber(tx: Queries, setCode: string, number: string): Promise<WholePrinting[]> {
  return tx.$queryRawUnsafe(
    `SELECT ${WHOLE_COLUMNS} FROM printing WHERE set_code = $1 AND collector_number = ANY($2::text[])
     ORDER BY ${PREFERENCE}`,
    setCode,
    [number, number.toLowerCase(), number.toUpperCase()],
  );
}

export function readPrintingsOfCards(tx: Queries, cardIds: readonly string[]): Promise<Printing[]> {
  return tx.$queryRawUnsafe(`SELECT ${COLUMNS} FROM printing WHERE card_id = ANY($1::text[])`, cardIds);
}

export async function readCardIdsOfPrintings(tx: Queries, ids: readonly string[]): Promise<Map<string, string>> {
  const rows = await tx.$queryRaw<{ id: string; cardId: string }[]>`
    SELECT id, card_id AS "cardId" FROM printing WHERE id = ANY(${ids}::text[])`;
  return new Map(rows.map(({ id, cardId }) => [id, cardId]));
}

export async function readCardIdsInSet(tx: Queries, setCode: string): Promise<string[]> {
  const rows = await tx.$queryRaw<
    { id: string }[]
  >`SELECT DISTINCT card_id AS id FROM printing WHERE set_code = ${setCode}`;
  return rows.map(({ id }) => id);
}

export function printingPages(tx: Queries): AsyncGenerator<Printing[]> {
  return pages(tx, `SELECT ${COLUMNS} FROM printing`);
}

/** No file that we import describes sets, so a set is what its printings say of it. */
export function readSets(tx: Queries): Promise<StoredSet[]> {
  return tx.$queryRaw`
    SELECT set_code AS code, max(summary->>'setId') AS id,
      mode() WITHIN GROUP (ORDER BY summary->>'setName') AS name, max(summary->>'setType') AS type,
      max(summary->>'setTcgplayerId') AS "tcgplayerId", max(summary->>'setMtgoCode') AS "mtgoCode",
      to_char(mode() WITHIN GROUP (ORDER BY released_at), 'YYYY-MM-DD') AS "releasedAt",
      count(DISTINCT card_id || collector_number)::int AS "cardCount",
      bool_and(summary->'flags' @> '"digital"') AS digital,
      bool_and(summary->'flags' @> '"foil"') AND NOT bool_or(summary->'flags' @> '"nonfoil"') AS "foilOnly",
      bool_and(summary->'flags' @> '"nonfoil"') AND NOT bool_or(summary->'flags' @> '"foil"') AS "nonfoilOnly"
    FROM printing GROUP BY set_code`;
}

export async function readUnprintedCardIds(tx: Queries): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`SELECT id FROM card EXCEPT SELECT card_id FROM printing`;
  return rows.map(({ id }) => id);
}

export function readPrintedTexts(
  tx: Queries,
  cardIds: readonly string[],
  locales: readonly string[],
): Promise<PrintedText[]> {
  return tx.$queryRaw`
    SELECT card_id AS "cardId", locale, faces FROM printed_text
    WHERE card_id = ANY(${cardIds}::text[]) AND locale = ANY(${locales}::text[])`;
}
