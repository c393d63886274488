import type { Queries } from './database.js';
import { addPassages } from './rulings.js';

export interface SheetKey {
  readonly cardId: string;
  readonly locale: string;
}

export interface Link {
  /** Null where a person undid the link. */
  readonly rulingId: string | null;
  readonly passageId: string | null;
  /** Null for an automatic link. */
  readonly decidedBy: string | null;
}

export interface StoredParagraph extends SheetKey {
  readonly id: string;
  readonly date: string;
  readonly passageId: string;
  /** `en` for an untranslated paragraph, else the sheet's locale. */
  readonly language: string;
  readonly text: string;
  readonly position: number;
  readonly current: boolean;
  readonly replacedBy: string | null;
  readonly link: Link | null;
}

export const SELECT_PARAGRAPHS = `
  SELECT p.locale, p.id, p.card_id AS "cardId", to_char(p.date, 'YYYY-MM-DD') AS date, p.passage_id AS "passageId",
    (SELECT language FROM passage WHERE passage.id = p.passage_id) AS language,
    p.text, p.position, p.current, p.replaced_by AS "replacedBy",
    (SELECT json_build_object('rulingId', ruling_id, 'passageId', l.passage_id, 'decidedBy', decided_by)
      FROM paragraph_link l WHERE l.locale = p.locale AND l.paragraph_id = p.id) AS link
  FROM sheet_paragraph p`;

const IN_ORDER = 'ORDER BY p.card_id, p.locale, p.position, p.id';

/** Every paragraph that these cards' sheets have or had, in any locale. */
export function readParagraphs(tx: Queries, cardIds: readonly string[]): Promise<StoredParagraph[]> {
  return tx.$queryRawUnsafe(`${SELECT_PARAGRAPHS} WHERE p.card_id = ANY($1::text[]) ${IN_ORDER}`, cardIds);
}

/** The current paragraphs, on any card, that are linked to one of these passages. */
export function readParagraphsLinkedTo(tx: Queries, passageIds: readonly string[]): Promise<StoredParagraph[]> {
  return tx.$queryRawUnsafe(
    `${SELECT_PARAGRAPHS}
     WHERE p.current
       AND (p.locale, p.id) IN (SELECT locale, paragraph_id FROM paragraph_link WHERE passage_id = ANY($1::text[]))
     ${IN_ORDER}`,
    passageIds,
  );
}

export async function cardsWithUnlinkedParagraphs(tx: Queries): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT card_id AS id FROM sheet_paragraph p
    WHERE replaced_by IS NULL
      AND NOT EXISTS (SELECT FROM paragraph_link l WHERE l.locale = p.locale AND l.paragraph_id = p.id)
      AND NOT EXISTS (SELECT FROM ruling WHERE ruling.id = p.id)
    ORDER BY id`;
  return rows.map(({ id }) => id);
}

/** Returns whether the title is new. */
export async function saveSheetTitle(tx: Queries, { cardId, locale }: SheetKey, title: string): Promise<boolean> {
  const written = await tx.$executeRaw`
    INSERT INTO sheet (card_id, locale, title) VALUES (${cardId}, ${locale}, ${title})
    ON CONFLICT (card_id, locale) DO UPDATE SET title = excluded.title WHERE sheet.title <> excluded.title`;
  return written > 0;
}

/** Links are saved apart, by `saveLink`. */
export async function saveParagraphs(tx: Queries, paragraphs: readonly StoredParagraph[]): Promise<void> {
  if (paragraphs.length === 0) return;
  await addPassages(
    tx,
    paragraphs.map(({ passageId, language, text }) => ({ id: passageId, language, text })),
  );
  await tx.$executeRaw`
    INSERT INTO sheet_paragraph (locale, id, card_id, date, passage_id, text, position, current, replaced_by)
    SELECT * FROM json_to_recordset(${JSON.stringify(paragraphs)}::json) AS given (
      locale text, id text, "cardId" text, date date, "passageId" text, text text, position int, current boolean,
      "replacedBy" text)
    ON CONFLICT (locale, id) DO UPDATE SET
      text = excluded.text, position = excluded.position, current = excluded.current, replaced_by = excluded.replaced_by`;
}

export async function saveLink(tx: Queries, paragraph: { locale: string; id: string }, link: Link): Promise<void> {
  const key = { locale: paragraph.locale, paragraphId: paragraph.id };
  const data = { rulingId: link.rulingId, passageId: link.passageId, decidedBy: link.decidedBy };
  await tx.paragraphLink.upsert({ where: { locale_paragraphId: key }, create: { ...key, ...data }, update: data });
}
