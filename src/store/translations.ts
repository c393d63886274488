import type { Translation } from '../generated/prisma/client.js';
import { chunks, groupBy } from '../runtime/collections.js';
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
  /** Set on a machine draft that a reader asked for before its review. It is never stored. */
  readonly unreviewed?: true;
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
  Partial<
    Pick<TranslationVersion, 'outdatedFrom' | 'reviewer' | 'retired' | 'replacementId' | 'hasWarnings' | 'checkedWith'>
  > & { source?: TranslationSource };

export async function readLastSave(tx: Queries): Promise<Date> {
  const last = await tx.translation.findFirst({ orderBy: { createdAt: 'desc' }, select: { createdAt: true } });
  return last?.createdAt ?? new Date(0);
}

/** Needs the edit lock. Each call's time is later than the last, whatever the servers' clocks say. */
export async function addVersions({ tx, changes }: Write, versions: readonly NewVersion[]): Promise<void> {
  if (versions.length === 0) return;
  const createdAt = new Date(Math.max(Date.now(), (await readLastSave(tx)).getTime() + 1));
  for (const some of chunks(versions, 1000))
    await tx.translation.createMany({ data: some.map((version) => ({ ...version, createdAt })) });
  for (const version of versions) if (version.state === 'APPROVED') changes.noteTranslation(version);
}

type Verdict = TranslationKey &
  Pick<TranslationVersion, 'version' | 'hasWarnings' | 'checkedWith'> & { savedAt: number };

export async function saveWarnings(tx: Queries, verdicts: readonly Verdict[]): Promise<void> {
  const alike = groupBy(verdicts, (each) => [each.locale, each.cardId, each.version, each.hasWarnings].join());
  for (const group of alike.values()) {
    const [{ locale, cardId, version, hasWarnings, checkedWith }] = group as [Verdict];
    const passageId = { in: group.map((each) => each.passageId) };
    // Release notes may have rewritten their version since it was checked.
    const createdAt = { lte: new Date(Math.max(...group.map(({ savedAt }) => savedAt))) };
    await tx.translation.updateMany({
      where: { passageId, locale, cardId, version, createdAt },
      data: { hasWarnings, checkedWith },
    });
  }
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
