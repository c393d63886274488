// What the editor's text is, and what saving or reviewing it does.
import { useMutation } from '@tanstack/react-query';
import { request } from '../../api/request.js';
import type { OutcomeFragment } from '../../generated/graphql.js';
import type { Finding } from '../parts.js';
import { refreshAfterWrite, useTeam } from '../team.js';
import { dropDraft, moveDraft, type Place, readDraft, useDraft, writeDraft } from './drafts.js';
import { ReviewTranslation, SaveTranslation, UnpublishTranslation } from './operations.js';
import { type Passage, showTranslation, type Translation } from './use-passage.js';

export interface Written {
  /** Null once unpublished. */
  translation: Translation | null;
  goOn: boolean;
}

export type Step =
  | { kind: 'save'; approve: boolean; goOn: boolean }
  | { kind: 'review'; approve: boolean; goOn: boolean; note?: string; replaceOwnWordings?: boolean }
  | { kind: 'unpublish'; goOn: false };

export interface Editing {
  text: string;
  isChanged: boolean;
  /** A teammate's version that came after typing began. */
  rival: Translation | undefined;
  /** The English that the text was typed for, where that has been reworded since. */
  formerEnglish: string | undefined;
  isBusy: boolean;
  error: Error | null;
  /** Why the server refused this very text. */
  refusals: readonly Finding[];
  /** A review met a newer version, which is now shown. */
  wasOvertaken: boolean;
  type(text: string): void;
  discard(): void;
  run(step: Step): void;
}

export interface EditingEvents {
  onMove: (place: Place) => void;
  onWritten: (written: Written) => void;
}

export function useEditing(
  place: Place,
  passage: Passage,
  { onMove, onWritten }: EditingEvents,
  sheetText = '',
): Editing {
  const team = useTeam();
  const { token, locale } = team;
  const draft = useDraft(place);
  const { translation, english } = passage;
  const [savedText, version] = [translation?.text ?? sheetText, translation?.version ?? 0];
  const text = draft?.text ?? savedText;
  const isChanged = text !== savedText;
  // An outdated version was carried over by a rewording, and is nobody's edit.
  const isBehind = isChanged && draft?.baseVersion !== version && translation?.state !== 'OUTDATED';

  async function send(step: Step & { text: string }): Promise<OutcomeFragment> {
    const target = { ...place, locale };
    if (step.kind === 'unpublish')
      return (await request(UnpublishTranslation, { input: { ...target, version } }, { token })).outcome;
    const { approve } = step;
    if (step.kind === 'save') {
      const input = { ...target, text: step.text, baseVersion: version, approve };
      return (await request(SaveTranslation, { input }, { token })).outcome;
    }
    const input = { ...target, version, approve, note: step.note, replaceOwnWordings: step.replaceOwnWordings };
    return (await request(ReviewTranslation, { input }, { token })).outcome;
  }

  /** Runs even if the editor has been left meanwhile. */
  function record(outcome: OutcomeFragment, step: Step & { text: string }): void {
    if (outcome.__typename === 'FailedChecks') return;
    if (outcome.__typename === 'SourceChanged') moveDraft(team, place, outcome.passage.id);
    else if (outcome.__typename === 'EditConflict') showTranslation(team, place, outcome.current);
    else {
      showTranslation(team, place, step.kind === 'unpublish' ? null : outcome);
      const typed = step.kind === 'save' ? readDraft(team, place) : undefined;
      // Typing may have gone on while the request was under way.
      if (typed?.text === step.text) dropDraft(team, place);
      else if (typed) writeDraft(team, { ...typed, baseVersion: outcome.version, english });
    }
    void refreshAfterWrite();
  }

  const write = useMutation({ mutationFn: send, onSuccess: record });
  const outcome = write.variables?.text === text ? write.data : undefined;

  return {
    text,
    isChanged,
    rival: (isBehind && translation) || undefined,
    formerEnglish: (draft?.english !== english && draft?.english) || undefined,
    isBusy: write.isPending,
    error: write.error,
    refusals: outcome?.__typename === 'FailedChecks' ? outcome.findings : [],
    wasOvertaken: write.data?.__typename === 'EditConflict' && !isChanged,
    type(typed) {
      if (typed === savedText && !write.isPending) dropDraft(team, place);
      else writeDraft(team, { baseVersion: version, english, ...(isChanged && draft), ...place, text: typed });
    },
    discard() {
      dropDraft(team, place);
      write.reset();
    },
    run(step) {
      if (write.isPending) return;
      write.mutate(
        { ...step, text },
        {
          onSuccess(result) {
            if (result.__typename === 'SourceChanged') onMove({ ...place, passageId: result.passage.id });
            if (result.__typename === 'Translation')
              onWritten({ translation: step.kind === 'unpublish' ? null : result, goOn: step.goOn });
          },
        },
      );
    },
  };
}
