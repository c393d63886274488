import type { Prisma } from '../generated/prisma/client.js';
import { compareText } from '../runtime/collections.js';
import type { Write } from './database.js';
import { dateText } from './editions.js';
import { byKeys, type Queries } from './queries.js';
import type { VersionKey } from './reviews.js';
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

async function findParagraphs(tx: Queries, where: Prisma.SheetParagraphWhereInput): Promise<StoredParagraph[]> {
  const rows = await tx.sheetParagraph.findMany({
    where,
    include: { passage: { select: { language: true } }, link: true },
  });
  return rows.map(({ passage, date, link, ...paragraph }) => ({
    ...paragraph,
    date: dateText(date),
    language: passage.language,
    link: link && { rulingId: link.rulingId, passageId: link.passageId, decidedBy: link.decidedBy },
  }));
}

const inSheetOrder = (a: StoredParagraph, b: StoredParagraph): number =>
  compareText(a.cardId, b.cardId) ||
  compareText(a.locale, b.locale) ||
  a.position - b.position ||
  compareText(a.id, b.id);

/** Every paragraph that these cards' sheets have or had, in any locale. */
export async function readParagraphs(tx: Queries, cardIds: readonly string[]): Promise<StoredParagraph[]> {
  return (await byKeys(cardIds, (cardId) => findParagraphs(tx, { cardId }))).sort(inSheetOrder);
}

/** The current paragraphs, on any card, that are linked to one of these passages. */
export async function readParagraphsLinkedTo(tx: Queries, passageIds: readonly string[]): Promise<StoredParagraph[]> {
  const linked = await byKeys(passageIds, (passageId) => findParagraphs(tx, { current: true, link: { passageId } }));
  return linked.sort(inSheetOrder);
}

export async function cardsWithUnlinkedParagraphs(tx: Queries): Promise<string[]> {
  const unlinked = await tx.sheetParagraph.findMany({
    where: { replacedBy: null, link: null },
    select: { id: true, cardId: true },
  });
  // An English paragraph with a ruling's id is that ruling, and needs no link.
  const rulings = await byKeys(
    unlinked.map(({ id }) => id),
    (id) => tx.ruling.findMany({ where: { id }, select: { id: true } }),
  );
  const published = new Set(rulings.map(({ id }) => id));
  return [...new Set(unlinked.filter(({ id }) => !published.has(id)).map(({ cardId }) => cardId))].sort();
}

/** Returns whether the title is new. */
export async function saveSheetTitle(tx: Queries, { cardId, locale }: SheetKey, title: string): Promise<boolean> {
  const where = { cardId_locale: { cardId, locale } };
  if ((await tx.sheet.findUnique({ where }))?.title === title) return false;
  await tx.sheet.upsert({ where, create: { cardId, locale, title }, update: { title } });
  return true;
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

/** Takes a version from readers with the link that brought it, or gives it back. No review records this. */
export async function setRetired({ tx, changes }: Write, key: VersionKey, retired: boolean): Promise<void> {
  const { passageId, locale, cardId, version } = key;
  await tx.translation.updateMany({ where: { passageId, locale, cardId, version }, data: { retired } });
  changes.noteTranslation(key);
}
