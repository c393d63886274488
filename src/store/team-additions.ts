import type { CardName } from '../generated/prisma/client.js';
import { isErased } from './erase-rulings.js';
import type { Queries } from './queries.js';

/** The names that a team added itself, and may remove. */
export function readCommunityNames(tx: Queries, locale: string): Promise<CardName[]> {
  return tx.cardName.findMany({ where: { locale, printed: false }, orderBy: { text: 'asc' } });
}

/** Newest first. Withdrawn ones too, but not those that were corrected or erased. */
export async function readTeamRulingIds(tx: Queries, language: string): Promise<string[]> {
  const rows = await tx.ruling.findMany({
    where: { origin: 'team', replacedBy: null, passage: { language } },
    orderBy: [{ date: 'desc' }, { id: 'asc' }],
  });
  return rows.flatMap((row) => (isErased(row) ? [] : row.id));
}
