// What the catalog is built from. Rows come a page at a time, so no step blocks the event loop for long.
import { setImmediate } from 'node:timers/promises';
import { CARD_COLUMNS, type StoredCard } from './cards.js';
import type { TranslationKey } from './change-log.js';
import type { Queries } from './database.js';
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

const PAGE_ROWS = 2000;

/** Needs a transaction. One JSON text a row costs Prisma far less than a value for each column. */
async function* pages<Row>(tx: Queries, select: string): AsyncGenerator<Row[]> {
  await tx.$executeRawUnsafe(`DECLARE pages NO SCROLL CURSOR FOR SELECT to_json(r)::text AS json FROM (${select}) r`);
  const fetchPage = (): Promise<{ json: string }[]> => {
    const page = Promise.resolve(tx.$queryRawUnsafe<{ json: string }[]>(`FETCH ${PAGE_ROWS} FROM pages`));
    // Its failure is met when it is awaited, which may be after it has happened.
    page.catch(() => undefined);
    return page;
  };
  for (let rows = await fetchPage(); rows.length > 0; ) {
    // The database makes the next page while this one is read, once its request has had a turn to leave.
    const next = fetchPage();
    await setImmediate();
    yield rows.map(({ json }) => JSON.parse(json));
    rows = await next;
  }
  await tx.$executeRawUnsafe('CLOSE pages');
}

export function cardPages(tx: Queries): AsyncGenerator<StoredCard[]> {
  return pages(tx, `SELECT ${CARD_COLUMNS} FROM card`);
}

export function cardIdentityPages(
  tx: Queries,
): AsyncGenerator<Pick<StoredCard, 'id' | 'name' | 'layout' | 'legalities'>[]> {
  return pages(tx, 'SELECT id, name, layout, legalities FROM card');
}

/** A sheet's title is a community name for as long as the sheet keeps it. */
export async function readNames(tx: Queries, cardIds?: readonly string[]): Promise<Map<string, StoredName[]>> {
  const select = `
    SELECT card_id AS "cardId", json_agg(json_build_array(text, locale, printed)) AS names
    FROM (SELECT card_id, locale, text, printed FROM card_name UNION ALL SELECT card_id, locale, title, false FROM sheet) n`;
  type Row = { cardId: string; names: [text: string, locale: string, printed: boolean][] };
  const source = cardIds
    ? [await tx.$queryRawUnsafe<Row[]>(`${select} WHERE card_id = ANY($1::text[]) GROUP BY card_id`, cardIds)]
    : pages<Row>(tx, `${select} GROUP BY card_id`);
  const byCard = new Map<string, StoredName[]>();
  for await (const page of source)
    for (const { cardId, names } of page)
      byCard.set(
        cardId,
        names.map(([text, locale, printed]) => ({ text, locale, printed })),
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
