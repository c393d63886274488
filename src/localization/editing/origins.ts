import type { TranslationVersion } from '../../store/translations.js';

/** The origin of a version that a sheet published, and its author where nobody is named. */
export const SHEET = 'sheet';
/** The origin of a version that was carried over from another passage. */
export const REWORDING = 'rewording';
/** The origin and author of the version that is derived from release notes. */
export const NOTES = 'notes';

/** The origin of a version that came in a file. */
export const IMPORT = 'import';
/** Its author where the command names none: it may be anybody's file. */
export const ANONYMOUS = 'import';
/** The origin of an engine's draft, whose author is the engine. */
export const MACHINE = 'machine';
/** The origin and author of a draft that was filled in from an approved translation. */
export const MEMORY = 'memory';
/** The origin of a version that the replacement of a term made. */
export const REPLACE = 'replace';

const AUTOMATIC_ORIGINS = [SHEET, REWORDING, NOTES, MACHINE, MEMORY];

/** Nobody wrote it, and nobody has looked at it. */
export const isAutomaticDraft = ({ origin, state }: Pick<TranslationVersion, 'origin' | 'state'>): boolean =>
  (origin === MACHINE || origin === MEMORY) && state === 'NEEDS_REVIEW';

export function isPersonsWork({ origin, reviewer, retired, replacementId }: TranslationVersion): boolean {
  // An undone replacement leaves no claim behind.
  if (retired && replacementId) return false;
  return !AUTOMATIC_ORIGINS.includes(origin) || reviewer !== null;
}

export function isStanding({ retired, state }: TranslationVersion): boolean {
  return !retired && state !== 'REJECTED';
}
