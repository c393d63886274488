// What the editor's text is, and what saving or reviewing it does.
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import type { OutcomeFragment } from '../../generated/graphql.js';
import type { Finding } from '../parts.js';
import { refreshAfterWrite, useTeam } from '../team.js';
import {
  dropDraft,
  insertedInto,
  moveDraft,
  type Place,
  readDraft,
  useDraft,
  useSetAside,
  writeDraft,
} from './drafts.js';
import { isOwnLostSave, type SentStep, type Step, sendStep } from './send-step.js';
import { type Passage, showTranslation, type Translation } from './use-passage.js';

export interface Written {
  /** Null once unpublished. */
  translation: Translation | null;
  step: Step['kind'];
  goOn: boolean;
}

export interface Editing {
  text: string;
  isChanged: boolean;
  /** A teammate's version that came after typing began. */
  rival: Translation | undefined;
  /** The English that the text was typed for, where that has been reworded since. */
  formerEnglish: string | undefined;
  /** The step that is under way. */
  pending: Step['kind'] | undefined;
  /** The last text that was discarded, to bring back. */
  setAside: string | null;
  forgetSetAside(): void;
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
  const [setAside, putAside] = useSetAside(place);
  const isSending = useRef(false);
  const draft = useDraft(place);
  const { translation, english } = passage;
  const [savedText, version] = [translation?.text ?? passage.importedText ?? sheetText, translation?.version ?? 0];
  const text = draft?.text ?? savedText;
  const isChanged = text !== savedText;
  const origin = translation?.history.find((each) => each.version === version)?.origin ?? '';
  const isAutomatic = translation?.state === 'NEEDS_REVIEW' && ['machine', 'memory'].includes(origin);
  // An outdated version was carried over by a rewording. Like a machine's, it is nobody's edit.
  const isOthersEdit = translation?.state !== 'OUTDATED' && !isAutomatic && !isOwnLostSave(team, draft, translation);
  const isBehind = isChanged && draft?.baseVersion !== version && isOthersEdit;

  /** Runs even if the editor has been left meanwhile. */
  function record(outcome: OutcomeFragment, step: SentStep): void {
    if (outcome.__typename === 'FailedChecks') return;
    if (outcome.__typename === 'SourceChanged') moveDraft(team, place, outcome.passage.id);
    else if (outcome.__typename === 'EditConflict') showTranslation(team, place, outcome.current);
    else {
      showTranslation(team, place, step.kind === 'unpublish' ? null : outcome);
      const typed = step.kind === 'save' ? readDraft(team, place) : undefined;
      // Typing may have gone on while the request was under way.
      if (step.kind === 'save' && step.text === setAside) putAside(null);
      if (typed?.text === step.text) dropDraft(team, place);
      else if (typed) writeDraft(team, { ...typed, baseVersion: outcome.version, english });
    }
    void refreshAfterWrite();
  }

  const write = useMutation({
    mutationFn: (step: SentStep) => sendStep(team, place, step),
    onSuccess: record,
    onSettled() {
      isSending.current = false;
    },
  });
  const outcome = write.variables?.text === text ? write.data : undefined;

  return {
    text,
    isChanged,
    rival: (isBehind && translation) || undefined,
    formerEnglish: (draft?.english !== english && draft?.english) || undefined,
    pending: write.isPending ? write.variables.kind : undefined,
    setAside: setAside === text ? null : setAside,
    forgetSetAside: () => putAside(null),
    error: write.error,
    refusals: outcome?.__typename === 'FailedChecks' ? outcome.findings : [],
    wasOvertaken: write.data?.__typename === 'EditConflict' && !isChanged,
    type(typed) {
      if (typed === savedText && !write.isPending) dropDraft(team, place);
      else writeDraft(team, { baseVersion: version, english, ...(isChanged && draft), ...place, text: typed });
    },
    discard() {
      if (text.trim()) putAside(text);
      dropDraft(team, place);
      write.reset();
    },
    run(step) {
      if (isSending.current) return;
      isSending.current = true;
      write.mutate(
        { ...step, text, translation },
        {
          onSuccess(result) {
            if (result.__typename === 'SourceChanged') onMove({ ...place, passageId: result.passage.id });
            if (result.__typename !== 'Translation') return;
            // Somebody who went back over the text meanwhile is not done with it.
            const goOn = step.goOn && insertedInto(text, readDraft(team, place)?.text ?? text) !== undefined;
            onWritten({ translation: step.kind === 'unpublish' ? null : result, step: step.kind, goOn });
          },
        },
      );
    },
  };
}
