import type { TranslationVersion } from '../../store/translations.js';

/** The origin of a version that a sheet published, and its author where nobody is named. */
export const SHEET = 'sheet';
/** The origin of a version that was carried over from another passage. */
export const REWORDING = 'rewording';
/** The origin and author of the version that is derived from release notes. */
export const NOTES = 'notes';

export function isPersonsWork({ origin, reviewer }: TranslationVersion): boolean {
  return (origin !== SHEET && origin !== REWORDING && origin !== NOTES) || reviewer !== null;
}

export function isStanding({ retired, state }: TranslationVersion): boolean {
  return !retired && state !== 'REJECTED';
}
