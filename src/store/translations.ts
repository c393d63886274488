import type { Translation } from '../generated/prisma/client.js';
import { chunks } from '../runtime/collections.js';
import type { TranslationKey } from './change-log.js';
import type { Write } from './database.js';
import { byKeys, type Queries } from './queries.js';

export type TranslationVersion = Translation;

/** The `cardId` of the wording that all cards share. */
export const SHARED = '';

/** Every version in every locale, newest first. */
export function readVersions(tx: Queries, passageIds: readonly string[]): Promise<TranslationVersion[]> {
  return byKeys(passageIds, (passageId) =>
    tx.translation.findMany({ where: { passageId }, orderBy: { version: 'desc' } }),
  );
}

/** What readers get, of one translation's versions, newest first. */
export function publishedOf(versions: readonly TranslationVersion[]): TranslationVersion | undefined {
  return versions.find(({ state, retired }) => state === 'APPROVED' && !retired);
}

export type NewVersion = TranslationKey &
  Pick<TranslationVersion, 'version' | 'text' | 'state' | 'author' | 'origin'> &
  Partial<Pick<TranslationVersion, 'outdatedFrom' | 'reviewer' | 'retired'>>;

export async function addVersions({ tx, changes }: Write, versions: readonly NewVersion[]): Promise<void> {
  for (const some of chunks(versions, 1000)) await tx.translation.createMany({ data: some });
  for (const version of versions) if (version.state === 'APPROVED') changes.noteTranslation(version);
}

/** Unpublishes a translation's versions, or only those of one origin. They stay as history. */
export async function retireVersions({ tx, changes }: Write, key: TranslationKey, origin?: string): Promise<void> {
  const { passageId, locale, cardId } = key;
  const { count } = await tx.translation.updateMany({
    where: { passageId, locale, cardId, origin, retired: false },
    data: { retired: true },
  });
  if (count > 0) changes.noteTranslation(key);
}
