import type { CardFacts, NameRecord, PrintedTextRecord } from '../records/records.js';
import { type Edition, withEdition } from './editions.js';
import { jsonChunks } from './json-chunks.js';
import { byKeys, type Queries } from './queries.js';

export interface StoredCard extends CardFacts, Edition {}

export async function readCards(tx: Queries, ids: readonly string[]): Promise<StoredCard[]> {
  const rows = await byKeys(ids, (id) => tx.card.findMany({ where: { id } }));
  return rows.map((row) => ({
    ...withEdition(row),
    legalities: row.legalities as CardFacts['legalities'],
    faces: row.faces as unknown as CardFacts['faces'],
  }));
}

export async function saveCards(tx: Queries, cards: readonly StoredCard[]): Promise<void> {
  for (const json of jsonChunks(cards))
    await tx.$executeRaw`
    INSERT INTO card (id, name, layout, mana_value, colors, color_identity, keywords, legalities, faces, as_of, import_id)
    SELECT * FROM json_to_recordset(${json}::json) AS given (
      id text, name text, layout text, "manaValue" float8, colors text[], "colorIdentity" text[], keywords text[],
      legalities jsonb, faces jsonb, "asOf" date, "importId" int)
    ON CONFLICT (id) DO UPDATE SET
      name = excluded.name, layout = excluded.layout, mana_value = excluded.mana_value, colors = excluded.colors,
      color_identity = excluded.color_identity, keywords = excluded.keywords, legalities = excluded.legalities,
      faces = excluded.faces, as_of = excluded.as_of, import_id = excluded.import_id`;
}

/** Returns how many were new. A community name that turns out to be printed counts as new. */
export async function addPrintedNames(tx: Queries, names: readonly NameRecord[]): Promise<number> {
  let added = 0;
  for (const json of jsonChunks(names))
    added += await tx.$executeRaw`
    INSERT INTO card_name (card_id, locale, text, printed)
    SELECT *, true FROM json_to_recordset(${json}::json) AS given ("cardId" text, locale text, text text)
    ON CONFLICT (card_id, locale, text) DO UPDATE SET printed = true WHERE NOT card_name.printed`;
  return added;
}

interface SavedText {
  readonly cardId: string;
  readonly locale: string;
  readonly added: boolean;
}

/** The newest printing's wording stays, and among equals the newest file's. Returns the rows whose wording is new. */
export async function savePrintedTexts(
  tx: Queries,
  texts: readonly PrintedTextRecord[],
  asOf: string,
): Promise<SavedText[]> {
  const saved: SavedText[][] = [];
  for (const json of jsonChunks(texts))
    saved.push(
      await tx.$queryRaw`
    WITH saved AS (
      INSERT INTO printed_text (card_id, locale, faces, released_at, as_of)
      SELECT *, ${asOf}::date FROM json_to_recordset(${json}::json)
        AS given ("cardId" text, locale text, faces jsonb, "releasedAt" date)
      ON CONFLICT (card_id, locale) DO UPDATE
        SET faces = excluded.faces, released_at = excluded.released_at, as_of = excluded.as_of
        WHERE (coalesce(excluded.released_at, '-infinity'), excluded.as_of)
            > (coalesce(printed_text.released_at, '-infinity'), printed_text.as_of)
      RETURNING card_id, locale, faces)
    SELECT saved.card_id AS "cardId", saved.locale, before.faces IS NULL AS added
    FROM saved LEFT JOIN LATERAL (
      SELECT faces FROM printed_text WHERE card_id = saved.card_id AND locale = saved.locale LIMIT 1) before ON true
    WHERE before.faces IS DISTINCT FROM saved.faces`,
    );
  return saved.flat();
}

export async function hasNoCards(tx: Queries): Promise<boolean> {
  return (await tx.card.findFirst({ select: { id: true } })) === null;
}
