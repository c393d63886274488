import type { Passage } from '../../catalog/rulings.js';
import type { TranslationKey } from '../../store/change-log.js';
import type { TranslationVersion } from '../../store/translations.js';
import { isAutomaticDraft } from './origins.js';

/** A translation as one caller may see it. */
export interface Translation {
  readonly kind: 'Translation';
  readonly passage: Passage;
  /** The newest version that is not retired. */
  readonly current: TranslationVersion;
  /** Newest first. */
  readonly history: readonly TranslationVersion[];
}

export interface Revision extends TranslationVersion {
  readonly previous: TranslationVersion | undefined;
}

export const revisionsOf = ({ history }: Translation): Revision[] =>
  history.map((version, index) => ({ ...version, previous: history[index + 1] }));

export const englishText = ({ language, text }: Pick<Passage, 'language' | 'text'>): string | null =>
  language === 'en' ? text : null;

export function versionsOf(key: TranslationKey, versions: readonly TranslationVersion[]): TranslationVersion[] {
  return versions.filter(
    ({ passageId, locale, cardId }) => passageId === key.passageId && locale === key.locale && cardId === key.cardId,
  );
}

type Numbered = Pick<TranslationVersion, 'version' | 'retired'>;

export const currentOf = <V extends Numbered>(history: readonly V[]): V | undefined =>
  history.find(({ retired }) => !retired);

export const isPublic = ({ state, retired }: TranslationVersion): boolean => state === 'APPROVED' && !retired;

export function translationOf(passage: Passage, history: readonly TranslationVersion[]): Translation | null {
  const current = currentOf(history);
  return current ? { kind: 'Translation', passage, current, history } : null;
}

/**
 * Retired versions keep their numbers, so an editor may have started from one, or from none though there were some.
 * An automatic draft that came meanwhile is nobody's edit, and stands in nobody's way.
 */
export function startsFromCurrent(history: readonly TranslationVersion[], baseVersion: number): boolean {
  const byPeople = history.filter((version) => !isAutomaticDraft(version));
  return [currentOf(history), currentOf(byPeople), history[0]].some((each) => baseVersion === (each?.version ?? 0));
}

/** The passage that a text was written for, from a rewording until a version is approved for the new English. */
export function formerPassageId({ history }: Translation): string | undefined {
  const last = history.find(({ state, retired, outdatedFrom }) => !retired && (state === 'APPROVED' || outdatedFrom));
  return (last?.state !== 'APPROVED' && last?.outdatedFrom) || undefined;
}

export const nextVersion = (history: readonly Numbered[]): number => (history[0]?.version ?? 0) + 1;
