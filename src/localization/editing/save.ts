import { badInput } from '../../errors.js';
import { decide } from '../../store/reviews.js';
import { addVersions } from '../../store/translations.js';
import type { Edit } from './edit.js';
import type { Outcome } from './outcomes.js';
import { conflictAt, failedChecks, findTarget, readBack, type Target, type TargetInput } from './target.js';
import { nextVersion, startsFromCurrent } from './translation.js';

interface VersionInput extends TargetInput {
  readonly baseVersion: number;
  /** Publish it at once. The caller has checked that the author may. */
  readonly approve?: boolean | null;
}

async function addVersion(
  edit: Edit,
  target: Target,
  { text, origin, baseVersion, approve }: VersionInput & { text: string; origin: 'editor' | 'revert' },
): Promise<Outcome> {
  const failed = failedChecks(target, text);
  if (failed) return failed;
  if (!startsFromCurrent(target.history, baseVersion)) return conflictAt(target);
  const key = { ...target.key, version: nextVersion(target.history) };
  await addVersions(edit, [{ ...key, text, state: 'NEEDS_REVIEW', author: edit.author, origin }]);
  if (approve) await decide(edit, [key], { decision: 'APPROVED', reviewer: edit.author, note: null });
  return readBack(edit, target);
}

export async function saveTranslation(edit: Edit, input: VersionInput & { text: string }): Promise<Outcome> {
  const target = await findTarget(edit, input);
  return target.kind === 'Target' ? addVersion(edit, target, { ...input, origin: 'editor' }) : target;
}

/** Saves an old text as a new version, so the history loses nothing. */
export async function revertTranslation(edit: Edit, input: VersionInput & { toVersion: number }): Promise<Outcome> {
  const target = await findTarget(edit, input);
  if (target.kind !== 'Target') return target;
  const old = target.history.find(({ version }) => version === input.toVersion);
  if (!old) throw badInput(`This translation has no version ${input.toVersion}.`);
  return addVersion(edit, target, { ...input, text: old.text, origin: 'revert' });
}
