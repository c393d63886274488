import type { GlossaryEntry } from '../generated/prisma/client.js';
import type { Write } from './database.js';
import type { Queries } from './queries.js';

export function readGlossaryEntries(tx: Queries, locale: string): Promise<GlossaryEntry[]> {
  return tx.glossaryEntry.findMany({ where: { locale } });
}

export async function saveGlossaryEntry({ tx, changes }: Write, entry: GlossaryEntry): Promise<void> {
  const { locale, key } = entry;
  await tx.glossaryEntry.upsert({ where: { locale_key: { locale, key } }, create: entry, update: entry });
  changes.note('glossary');
}
