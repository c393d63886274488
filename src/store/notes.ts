// Release notes: the documents as they came, and what people did to their paragraphs.
import type { Document, DocumentState, Prisma } from '../generated/prisma/client.js';
import type { NoteCard, NoteParagraph, ReleaseNotes } from '../records/notes.js';
import type { PrintedFace } from '../records/records.js';
import { upsertRows } from './bulk-rows.js';
import { dateText } from './editions.js';
import { byKeys, type Queries } from './queries.js';

export type { DocumentState };

export interface StoredDocument extends Omit<Document, 'date' | 'blocks' | 'cardIds'> {
  readonly date: string | null;
}

/** What the linker made of a document. */
export type DocumentFigures = Pick<Document, 'setCode' | 'linked' | 'held' | 'unmatched'>;

export interface StoredNoteParagraph extends NoteParagraph {
  readonly id: string;
  readonly documentId: string;
  /** As the document has it. `text` is the newest correction, if there is one. */
  readonly importedText: string;
  readonly correctedBy: string | null;
}

/** Newest first. */
export async function readDocuments(
  tx: Queries,
  where: { locale?: string; state?: DocumentState; id?: { in: string[] } },
): Promise<StoredDocument[]> {
  const rows = await tx.document.findMany({
    where,
    omit: { blocks: true, cardIds: true },
    orderBy: [{ date: { sort: 'desc', nulls: 'last' } }, { id: 'asc' }],
  });
  return rows.map((row) => ({ ...row, date: row.date && dateText(row.date) }));
}

export const paragraphId = (documentId: string, position: number): string => `${documentId}-${position}`;
export const documentIdOf = (paragraph: string): string => paragraph.replace(/-\d+$/, '');

export async function addDocument(
  tx: Queries,
  { paragraphs, title, date, blocks }: ReleaseNotes,
  document: Pick<Document, 'id' | 'locale' | 'file' | 'state' | 'author'>,
): Promise<void> {
  const { id } = document;
  await tx.document.create({
    data: { ...document, title, date: date && new Date(date), blocks },
    select: { id: true },
  });
  await upsertRows(
    tx,
    'note_paragraph',
    ['id'],
    paragraphs.map((each, position) => ({ ...each, id: paragraphId(id, position), documentId: id, position })),
    { id: 'text', documentId: 'text', position: 'int', block: 'int', isPoint: 'boolean', text: 'text' },
  );
}

export async function updateDocuments(
  tx: Queries,
  ids: readonly string[],
  data: Partial<
    Pick<Document, 'state' | 'author' | 'reviewer' | 'reviewedAt' | 'note'> & DocumentFigures & { cardIds: string[][] }
  >,
): Promise<void> {
  await tx.document.updateMany({ where: { id: { in: [...ids] } }, data });
}

/** Each block's cards as they are printed, and the ids of those that the linker knew. */
export async function readBlocks(
  tx: Queries,
  ids: readonly string[],
): Promise<{ id: string; blocks: NoteCard[][]; cardIds: string[][] }[]> {
  const select = { id: true, blocks: true, cardIds: true };
  const rows = await byKeys(ids, (id) => tx.document.findMany({ where: { id }, select }));
  return rows.map(({ id, blocks, cardIds }) => ({
    id,
    blocks: blocks as NoteCard[][],
    cardIds: (cardIds ?? []) as string[][],
  }));
}

async function findParagraphs(tx: Queries, where: Prisma.NoteParagraphWhereInput): Promise<StoredNoteParagraph[]> {
  const rows = await tx.noteParagraph.findMany({ where, orderBy: { position: 'asc' }, omit: { position: true } });
  const corrections = await tx.noteCorrection.findMany({ where: { paragraph: where }, orderBy: { number: 'asc' } });
  const newest = new Map(corrections.map((correction) => [correction.paragraphId, correction]));
  // Replacing a term is no judgement of the paragraph, and gives it no rank.
  const byHand = new Map(
    corrections.flatMap((each) => (each.replacementId ? [] : [[each.paragraphId, each] as const])),
  );
  return rows.map((row) => {
    const { text = row.text } = newest.get(row.id) ?? {};
    const own = byHand.get(row.id);
    return { ...row, text, importedText: row.text, correctedBy: own && own.text !== row.text ? own.author : null };
  });
}

/** In the document's order. */
export const readParagraphsOf = (tx: Queries, documentId: string): Promise<StoredNoteParagraph[]> =>
  findParagraphs(tx, { documentId });

export const readNoteParagraphs = (tx: Queries, ids: readonly string[]): Promise<StoredNoteParagraph[]> =>
  byKeys(ids, (id) => findParagraphs(tx, { id }));

const WORDINGS = { id: true, text: true, corrections: { select: { text: true } } } as const;

const wordingsOf = (row: { text: string; corrections: { text: string }[] }): string[] =>
  [row, ...row.corrections].map(({ text }) => text);

/** By paragraph: its text as imported, and every correction. */
export async function readWordings(tx: Queries, ids: readonly string[]): Promise<Map<string, string[]>> {
  const rows = await byKeys(ids, (id) => tx.noteParagraph.findMany({ where: { id }, select: WORDINGS }));
  return new Map(rows.map((row) => [row.id, wordingsOf(row)]));
}

/** Has those of the texts that are a wording of a removed document's paragraph. */
export async function readRemovedTexts(tx: Queries, locale: string, texts: readonly string[]): Promise<Set<string>> {
  const rows = await byKeys(texts, (text) =>
    tx.noteParagraph.findMany({
      where: { document: { locale, state: 'REMOVED' }, OR: [{ text }, { corrections: { some: { text } } }] },
      select: WORDINGS,
    }),
  );
  return new Set(rows.flatMap(wordingsOf));
}

/** Where a paragraph's text is a replacement's, makes it the reviewer's own, so that an undo leaves what they judged. */
export async function keepReplacedText(tx: Queries, paragraphId: string, author: string, of?: string): Promise<void> {
  const newest = await tx.noteCorrection.findFirst({ where: { paragraphId }, orderBy: { number: 'desc' } });
  if (newest?.replacementId && newest.replacementId === (of ?? newest.replacementId))
    await addCorrection(tx, { paragraphId, text: newest.text, author });
}

export async function addCorrection(
  tx: Queries,
  correction: { paragraphId: string; text: string; author: string },
): Promise<void> {
  const { _max } = await tx.noteCorrection.aggregate({
    where: { paragraphId: correction.paragraphId },
    _max: { number: true },
  });
  const number = 1 + (_max.number ?? 0);
  await tx.noteCorrection.create({ data: { ...correction, number } });
}

/** Publishers' and people's names, but none that notes taught: the linker must not learn from its own guesses. */
export async function readLocalCards(
  tx: Queries,
  locales: string[],
): Promise<{ names: { cardId: string; text: string }[]; texts: { cardId: string; faces: PrintedFace[] }[] }> {
  const locale = { in: locales };
  const names = await tx.cardName.findMany({
    where: { locale, stray: false, nickname: false },
    select: { cardId: true, text: true },
  });
  const texts = await tx.printedText.findMany({
    where: { locale },
    select: { cardId: true, faces: true },
    orderBy: { locale: 'asc' },
  });
  return { names, texts: texts.map(({ cardId, faces }) => ({ cardId, faces: faces as unknown as PrintedFace[] })) };
}
