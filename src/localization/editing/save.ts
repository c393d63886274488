import { badInput } from '../../errors.js';
import { decide } from '../../store/reviews.js';
import { addVersions, sourceOf, type TranslationVersion } from '../../store/translations.js';
import type { Edit } from './edit.js';
import type { Outcome } from './outcomes.js';
import { conflictAt, failedChecks, findTarget, readBack, type Target, type TargetInput } from './target.js';
import { currentOf, nextVersion, startsFromCurrent } from './translation.js';

interface VersionInput extends TargetInput {
  readonly baseVersion: number;
  /** Publish it at once. The caller has checked that the author may. */
  readonly approve?: boolean | null;
}

/** The version that this very save made, where its reply was lost and it is sent again. */
function earlierTry(
  { history }: Target,
  author: string,
  text: string,
  baseVersion: number,
): TranslationVersion | undefined {
  const current = currentOf(history);
  const isSame = current?.author === author && current.text === text && current.state !== 'REJECTED';
  const before = history.filter(({ version }) => version < (current?.version ?? 0));
  return isSame && baseVersion < current.version && startsFromCurrent(before, baseVersion) ? current : undefined;
}

async function addVersion(
  edit: Edit,
  target: Target,
  { text, origin, baseVersion, approve }: VersionInput & { text: string; origin: 'editor' | 'revert' },
): Promise<Outcome> {
  const { author } = edit;
  const failed = failedChecks(target, text);
  if (failed) return failed;
  const saved = origin === 'editor' ? earlierTry(target, author, text, baseVersion) : undefined;
  if (!saved && !startsFromCurrent(target.history, baseVersion)) return conflictAt(target);
  const key = { ...target.key, version: saved?.version ?? nextVersion(target.history) };
  // An engine's text stays marked as that, whoever saves it again.
  const drafted = target.history.find((each) => each.text === text && sourceOf(each).kind === 'MACHINE');
  const source = drafted && sourceOf(drafted);
  if (!saved) await addVersions(edit, [{ ...key, text, state: 'NEEDS_REVIEW', author, origin, source }]);
  if (approve && saved?.state !== 'APPROVED')
    await decide(edit, [key], { decision: 'APPROVED', reviewer: author, note: null });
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
