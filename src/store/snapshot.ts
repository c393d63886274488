// What the catalog is built from. Whole tables come through cursors.
import { append } from '../runtime/collections.js';
import { sharing } from '../runtime/sharing.js';
import type { StoredCard } from './cards.js';
import type { TranslationKey } from './change-log.js';
import { pages, rawPages } from './pages.js';
import { byKeys, type Queries } from './queries.js';
import type { StoredPassage, StoredRuling } from './rulings.js';
import type { StoredParagraph } from './sheets.js';

export interface StoredName {
  readonly text: string;
  readonly locale: string;
  readonly printed: boolean;
  /** Only on a printed name that lost the vote in its locale: its place, from 1. */
  readonly standing?: number;
  /** A team's name that finds its card, and is never shown. */
  readonly nickname?: boolean;
}

export interface PublishedTranslation extends TranslationKey {
  readonly text: string;
  /** Read it with `sourceOf`. */
  readonly source: unknown;
}

export interface RulingRow extends Omit<StoredRuling, 'text'> {
  /** Null where it is the passage's text. */
  readonly wording: string | null;
}

/** Legalities are most of a card's JSON and have few distinct values, so each value is parsed once, and shared. */
export async function* cardPages(tx: Queries): AsyncGenerator<StoredCard[]> {
  const select = `SELECT to_json(r)::text AS json, card.legalities::text
    FROM card, LATERAL (
      SELECT id, name, layout, mana_value AS "manaValue", colors, color_identity AS "colorIdentity", keywords, faces,
        has_legalities AS "hasLegalities", produced_mana AS "producedMana", game_changer AS "gameChanger",
        edhrec_rank AS "edhrecRank", retired_at AS "retiredAt", replaced_by AS "replacedBy",
        as_of AS "asOf", import_id AS "importId", NULL AS legalities) r`;
  const parsed = new Map<string, StoredCard['legalities']>();
  for await (const rows of rawPages<{ json: string; legalities: string }>(tx, select))
    yield rows.map(({ json, legalities }) => {
      const card: StoredCard = JSON.parse(json);
      card.legalities = parsed.get(legalities) ?? JSON.parse(legalities);
      parsed.set(legalities, card.legalities);
      return card;
    });
}

export function cardIdentityPages(
  tx: Queries,
): AsyncGenerator<Pick<StoredCard, 'id' | 'name' | 'layout' | 'legalities'>[]> {
  return pages(tx, 'SELECT id, name, layout, legalities FROM card WHERE retired_at IS NULL');
}

/** In place of a standing, for the names that are not printed. */
const COMMUNITY = -1;
const NICKNAME = -2;

export function storedName(text: string, locale: string, standing: number): StoredName {
  if (standing === NICKNAME) return { text, locale, printed: false, nickname: true };
  return standing > 0 ? { text, locale, printed: true, standing } : { text, locale, printed: standing === 0 };
}

/** What `storedName` takes. */
export const standingOf = ({ printed, standing = 0, nickname }: StoredName): number =>
  printed ? standing : nickname ? NICKNAME : COMMUNITY;

/** A sheet's title, or a name in release notes, is a community name for as long as its document keeps it. */
export async function readNames(tx: Queries, cardIds?: readonly string[]): Promise<Map<string, StoredName[]>> {
  const byCard = new Map<string, StoredName[]>();
  if (!cardIds) {
    for await (const page of namePages(tx)) for (const [cardId, names] of page) byCard.set(cardId, names);
    return byCard;
  }
  for (const row of await byKeys(cardIds, (cardId) =>
    tx.cardName.findMany({ where: { cardId, stray: false }, omit: { places: true } }),
  ))
    append(byCard, row.cardId, storedName(row.text, row.locale, standingOf(row)));
  for (const { cardId, title, locale } of await byKeys(cardIds, (cardId) => tx.sheet.findMany({ where: { cardId } })))
    append(byCard, cardId, { text: title, locale, printed: false });
  for (const { cardId, text, locale } of await byKeys(cardIds, (cardId) => tx.noteName.findMany({ where: { cardId } })))
    append(byCard, cardId, { text, locale, printed: false });
  return byCard;
}

