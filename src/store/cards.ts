import type { CardFacts, NameRecord, PrintedTextRecord } from '../records/records.js';
import { updateRows, upsertRows } from './bulk-rows.js';
import { dateText, type Edition, withEdition } from './editions.js';
import { jsonChunks } from './json-chunks.js';
import { pages } from './pages.js';
import { byKeys, type Queries } from './queries.js';

export interface StoredCard extends CardFacts, Edition {
  /** The date of the file from which it was gone. */
  retiredAt: string | null;
  /** Its new oracle id, where it only moved. */
  replacedBy: string | null;
}

/** What decides between two accounts of a card. */
export interface CardVersion extends Edition {
  readonly reversible: boolean;
  readonly precedence: string;
}

export interface VersionedCard extends StoredCard, CardVersion {}

export type CardState = CardVersion & Pick<StoredCard, 'id' | 'edhrecRank' | 'retiredAt' | 'replacedBy'>;

export async function readCards(tx: Queries, ids: readonly string[]): Promise<VersionedCard[]> {
  const rows = await byKeys(ids, (id) => tx.card.findMany({ where: { id } }));
  return rows.map((row) => ({
    ...withEdition(row),
    retiredAt: row.retiredAt && dateText(row.retiredAt),
    legalities: row.legalities as CardFacts['legalities'],
    faces: row.faces as unknown as CardFacts['faces'],
  }));
}

/** Of every card, by id. */
export async function readCardStates(tx: Queries): Promise<Map<string, CardState>> {
  const select = `SELECT id, reversible, precedence, edhrec_rank AS "edhrecRank", retired_at AS "retiredAt",
    replaced_by AS "replacedBy", as_of AS "asOf", import_id AS "importId" FROM card`;
  const states = new Map<string, CardState>();
  for await (const page of pages<CardState>(tx, select)) for (const state of page) states.set(state.id, state);
  return states;
}

export function saveCards(tx: Queries, cards: readonly VersionedCard[]): Promise<number> {
  return upsertRows(tx, 'card', ['id'], cards, {
    id: 'text',
    name: 'text',
    layout: 'text',
    manaValue: 'float8',
    colors: 'text[]',
    colorIdentity: 'text[]',
    keywords: 'text[]',
    legalities: 'jsonb',
    hasLegalities: 'boolean',
    faces: 'jsonb',
    producedMana: 'text[]',
    gameChanger: 'boolean',
    edhrecRank: 'int',
    reversible: 'boolean',
    precedence: 'text',
    retiredAt: 'date',
    replacedBy: 'text',
    asOf: 'date',
    importId: 'int',
  });
}

/** For cards whose facts stay as they are. */
export function saveCardStates(tx: Queries, states: readonly CardState[]): Promise<number> {
  return updateRows(tx, 'card', ['id'], states, {
    id: 'text',
    edhrecRank: 'int',
    retiredAt: 'date',
    replacedBy: 'text',
    asOf: 'date',
    importId: 'int',
  });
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
