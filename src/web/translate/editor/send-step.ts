import { ApiError, request, type Sending } from '../../api/request.js';
import type { OutcomeFragment } from '../../generated/graphql.js';
import type { Team } from '../team.js';
import { type Draft, type Place, readDraft, writeDraft } from './drafts.js';
import {
  DraftTranslation,
  ReviewTranslation,
  SaveTranslation,
  UnpublishTranslation,
  UseSharedWording,
} from './operations.js';
import type { Translation } from './use-passage.js';

export type Step =
  | { kind: 'save'; approve: boolean; goOn: boolean }
  | { kind: 'review'; approve: boolean; goOn: boolean; note?: string }
  | { kind: 'unpublish' | 'share' | 'draft'; goOn: false };

export type SentStep = Step & { text: string; translation: Translation | null };

/** Longer than the server waits for an import, or for an engine. */
const PATIENCE_MS = { edit: 20_000, draft: 90_000 };

/** Whether the newest version is a save of this draft whose reply never came. */
export function isOwnLostSave({ name }: Team, draft: Draft | undefined, translation: Translation | null): boolean {
  return translation?.author === name && (draft?.sent?.includes(translation.text) ?? false);
}

async function save(
  team: Team,
  place: Place,
  step: SentStep & { approve: boolean },
  sending: Sending,
): Promise<OutcomeFragment> {
  const { text, approve, translation } = step;
  const draft = readDraft(team, place);
  if (draft) writeDraft(team, { ...draft, sent: [...(draft.sent ?? []).slice(-4), text] });
  const saveOver = async (baseVersion: number): Promise<OutcomeFragment> =>
    (await request(SaveTranslation, { input: { ...place, locale: team.locale, text, baseVersion, approve } }, sending))
      .outcome;
  const outcome = await saveOver(translation?.version ?? 0);
  const current = outcome.__typename === 'EditConflict' ? outcome.current : null;
  return current && isOwnLostSave(team, draft, current) ? saveOver(current.version) : outcome;
}

async function outcomeOf(team: Team, place: Place, step: SentStep, sending: Sending): Promise<OutcomeFragment> {
  const shared = { passageId: place.passageId, locale: team.locale };
  const target = { ...shared, ...place, version: step.translation?.version ?? 0 };
  switch (step.kind) {
    case 'save':
      return save(team, place, step, sending);
    case 'review':
      return (
        await request(ReviewTranslation, { input: { ...target, approve: step.approve, note: step.note } }, sending)
      ).outcome;
    case 'unpublish':
      return (await request(UnpublishTranslation, { input: target }, sending)).outcome;
    case 'share': {
      const input = { ...shared, version: step.translation?.published?.version ?? 0 };
      return (await request(UseSharedWording, { input }, sending)).outcome;
    }
    case 'draft':
      return (await request(DraftTranslation, { input: shared }, sending)).outcome;
  }
}

export async function sendStep(team: Team, place: Place, step: SentStep): Promise<OutcomeFragment> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS[step.kind === 'draft' ? 'draft' : 'edit']);
  try {
    return await outcomeOf(team, place, step, { token: team.token, signal: giveUp.signal });
  } catch (error) {
    throw giveUp.signal.aborted ? new ApiError(String(error), 'UNREACHABLE') : error;
  } finally {
    clearTimeout(timer);
  }
}
