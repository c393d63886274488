// Wide reads for the queue, coverage and exchange. One JSON text costs Prisma far less than a value for each column.
import type { TranslationKey } from './change-log.js';
import type { Queries } from './database.js';
import type { StoredPassage } from './rulings.js';
import type { SheetKey } from './sheets.js';
import type { TranslationVersion } from './translations.js';

/** A translation's newest version that is not retired. */
export interface Head extends TranslationKey, Pick<TranslationVersion, 'version' | 'state' | 'outdatedFrom'> {
  /** In milliseconds. */
  readonly savedAt: number;
}

async function rowsOf<Row>(tx: Queries, select: string, ...values: unknown[]): Promise<Row[]> {
  const [result] = await tx.$queryRawUnsafe<{ json: string | null }[]>(
    `SELECT json_agg(r)::text AS json FROM (${select}) r`,
    ...values,
  );
  return JSON.parse(result?.json ?? '[]');
}

const selectHeads = (more: string): string => `
  SELECT DISTINCT ON (passage_id, card_id) passage_id AS "passageId", locale, card_id AS "cardId", version, state,
    outdated_from AS "outdatedFrom", (extract(epoch FROM created_at) * 1000)::bigint AS "savedAt" ${more}
  FROM translation WHERE locale = $1 AND NOT retired AND ($2::text[] IS NULL OR passage_id = ANY($2::text[]))
  ORDER BY passage_id, card_id, version DESC`;

export function readHeads(tx: Queries, locale: string): Promise<Head[]> {
  return rowsOf(tx, selectHeads(''), locale, null);
}

export function readHeadTexts(
  tx: Queries,
  locale: string,
  passageIds: readonly string[] | null,
): Promise<(Head & { text: string })[]> {
  return rowsOf(tx, selectHeads(', text'), locale, passageIds);
}

export async function readWorkedLocales(tx: Queries, { withDrafts }: { withDrafts: boolean }): Promise<string[]> {
  const rows = await rowsOf<{ locale: string }>(
    tx,
    'SELECT locale FROM translation WHERE $1::boolean UNION SELECT locale FROM sheet',
    withDrafts,
  );
  return rows.map(({ locale }) => locale);
}

export interface SheetTitle extends SheetKey {
  readonly title: string;
}

export function readSheetTitles(tx: Queries, locale: string, cardId?: string): Promise<SheetTitle[]> {
  return tx.sheet.findMany({ where: { locale, cardId }, orderBy: { title: 'asc' } });
}

export interface SetCards {
  readonly code: string;
  readonly name: string | null;
  readonly cardIds: string[];
}

/** All the sets, or one. */
export async function readSetCards(tx: Queries, code: string | null): Promise<SetCards[]> {
  if (code !== null && !/^\w{1,20}$/.test(code)) return [];
  const rows = await rowsOf<{ code: string; cardIds: string[]; sample: string }>(
    tx,
    `SELECT code, "cardIds", (SELECT source FROM printing WHERE printing.id = sample) AS sample FROM (
       SELECT set_code AS code, array_agg(DISTINCT card_id) AS "cardIds",
         coalesce(min(id) FILTER (WHERE publisher = 'mtgjson'), min(id)) AS sample
       FROM printing WHERE $1::text IS NULL OR set_code = lower($1::text) GROUP BY set_code) sets
     ORDER BY code`,
    code,
  );
  return rows.map(({ sample, ...set }) => ({ ...set, name: JSON.parse(sample).set_name ?? null }));
}

export interface PassageUse extends StoredPassage {
  /** The cards that carry it now. */
  readonly cardIds: string[];
  /** The cards on which it has become another text. */
  readonly rewordedOn: string[];
}

/** For an import, which judges by its own transaction's data and not by the catalog. */
export function readPassageUses(tx: Queries, ids: readonly string[]): Promise<PassageUse[]> {
  return rowsOf(
    tx,
    `WITH carrier AS (
       SELECT passage_id, card_id, NOT withdrawn AS live, replaced_by IS NOT NULL AS reworded
       FROM ruling WHERE passage_id = ANY($1::text[])
       UNION ALL
       SELECT p.passage_id, p.card_id, coalesce(p.replaced_by, l.ruling_id) IS NULL,
         coalesce(p.replaced_by, l.ruling_id) IS NOT NULL
       FROM sheet_paragraph p LEFT JOIN paragraph_link l ON l.locale = p.locale AND l.paragraph_id = p.id
       WHERE p.passage_id = ANY($1::text[]) AND NOT EXISTS (SELECT FROM ruling WHERE ruling.id = p.id))
     SELECT passage.id, language, text,
       coalesce(array_agg(card_id) FILTER (WHERE live), '{}') AS "cardIds",
       coalesce(array_agg(card_id) FILTER (WHERE reworded), '{}') AS "rewordedOn"
     FROM passage JOIN carrier ON carrier.passage_id = passage.id GROUP BY passage.id`,
    ids,
  );
}
