import type { Translation } from '../generated/prisma/client.js';
import { chunks } from '../runtime/collections.js';
import type { TranslationKey } from './change-log.js';
import type { Write } from './database.js';
import { byKeys, type Queries } from './queries.js';

export type TranslationVersion = Translation;

/** The `cardId` of the wording that all cards share. */
export const SHARED = '';

/** The number of the version that release notes give a passage. People's versions start at 1, and so outrank it. */
export const NOTES_VERSION = 0;

/** Where a translation is from. A version that has none is the team's. */
export type TranslationSource = {
  readonly kind: 'TEAM' | 'RELEASE_NOTES' | 'MACHINE';
  /** The document's title, or the engine's name. */
  readonly title: string | null;
  readonly date: string | null;
  /** The paragraph of release notes that it is. */
  readonly paragraphId?: string;
};

export const TEAM_SOURCE: TranslationSource = { kind: 'TEAM', title: null, date: null };

export const sourceOf = ({ source }: { source: unknown }): TranslationSource =>
  (source as TranslationSource | null) ?? TEAM_SOURCE;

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
  Partial<Pick<TranslationVersion, 'outdatedFrom' | 'reviewer' | 'retired'>> & { source?: TranslationSource };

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
