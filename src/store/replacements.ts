import type { Replacement } from '../generated/prisma/client.js';
import { chunks, groupBy } from '../runtime/collections.js';
import type { Write } from './database.js';
import { byKeys, type Queries } from './queries.js';
import type { TranslationVersion } from './translations.js';

export type StoredReplacement = Replacement;

export function addReplacement(tx: Queries, data: Omit<Replacement, 'createdAt' | 'undoneBy'>): Promise<Replacement> {
  return tx.replacement.create({ data });
}

/** Newest first. */
export function readReplacements(tx: Queries, locale: string, take: number): Promise<Replacement[]> {
  return tx.replacement.findMany({ where: { locale }, orderBy: { createdAt: 'desc' }, take });
}

export async function findReplacement(tx: Queries, locale: string, id: string): Promise<Replacement | null> {
  return /^[\da-f-]{36}$/.test(id) ? tx.replacement.findFirst({ where: { id, locale } }) : null;
}

export function markUndone(tx: Queries, id: string, undoneBy: string): Promise<Replacement> {
  return tx.replacement.update({ where: { id }, data: { undoneBy } });
}

export function readReplacedVersions(tx: Queries, replacementId: string): Promise<TranslationVersion[]> {
  return tx.translation.findMany({ where: { replacementId, retired: false } });
}

export async function retireReplacedVersions(
  { tx, changes }: Write,
  versions: readonly TranslationVersion[],
): Promise<void> {
  for (const group of groupBy(versions, ({ cardId, version }) => `${cardId}/${version}`).values())
    for (const some of chunks(group, 2000)) {
      const [{ locale, cardId, version }] = some as [TranslationVersion];
      const passageId = { in: some.map((each) => each.passageId) };
      await tx.translation.updateMany({ where: { passageId, locale, cardId, version }, data: { retired: true } });
    }
  for (const version of versions) changes.noteTranslation(version);
}

/** `texts` is by paragraph of release notes. */
export async function addReplacedParagraphs(
  tx: Queries,
  { id: replacementId, author }: Replacement,
  texts: ReadonlyMap<string, string>,
): Promise<void> {
  const earlier = await byKeys([...texts.keys()], (paragraphId) =>
    tx.noteCorrection.findMany({ where: { paragraphId }, orderBy: { number: 'asc' } }),
  );
  const numbers = new Map(earlier.map(({ paragraphId, number }) => [paragraphId, number]));
  const data = Array.from(texts, ([paragraphId, text]) => {
    const number = (numbers.get(paragraphId) ?? 0) + 1;
    return { paragraphId, number, text, author, replacementId };
  });
  await tx.noteCorrection.createMany({ data });
}

/** Returns how many there were, and how many of them a later correction had overlaid. */
export async function removeReplacedParagraphs(
  tx: Queries,
  replacementId: string,
): Promise<{ count: number; overlaid: number }> {
  const own = await tx.noteCorrection.findMany({ where: { replacementId }, omit: { text: true } });
  await tx.noteCorrection.deleteMany({ where: { replacementId } });
  const numbers = new Map(own.map(({ paragraphId, number }) => [paragraphId, number]));
  const others = await byKeys([...numbers.keys()], (paragraphId) =>
    tx.noteCorrection.findMany({ where: { paragraphId } }),
  );
  const later = others.filter(({ paragraphId, number }) => number > (numbers.get(paragraphId) ?? 0));
  return { count: own.length, overlaid: new Set(later.map(({ paragraphId }) => paragraphId)).size };
}
