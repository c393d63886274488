import type { NameRecord } from '../records/records.js';
import { chunks } from '../runtime/collections.js';
import type { Write } from './database.js';

export type NewName = NameRecord & { readonly nickname: boolean };

const ROWS_PER_WRITE = 1000;

/** A team's names, in bulk. */
export async function insertNewNames({ tx, changes }: Write, names: readonly NewName[]): Promise<void> {
  for (const some of chunks(names, ROWS_PER_WRITE))
    await tx.cardName.createMany({ data: some.map((name) => ({ ...name, printed: false })), skipDuplicates: true });
  for (const { cardId } of names) changes.note('names', cardId);
}
