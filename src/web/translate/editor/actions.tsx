import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { TextField } from '../../ui/fields.js';
import { useMessages } from '../../ui/language.js';
import { ShortcutButton } from '../../ui/shortcuts.js';
import { useTeam } from '../team.js';
import type { Editing } from './use-editing.js';
import type { Passage } from './use-passage.js';

interface Props {
  passage: Passage;
  editing: Editing;
  /** Gives the focus back to the text. */
  onSettled: () => void;
}

export function Actions({ passage: { translation }, editing, onSettled }: Props): ReactNode {
  const t = useMessages('editor');
  const team = useMessages('team');
  const { mayReview } = useTeam();
  const [note, setNote] = useState<string>();
  const { isChanged, pending, rival, run } = editing;
  const state = translation?.state;
  const isHeld = pending !== undefined || rival !== undefined;
  // Saved again unchanged, an outdated or a rejected text goes back to review.
  const maySave = !isHeld && (isChanged || state === 'OUTDATED' || state === 'REJECTED');

  if (note !== undefined && state === 'REJECTED') setNote(undefined);

  function closeNote(): void {
    setNote(undefined);
    onSettled();
  }

  if (note !== undefined) {
    const reject = (): void => run({ kind: 'review', approve: false, note: note.trim() || undefined, goOn: true });
    return (
      <div className="row rejection">
        <TextField
          bare
          autoFocus
          label={team.rejectionNote}
          value={note}
          onChange={setNote}
          onKeyDown={({ key, nativeEvent }) => {
            if (key === 'Escape') closeNote();
            if (key === 'Enter' && !nativeEvent.isComposing) reject();
          }}
        />
        <button type="button" className="bad" onClick={reject}>
          <X /> {team.reject}
        </button>
        <button type="button" onClick={closeNote}>
          {team.cancel}
        </button>
      </div>
    );
  }

  return (
    <div className="row actions">
      <ShortcutButton
        shortcut="Mod+Enter"
        className="primary"
        disabled={!maySave}
        onClick={() => run({ kind: 'save', approve: false, goOn: true })}
      >
        {t.saveAndGoOn}
      </ShortcutButton>
      <ShortcutButton
        shortcut="Mod+KeyS"
        disabled={!maySave}
        onClick={() => run({ kind: 'save', approve: false, goOn: false })}
      >
        {t.save}
      </ShortcutButton>
      {mayReview && (
        <span className="row">
          <ShortcutButton
            shortcut="Alt+KeyA"
            className="good"
            disabled={isHeld || !(isChanged || (state && state !== 'APPROVED'))}
            onClick={() => run({ kind: isChanged ? 'save' : 'review', approve: true, goOn: true })}
          >
            <Check /> {team.approve}
          </ShortcutButton>
          <ShortcutButton
            shortcut="Alt+KeyR"
            className="bad"
            disabled={isHeld || isChanged || !state || state === 'REJECTED'}
            onClick={() => setNote('')}
          >
            <X /> {team.reject}
          </ShortcutButton>
        </span>
      )}
    </div>
  );
}
