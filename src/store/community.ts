// What a team adds to the publishers' data: names and rulings of its own.
import { randomUUID } from 'node:crypto';
import type { TeamRulingEdit } from '../generated/prisma/client.js';
import type { NameRecord } from '../records/records.js';
import type { Write } from './database.js';
import { byKeys, type Queries } from './queries.js';

export type StoredTeamRulingEdit = TeamRulingEdit;

export async function insertCommunityName({ tx, changes }: Write, name: NameRecord, nickname = false): Promise<void> {
  const added = await tx.cardName.createMany({ data: [{ ...name, printed: false, nickname }], skipDuplicates: true });
  const changed = await tx.cardName.updateMany({
    where: { ...name, printed: false, nickname: !nickname },
    data: { nickname },
  });
  if (added.count + changed.count > 0) changes.note('names', name.cardId);
}

/** Returns whether there was one. */
export async function deleteCommunityName({ tx, changes }: Write, name: NameRecord): Promise<boolean> {
  const { count } = await tx.cardName.deleteMany({ where: { ...name, printed: false } });
  if (count > 0) changes.note('names', name.cardId);
  return count > 0;
}

export async function recordTeamRulingEdit(
  { tx, changes }: Write,
  edit: { rulingId: string; action: 'ADDED' | 'CORRECTED' | 'WITHDRAWN' | 'ERASED'; author: string },
): Promise<void> {
  await tx.teamRulingEdit.create({ data: { id: randomUUID(), ...edit } });
  changes.note('ruling', edit.rulingId);
}

/** Oldest first. */
export function readTeamRulingEdits(tx: Queries, rulingIds: readonly string[]): Promise<TeamRulingEdit[]> {
  return byKeys(rulingIds, (rulingId) =>
    tx.teamRulingEdit.findMany({ where: { rulingId }, orderBy: { createdAt: 'asc' } }),
  );
}
