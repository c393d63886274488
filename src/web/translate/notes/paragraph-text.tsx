import { type FormEvent, type ReactNode, useState } from 'react';
import type { NoteParagraphFieldsFragment } from '../../generated/graphql.js';
import { useMessages } from '../../ui/language.js';
import { ManaText } from '../../ui/mana.js';
import { Failure } from '../../ui/states.js';
import { useTeam, useTeamMutation } from '../team.js';
import { CorrectNoteParagraph } from './operations.js';

interface Props {
  paragraph: NoteParagraphFieldsFragment;
  mayCorrect: boolean;
}

/** A paragraph of release notes, which a reviewer can correct where it stands. */
export function ParagraphText({ paragraph, mayCorrect }: Props): ReactNode {
  const t = useMessages('notes');
  const sheets = useMessages('sheets');
  const team = useMessages('team');
  const { locale } = useTeam();
  const [draft, setDraft] = useState<string>();
  const correct = useTeamMutation(CorrectNoteParagraph);
  const { id, text, importedText, correctedBy } = paragraph;

  function save(event: FormEvent): void {
    event.preventDefault();
    correct.mutate(
      { input: { locale, paragraphId: id, text: draft ?? text } },
      { onSuccess: () => setDraft(undefined) },
    );
  }

  if (draft === undefined)
    return (
      <div className="stack tight">
        <p lang={locale} dir="auto">
          <ManaText text={text} />
        </p>
        <span className="meta">
          {correctedBy && <span className="badge info">{t.correctedBy(correctedBy)}</span>}
          {mayCorrect && (
            <button type="button" className="quiet small" onClick={() => setDraft(text)}>
              {sheets.correct}
            </button>
          )}
        </span>
      </div>
    );
  return (
    <form className="stack tight" onSubmit={save}>
      <textarea
        ref={(field) => void (field && draft === text && field.focus())}
        aria-label={sheets.correct}
        lang={locale}
        dir="auto"
        rows={5}
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
      />
      {correct.error && <Failure error={correct.error} />}
      <div className="row">
        <button type="submit" className="primary small" disabled={correct.isPending}>
          {t.saveCorrection}
        </button>
        {draft !== importedText && (
          <button type="button" className="small" onClick={() => setDraft(importedText)}>
            {t.asImported}
          </button>
        )}
        <button type="button" className="quiet small" onClick={() => setDraft(undefined)}>
          {team.cancel}
        </button>
      </div>
    </form>
  );
}