/** Each card's id, with all its names. */
export async function* namePages(tx: Queries): AsyncGenerator<[string, StoredName[]][]> {
  // Three lists cost PostgreSQL a third of what a list of triples does. In the key's order, few need sorting.
  const select = `
    SELECT card_id AS "cardId", array_agg(text) AS texts, array_agg(locale) AS locales, array_agg(standing) AS standings
    FROM (
      (SELECT card_id, locale, text, CASE WHEN printed THEN standing WHEN nickname THEN ${NICKNAME} ELSE ${COMMUNITY} END AS standing
       FROM card_name WHERE NOT stray ORDER BY card_id, locale)
      UNION ALL SELECT card_id, locale, title, ${COMMUNITY} FROM sheet
      UNION ALL SELECT card_id, locale, text, ${COMMUNITY} FROM note_name) n
    GROUP BY card_id`;
  type Row = { cardId: string; texts: string[]; locales: string[]; standings: number[] };
  for await (const page of pages<Row>(tx, select))
    yield page.map(({ cardId, texts, locales, standings }) => [
      cardId,
      texts.map((text, at) => storedName(text, locales[at] as string, standings[at] as number)),
    ]);
}

export function passagePages(tx: Queries): AsyncGenerator<StoredPassage[]> {
  return pages(tx, 'SELECT id, language, text FROM passage');
}

type RulingValues = [string, string, string, string | null, number, RulingRow['origin'], boolean, string | null];

/** A row for each card, with values but no field names: less than half the bytes and a third of the rows. */
export async function* rulingPages(tx: Queries): AsyncGenerator<RulingRow[]> {
  const select = `SELECT card_id AS "cardId",
      json_agg(json_build_array(id, date, passage_id, wording, position, origin, withdrawn, replaced_by)) AS rulings
    FROM ruling GROUP BY card_id`;
  const share = sharing();
  for await (const page of pages<{ cardId: string; rulings: RulingValues[] }>(tx, select)) {
    const rows: RulingRow[] = [];
    for (const { cardId, rulings } of page)
      for (const [id, date, passageId, wording, position, origin, withdrawn, replacedBy] of rulings)
        rows.push({ id, cardId, date, passageId, wording: share(wording), position, origin, withdrawn, replacedBy });
    yield rows;
  }
}

export function paragraphPages(tx: Queries): AsyncGenerator<StoredParagraph[]> {
  return pages(
    tx,
    `SELECT p.locale, p.id, p.card_id AS "cardId", to_char(p.date, 'YYYY-MM-DD') AS date, p.passage_id AS "passageId",
       (SELECT language FROM passage WHERE passage.id = p.passage_id) AS language,
       p.text, p.position, p.current, p.replaced_by AS "replacedBy",
       (SELECT json_build_object('rulingId', ruling_id, 'passageId', l.passage_id, 'decidedBy', decided_by)
         FROM paragraph_link l WHERE l.locale = p.locale AND l.paragraph_id = p.id) AS link
     FROM sheet_paragraph p`,
  );
}

export function translationPages(tx: Queries): AsyncGenerator<PublishedTranslation[]> {
  return pages(
    tx,
    `SELECT DISTINCT ON (passage_id, locale, card_id) passage_id AS "passageId", locale, card_id AS "cardId", text, source
     FROM translation WHERE state = 'APPROVED' AND NOT retired
     ORDER BY passage_id, locale, card_id, version DESC`,
  );
}

export function readPublishedTranslations(tx: Queries, passageIds: readonly string[]): Promise<PublishedTranslation[]> {
  return byKeys(passageIds, (passageId) =>
    tx.translation.findMany({
      where: { passageId, state: 'APPROVED', retired: false },
      orderBy: [{ passageId: 'asc' }, { locale: 'asc' }, { cardId: 'asc' }, { version: 'desc' }],
      distinct: ['passageId', 'locale', 'cardId'],
      select: { passageId: true, locale: true, cardId: true, text: true, source: true },
    }),
  );
}
