import { randomUUID } from 'node:crypto';
import type { SheetUpload } from '../generated/prisma/client.js';
import type { Queries } from './queries.js';
import type { Verdict } from './reviews.js';

export type StoredSheetUpload = SheetUpload;

/** The same text, sent again while it waits, is the same upload. */
export async function addSheetUpload(
  tx: Queries,
  upload: Pick<SheetUpload, 'cardId' | 'locale' | 'file' | 'text' | 'base' | 'author'>,
): Promise<SheetUpload> {
  const { cardId, locale, text } = upload;
  const waiting = await tx.sheetUpload.findFirst({ where: { cardId, locale, text, decision: null } });
  return waiting ?? tx.sheetUpload.create({ data: { id: randomUUID(), ...upload } });
}

/** Newest first. */
export function readSheetUploads(tx: Queries, locale: string, { waiting = true } = {}): Promise<SheetUpload[]> {
  const where = { locale, decision: waiting ? null : { not: null } };
  return tx.sheetUpload.findMany({ where, orderBy: { createdAt: 'desc' }, take: 500 });
}

export async function findSheetUpload(tx: Queries, locale: string, id: string): Promise<SheetUpload | null> {
  return /^[\da-f-]{36}$/.test(id) ? tx.sheetUpload.findFirst({ where: { id, locale } }) : null;
}

export function decideSheetUpload(tx: Queries, id: string, verdict: Verdict): Promise<SheetUpload> {
  return tx.sheetUpload.update({ where: { id }, data: verdict });
}
