// What the catalog is built from.
import { CARD_COLUMNS_BUT_LEGALITIES, type StoredCard } from './cards.js';
import type { TranslationKey } from './change-log.js';
import type { Queries } from './database.js';
import { pages, rawPages } from './pages.js';
import type { StoredPassage, StoredRuling } from './rulings.js';
import { SELECT_PARAGRAPHS, type StoredParagraph } from './sheets.js';

export interface StoredName {
  readonly text: string;
  readonly locale: string;
  readonly printed: boolean;
}

export interface PublishedTranslation extends TranslationKey {
  readonly text: string;
}

export interface RulingRow extends Omit<StoredRuling, 'text'> {
  /** Null where it is the passage's text. */
  readonly wording: string | null;
}

/** Legalities are most of a card's JSON and have few distinct values, so each value is parsed once, and shared. */
export async function* cardPages(tx: Queries): AsyncGenerator<StoredCard[]> {
  const select = `SELECT to_json(r)::text AS json, card.legalities::text
    FROM card, LATERAL (SELECT ${CARD_COLUMNS_BUT_LEGALITIES}, NULL AS legalities) r`;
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
  return pages(tx, 'SELECT id, name, layout, legalities FROM card');
}

/** A sheet's title is a community name for as long as the sheet keeps it. */
export async function readNames(tx: Queries, cardIds?: readonly string[]): Promise<Map<string, StoredName[]>> {
  // Three lists cost PostgreSQL a third of what a list of triples does.
  const select = `
    SELECT card_id AS "cardId", array_agg(text) AS texts, array_agg(locale) AS locales, array_agg(printed) AS printed
    FROM (SELECT card_id, locale, text, printed FROM card_name UNION ALL SELECT card_id, locale, title, false FROM sheet) n`;
  type Row = { cardId: string; texts: string[]; locales: string[]; printed: boolean[] };
  const source = cardIds
    ? [await tx.$queryRawUnsafe<Row[]>(`${select} WHERE card_id = ANY($1::text[]) GROUP BY card_id`, cardIds)]
    : pages<Row>(tx, `${select} GROUP BY card_id`);
  const byCard = new Map<string, StoredName[]>();
  for await (const page of source)
    for (const { cardId, texts, locales, printed } of page)
      byCard.set(
        cardId,
        texts.map((text, at) => ({ text, locale: locales[at] as string, printed: printed[at] as boolean })),
      );
  return byCard;
}

export function passagePages(tx: Queries): AsyncGenerator<StoredPassage[]> {
  return pages(tx, 'SELECT id, language, text FROM passage');
}

export function rulingPages(tx: Queries): AsyncGenerator<RulingRow[]> {
  return pages(
    tx,
    `SELECT id, card_id AS "cardId", date, passage_id AS "passageId", wording, position, origin, withdrawn,
       replaced_by AS "replacedBy"
     FROM ruling`,
  );
}

export function paragraphPages(tx: Queries): AsyncGenerator<StoredParagraph[]> {
  return pages(tx, SELECT_PARAGRAPHS);
}

function selectPublished(condition: string): string {
  return `
    SELECT DISTINCT ON (passage_id, locale, card_id) passage_id AS "passageId", locale, card_id AS "cardId", text
    FROM translation WHERE state = 'APPROVED' AND NOT retired AND ${condition}
    ORDER BY passage_id, locale, card_id, version DESC`;
}

export function translationPages(tx: Queries): AsyncGenerator<PublishedTranslation[]> {
  return pages(tx, selectPublished('true'));
}

export function readPublishedTranslations(tx: Queries, passageIds: readonly string[]): Promise<PublishedTranslation[]> {
  return tx.$queryRawUnsafe(selectPublished('passage_id = ANY($1::text[])'), passageIds);
}
