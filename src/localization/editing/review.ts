import { badInput } from '../../errors.js';
import { decide } from '../../store/reviews.js';
import { publishedOf, readVersions, SHARED } from '../../store/translations.js';
import { checkedNote } from '../plain-text.js';
import type { Edit } from './edit.js';
import type { Outcome } from './outcomes.js';
import { conflictAt, failedChecks, findTarget, readBack, type Target, type TargetInput } from './target.js';
import { currentOf, versionsOf } from './translation.js';

interface DecisionInput extends TargetInput {
  readonly version: number;
  readonly note?: string | null;
}

export interface ReviewInput extends DecisionInput {
  readonly approve: boolean;
  readonly replaceOwnWordings?: boolean | null;
}

/** A draft that still waits is somebody's work in hand, and stays. */
async function retireOwnWordings(edit: Edit, { key }: Target, version: number): Promise<void> {
  const own = (await readVersions(edit.tx, [key.passageId])).filter(
    ({ locale, cardId, retired, state }) =>
      locale === key.locale && cardId !== SHARED && !retired && state !== 'NEEDS_REVIEW',
  );
  const note = `Replaced by version ${version} of the shared wording.`;
  await decide(edit, own, { decision: 'UNPUBLISHED', reviewer: edit.author, note });
}

/** Only the current version can be judged: a reviewer who has not seen it gets a conflict. */
export async function reviewTranslation(edit: Edit, input: ReviewInput): Promise<Outcome> {
  const note = checkedNote(input.note);
  if (input.replaceOwnWordings && input.cardId)
    throw badInput('replaceOwnWordings is for the shared wording, so it takes no cardId.');
  const target = await findTarget(edit, input);
  if (target.kind !== 'Target') return target;
  const current = currentOf(target.history);
  if (current?.version !== input.version) return conflictAt(target);
  // An outdated text was checked against another English.
  const failed = input.approve && failedChecks(target, current.text);
  if (failed) return failed;
  await decide(edit, [current], { decision: input.approve ? 'APPROVED' : 'REJECTED', reviewer: edit.author, note });
  if (input.approve && input.replaceOwnWordings) await retireOwnWordings(edit, target, current.version);
  return readBack(edit, target);
}

/** Gives every card the shared wording that readers get, which `version` names. It publishes nothing new. */
export async function useSharedWording(edit: Edit, input: Omit<DecisionInput, 'cardId' | 'note'>): Promise<Outcome> {
  const target = await findTarget(edit, input);
  if (target.kind !== 'Target') return target;
  const published = publishedOf(target.history);
  if (!published) throw badInput('No version of the shared wording is published. Approve one first.');
  if (published.version !== input.version) return conflictAt(target);
  await retireOwnWordings(edit, target, published.version);
  return readBack(edit, target);
}

/** Takes every version from readers and from the queue. They stay as history, to revert to. */
export async function unpublishTranslation(edit: Edit, input: DecisionInput): Promise<Outcome> {
  const note = checkedNote(input.note);
  const target = await findTarget(edit, input);
  if (target.kind !== 'Target') return target;
  const current = currentOf(target.history);
  if (current?.version !== input.version) return conflictAt(target);
  const standing = target.history.filter(({ retired }) => !retired);
  await decide(edit, standing, { decision: 'UNPUBLISHED', reviewer: edit.author, note });
  const history = versionsOf(target.key, await readVersions(edit.tx, [target.passage.id]));
  return { kind: 'Translation', passage: target.passage, current: { ...current, retired: true }, history };
}
