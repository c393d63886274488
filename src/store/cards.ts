import type { CardFacts, PrintedTextRecord } from '../records/records.js';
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
  /** For each fact that this account lacked, the standing of the one that it is from. */
  readonly borrowed: Readonly<Record<string, string>>;
}

export interface VersionedCard extends StoredCard, CardVersion {}

export type CardState = CardVersion & Pick<StoredCard, 'id' | 'edhrecRank' | 'retiredAt' | 'replacedBy'>;

export async function readCards(tx: Queries, ids: readonly string[]): Promise<VersionedCard[]> {
  const rows = await byKeys(ids, (id) => tx.card.findMany({ where: { id } }));
  return rows.map((row) => ({
    ...withEdition(row),
    retiredAt: row.retiredAt && dateText(row.retiredAt),
    borrowed: row.borrowed as CardVersion['borrowed'],
    legalities: row.legalities as CardFacts['legalities'],
    faces: row.faces as unknown as CardFacts['faces'],
  }));
}

/** Of every card, by id. */
export async function readCardStates(tx: Queries): Promise<Map<string, CardState>> {
  const select = `SELECT id, reversible, precedence, borrowed, edhrec_rank AS "edhrecRank", retired_at AS "retiredAt",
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
    borrowed: 'jsonb',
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

/** Each card's English name, by id. */
export async function readCardNames(tx: Queries, ids: readonly string[]): Promise<Map<string, string>> {
  const rows = await byKeys(ids, (id) => tx.card.findMany({ where: { id }, select: { id: true, name: true } }));
  return new Map(rows.map(({ id, name }) => [id, name]));
}

export function readCardsNamed(
  tx: Queries,
  names: readonly string[],
): Promise<Pick<StoredCard, 'id' | 'name' | 'layout'>[]> {
  return byKeys(names, (name) => tx.card.findMany({ where: { name }, select: { id: true, name: true, layout: true } }));
}

/** From each old oracle id to the card's new one. */
export async function readReplacedCards(tx: Queries): Promise<Map<string, string>> {
  const rows = await tx.card.findMany({ where: { replacedBy: { not: null } }, select: { id: true, replacedBy: true } });
  return new Map(rows.map(({ id, replacedBy }) => [id, replacedBy as string]));
}

interface SavedText {
  readonly cardId: string;
  readonly locale: string;
  readonly added: boolean;
}

/**
 * The newest printing's wording stays, among equals the newest file's, and within a file the last by the alphabet.
 * Returns the rows whose wording is new.
 */
export async function savePrintedTexts(
  tx: Queries,
  texts: readonly PrintedTextRecord[],
  { asOf, importId }: Edition,
): Promise<SavedText[]> {
  const saved: SavedText[][] = [];
  for (const json of jsonChunks(texts))
    saved.push(
      await tx.$queryRaw`
    WITH saved AS (
      INSERT INTO printed_text (card_id, locale, faces, released_at, as_of, import_id)
      SELECT DISTINCT ON ("cardId", locale) *, ${asOf}::date, ${importId}::int FROM json_to_recordset(${json}::json)
        AS given ("cardId" text, locale text, faces jsonb, "releasedAt" date)
      ORDER BY "cardId", locale, "releasedAt" DESC NULLS LAST, faces DESC
      ON CONFLICT (card_id, locale) DO UPDATE
        SET faces = excluded.faces, released_at = excluded.released_at, as_of = excluded.as_of,
          import_id = excluded.import_id
        WHERE (coalesce(excluded.released_at, '-infinity'), excluded.as_of, excluded.import_id, excluded.faces)
            > (coalesce(printed_text.released_at, '-infinity'), printed_text.as_of, printed_text.import_id,
              printed_text.faces)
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
