import { type Edition, withEdition } from './editions.js';
import { jsonChunks } from './json-chunks.js';
import { byKeys, type Queries } from './queries.js';

export type RulingOrigin = 'wotc' | 'scryfall' | 'team';

export interface StoredRuling {
  readonly id: string;
  readonly cardId: string;
  readonly date: string;
  readonly passageId: string;
  readonly text: string;
  readonly position: number;
  readonly origin: RulingOrigin;
  readonly withdrawn: boolean;
  readonly replacedBy: string | null;
}

export interface StoredPassage {
  readonly id: string;
  readonly language: string;
  readonly text: string;
}

/** In `rulings_edition`, the card that stands for all cards. */
export const ALL_CARDS = '*';

/** Withdrawn ones too. In SQL, since every sync compares all rulings, and Prisma's relation costs several times the CPU. */
export function readRulings(tx: Queries, cardIds: readonly string[]): Promise<StoredRuling[]> {
  return tx.$queryRaw`
    SELECT id, card_id AS "cardId", to_char(date, 'YYYY-MM-DD') AS date, passage_id AS "passageId",
      coalesce(wording, (SELECT text FROM passage WHERE passage.id = passage_id)) AS text,
      position, origin, withdrawn, replaced_by AS "replacedBy"
    FROM ruling WHERE card_id = ANY(${cardIds}::text[]) ORDER BY position, id`;
}

export function readPassages(tx: Queries, ids: readonly string[]): Promise<StoredPassage[]> {
  return byKeys(ids, (id) => tx.passage.findMany({ where: { id } }));
}

export async function addPassages(tx: Queries, passages: readonly StoredPassage[]): Promise<void> {
  const distinct = [...new Map(passages.map((passage) => [passage.id, passage])).values()];
  for (const json of jsonChunks(distinct))
    await tx.$executeRaw`
      INSERT INTO passage (id, language, text)
      SELECT * FROM json_to_recordset(${json}::json) AS given (id text, language text, text text)
      ON CONFLICT DO NOTHING`;
}

/** Adds or updates rulings, with their passages. The caller notes the changes. */
export async function saveRulings(tx: Queries, rulings: readonly StoredRuling[]): Promise<void> {
  await addPassages(
    tx,
    rulings.map(({ passageId, text }) => ({ id: passageId, language: 'en', text })),
  );
  for (const json of jsonChunks(rulings))
    await tx.$executeRaw`
      INSERT INTO ruling (id, card_id, date, passage_id, wording, position, origin, withdrawn, replaced_by)
      SELECT id, "cardId", date, "passageId", nullif(text, (SELECT text FROM passage WHERE passage.id = "passageId")),
        position, origin, withdrawn, "replacedBy"
      FROM json_to_recordset(${json}::json) AS given (
        id text, "cardId" text, date date, "passageId" text, text text, position int, origin text, withdrawn boolean,
        "replacedBy" text)
      ON CONFLICT (id) DO UPDATE SET
        wording = excluded.wording, position = excluded.position, origin = excluded.origin,
        withdrawn = excluded.withdrawn, replaced_by = excluded.replaced_by`;
}

export async function cardsWithPublishedRulings(tx: Queries): Promise<string[]> {
  const rows = await tx.ruling.groupBy({ by: 'cardId', where: { origin: { not: 'team' }, withdrawn: false } });
  return rows.map(({ cardId }) => cardId);
}

export async function readRulingsEditions(tx: Queries, cardIds: readonly string[]): Promise<Map<string, Edition>> {
  const rows = await byKeys(cardIds, (cardId) => tx.rulingsEdition.findMany({ where: { cardId } }));
  return new Map(rows.map((row) => [row.cardId, withEdition(row)]));
}

export async function saveRulingsEditions(
  tx: Queries,
  editions: readonly (Edition & { cardId: string })[],
): Promise<void> {
  for (const json of jsonChunks(editions))
    await tx.$executeRaw`
    INSERT INTO rulings_edition (card_id, as_of, import_id)
    SELECT * FROM json_to_recordset(${json}::json) AS given ("cardId" text, "asOf" date, "importId" int)
    ON CONFLICT (card_id) DO UPDATE SET as_of = excluded.as_of, import_id = excluded.import_id`;
}
