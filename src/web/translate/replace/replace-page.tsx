import { type ReactNode, useState } from 'react';
import type { ReplaceTermInput } from '../../generated/graphql.js';
import { Checkbox, TextField } from '../../ui/fields.js';
import { useTitle } from '../../ui/hooks.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { Failure } from '../../ui/states.js';
import { Toast } from '../../ui/toast.js';
import { useTeam, useTeamMutation, useTeamQuery } from '../team.js';
import { Replacements, UndoReplacement } from './operations.js';
import { Preview } from './preview.js';

function Earlier({ announce }: { announce: (text: string) => void }): ReactNode {
  const t = useMessages('replace');
  const team = useMessages('team');
  const formats = useFormats();
  const { locale, mayReview } = useTeam();
  const replacements = useTeamQuery(Replacements, { locale }).data?.replacements;
  const undo = useTeamMutation(UndoReplacement);
  if (!replacements?.length) return null;
  const takeBack = (id: string): void =>
    undo.mutate(
      { input: { id, locale } },
      { onSuccess: ({ undoReplacement }) => announce(t.undone(undoReplacement.kept)) },
    );
  return (
    <section className="panel stack">
      <h2>{t.earlier}</h2>
      {undo.error && <Failure error={undo.error} />}
      <ol className="entries">
        {replacements.map(({ id, find, replace, count, author, createdAt, undoneBy }) => (
          <li key={id}>
            <div className="section-head">
              <strong lang={locale}>
                {find} → {replace}
              </strong>
              {undoneBy && <span className="badge">{t.undoneBy(undoneBy)}</span>}
              {!undoneBy && mayReview && (
                <button type="button" className="small" disabled={undo.isPending} onClick={() => takeBack(id)}>
                  {team.undo}
                </button>
              )}
            </div>
            <span className="meta">
              {t.replaced(count)} {author} <time dateTime={createdAt}>{formats.moment(createdAt)}</time>
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function ReplacePage(): ReactNode {
  const t = useMessages('replace');
  const { locale } = useTeam();
  const [typed, setTyped] = useState({ locale, find: '', replace: '', matchCase: false, wholeWords: false });
  const [previewed, setPreviewed] = useState<ReplaceTermInput>();
  const [news, setNews] = useState<{ text: string }>();
  useTitle(t.title);

  // What is replaced is what the preview shows, so a change to the form takes the preview away.
  function change(changes: Partial<typeof typed>): void {
    setTyped({ ...typed, ...changes });
    setPreviewed(undefined);
  }

  return (
    <div className="stack loose workspace-page">
      <div>
        <h1>{t.title}</h1>
        <p className="muted">{t.about}</p>
      </div>
      <form
        className="panel stack"
        onSubmit={(event) => {
          event.preventDefault();
          setPreviewed(typed);
        }}
      >
        <div className="fields">
          <TextField
            label={t.find}
            lang={locale}
            required
            maxLength={200}
            value={typed.find}
            onChange={(find) => change({ find })}
          />
          <TextField
            label={t.replaceWith}
            lang={locale}
            maxLength={200}
            value={typed.replace}
            onChange={(replace) => change({ replace })}
          />
        </div>
        <div className="row">
          <button type="submit" className={previewed ? undefined : 'primary'}>
            {t.preview}
          </button>
          <Checkbox label={t.matchCase} checked={typed.matchCase} onChange={(matchCase) => change({ matchCase })} />
          <Checkbox label={t.wholeWords} checked={typed.wholeWords} onChange={(wholeWords) => change({ wholeWords })} />
        </div>
      </form>
      {previewed && (
        <Preview
          input={previewed}
          onReplaced={(count) => {
            setPreviewed(undefined);
            setNews({ text: t.replaced(count) });
          }}
        />
      )}
      <Earlier announce={(text) => setNews({ text })} />
      <Toast news={news} />
    </div>
  );
}
