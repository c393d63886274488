// Which source wins: every publisher's file counts as an edition, and what it writes remembers that edition.
import { compareText } from '../runtime/collections.js';
import type { Queries } from './queries.js';

export interface Edition {
  /** YYYY-MM-DD */
  readonly asOf: string;
  /** The import that first brought the file: between two files of one day, the later arrival is newer. */
  readonly importId: number;
}

/** The starter data's date: before the game's first printing, so that any publisher's file is newer. */
export const OLDER_THAN_ANY_FILE = '1900-01-01';

export function compareEditions(a: Edition, b: Edition): number {
  return compareText(a.asOf, b.asOf) || a.importId - b.importId;
}

/** Sorts as editions do. */
export function editionText({ asOf, importId }: Edition): string {
  return `${asOf}/${String(importId).padStart(6, '0')}`;
}

export function dateText(date: Date): string {
  return date.toISOString().slice(0, 10);
}

/** Prisma gives a date as midnight UTC. */
export function withEdition<Row extends { asOf: Date }>(row: Row): Omit<Row, 'asOf'> & { asOf: string } {
  return { ...row, asOf: dateText(row.asOf) };
}

export async function nextImportId(tx: Queries): Promise<number> {
  const { _max } = await tx.sourceFile.aggregate({ _max: { importId: true } });
  return (_max.importId ?? 0) + 1;
}

/** A file that was seen before keeps its edition, so importing it again can't bring back what a newer one replaced. */
export async function editionOfFile(
  tx: Queries,
  file: { hash: string; statedDate: string | undefined; importId: number },
): Promise<Edition> {
  const seen = await tx.sourceFile.findUnique({ where: { hash: file.hash } });
  if (seen && (file.statedDate ?? dateText(seen.asOf)) === dateText(seen.asOf))
    return { asOf: dateText(seen.asOf), importId: seen.importId };
  const asOf = file.statedDate ?? dateText(new Date());
  const data = { asOf: new Date(asOf), importId: file.importId };
  await tx.sourceFile.upsert({ where: { hash: file.hash }, create: { hash: file.hash, ...data }, update: data });
  return { asOf, importId: file.importId };
}
