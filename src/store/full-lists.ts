// Which of a sync's files spoke for everything of its kind.
import type { TagKind } from '../records/records.js';
import { compareEditions, type Edition, withEdition } from './editions.js';
import type { Queries } from './queries.js';

export type ListKind = 'cards' | 'foreign' | TagKind;

/** The newest first. */
export async function readFullLists(tx: Queries, kind: ListKind): Promise<Edition[]> {
  const rows = await tx.fullList.findMany({ where: { kind } });
  return rows.map(withEdition).sort((a, b) => compareEditions(b, a));
}

export async function addFullList(tx: Queries, kind: ListKind, { asOf, importId }: Edition): Promise<void> {
  await tx.fullList.createMany({ data: [{ kind, asOf: new Date(asOf), importId }], skipDuplicates: true });
}
