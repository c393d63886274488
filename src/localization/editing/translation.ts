import type { Passage } from '../../catalog/rulings.js';
import type { TranslationKey } from '../../store/change-log.js';
import type { TranslationVersion } from '../../store/translations.js';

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

/** Retired versions keep their numbers, so an editor may have started from one, or from none though there were some. */
export function startsFromCurrent(history: readonly Numbered[], baseVersion: number): boolean {
  return baseVersion === (currentOf(history)?.version ?? 0) || baseVersion === history[0]?.version;
}

export const nextVersion = (history: readonly Numbered[]): number => (history[0]?.version ?? 0) + 1;
