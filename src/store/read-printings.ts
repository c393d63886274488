import type { Prisma } from '../generated/prisma/client.js';
import type { PrintingSummary } from '../records/printing-summary.js';
import type { PrintedFace, PrintingRecord } from '../records/records.js';
import { compareText } from '../runtime/collections.js';
import { dateText, type Edition, withEdition } from './editions.js';
import { pages } from './pages.js';
import { byKeys, type Queries } from './queries.js';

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
const FIELDS = {
  id: true,
  cardId: true,
  setCode: true,
  collectorNumber: true,
  locale: true,
  rarity: true,
  releasedAt: true,
  hasImage: true,
  summary: true,
} as const;
const WHOLE_FIELDS = { ...FIELDS, source: true, asOf: true, importId: true } as const;

function printingOf<Row extends { releasedAt: Date | null; summary: unknown }>(
  row: Row,
): Omit<Row, 'releasedAt' | 'summary'> & Pick<Printing, 'releasedAt' | 'summary'> {
  return { ...row, releasedAt: row.releasedAt && dateText(row.releasedAt), summary: row.summary as PrintingSummary };
}

async function find(tx: Queries, where: Prisma.PrintingWhereInput): Promise<Printing[]> {
  return (await tx.printing.findMany({ where, select: FIELDS })).map(printingOf);
}

async function findWhole(tx: Queries, where: Prisma.PrintingWhereInput): Promise<WholePrinting[]> {
  return (await tx.printing.findMany({ where, select: WHOLE_FIELDS })).map((row) => printingOf(withEdition(row)));
}

/** English, then with an image, then the newest. `readPreferredPrintings` has the same order in SQL. */
export function byPreference(a: Printing, b: Printing): number {
  return (
    Number(b.locale === 'en') - Number(a.locale === 'en') ||
    Number(b.hasImage) - Number(a.hasImage) ||
    compareText(b.releasedAt ?? '', a.releasedAt ?? '') ||
    compareText(a.id, b.id)
  );
}

export function readWholePrintings(tx: Queries, ids: readonly string[]): Promise<WholePrinting[]> {
  return byKeys(ids, (id) => findWhole(tx, { id }));
}

/** One for each card that has any: only from `setCode` where that is given, and in `locale` if possible. */
export function readPreferredPrintings(
  tx: Queries,
  cardIds: readonly string[],
  { setCode = null, locale = 'en' }: { setCode?: string | null; locale?: string } = {},
): Promise<WholePrinting[]> {
  // Prisma would fetch all of a card's printings to take one, and a basic land has thousands.
  return tx.$queryRawUnsafe(
    `SELECT ${COLUMNS}, source, to_char(as_of, 'YYYY-MM-DD') AS "asOf", import_id AS "importId"
     FROM unnest($1::text[]) AS wanted (card), LATERAL (
       SELECT * FROM printing WHERE card_id = wanted.card AND ($2::text IS NULL OR set_code = $2)
       ORDER BY locale = $3 DESC, locale = 'en' DESC, has_image DESC, released_at DESC NULLS LAST, id COLLATE "C"
       LIMIT 1) preferred`,
    cardIds,
    setCode,
    locale,
  );
}

export async function readByExternalId(tx: Queries, key: string): Promise<WholePrinting[]> {
  const [preferred] = (await find(tx, { externalIds: { has: key } })).sort(byPreference);
  return preferred ? findWhole(tx, { id: preferred.id }) : [];
}

/** In every language, the preferred first. */
export async function readByNumber(tx: Queries, setCode: string, number: string): Promise<WholePrinting[]> {
  const collectorNumber = { in: [number, number.toLowerCase(), number.toUpperCase()] };
  return (await findWhole(tx, { setCode, collectorNumber })).sort(byPreference);
}

export function readPrintingsOfCards(tx: Queries, cardIds: readonly string[]): Promise<Printing[]> {
  return byKeys(cardIds, (cardId) => find(tx, { cardId }));
}

export async function readCardIdsOfPrintings(tx: Queries, ids: readonly string[]): Promise<Map<string, string>> {
  const rows = await byKeys(ids, (id) => tx.printing.findMany({ where: { id }, select: { id: true, cardId: true } }));
  return new Map(rows.map(({ id, cardId }) => [id, cardId]));
}

export async function readCardIdsInSet(tx: Queries, setCode: string): Promise<string[]> {
  const rows = await tx.printing.groupBy({ by: 'cardId', where: { setCode } });
  return rows.map(({ cardId }) => cardId);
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
