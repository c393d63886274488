import { BookA, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { termKey } from '../../text/term-key.js';
import { graphql } from '../api/operation.js';
import type { GlossaryQuery } from '../generated/graphql.js';
import { TextField } from '../ui/fields.js';
import { useTitle } from '../ui/hooks.js';
import { IconButton } from '../ui/icon-button.js';
import { useMessages } from '../ui/language.js';
import { Empty, Failure, Loaded, Notice } from '../ui/states.js';
import { refreshAfterWrite, useTeam, useTeamMutation, useTeamQuery } from './team.js';

const Glossary = graphql(`
  query Glossary($locale: Locale!) { glossary(locale: $locale) { english preferred discouraged note } }
`);
const SaveTerm = graphql(`
  mutation SaveTerm($input: SaveGlossaryTermInput!) { saveGlossaryTerm(input: $input) { english } }
`);
const RemoveTerm = graphql(`
  mutation RemoveTerm($input: RemoveGlossaryTermInput!) {
    removeGlossaryTerm(input: $input) { english preferred discouraged note }
  }
`);

type Term = GlossaryQuery['glossary'][number];

const NEW_TERM: Term = { english: '', preferred: [], discouraged: [], note: null };

const variantsIn = (text: string): string[] => text.split(/[,，、]/).flatMap((variant) => variant.trim() || []);

interface FormProps {
  term: Term;
  glossary: readonly Term[];
  /** With the term as it was, if one was replaced. */
  onClose: (replaced?: Term) => void;
}

function TermForm({ term, glossary, onClose }: FormProps): ReactNode {
  const t = useMessages('team');
  const { locale } = useTeam();
  const save = useTeamMutation(SaveTerm);
  const [english, setEnglish] = useState(term.english);
  const [preferred, setPreferred] = useState(term.preferred.join(', '));
  const [discouraged, setDiscouraged] = useState(term.discouraged.join(', '));
  const [note, setNote] = useState(term.note ?? '');
  const isNew = term === NEW_TERM;
  return (
    <form
      className="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        const variants = { preferred: variantsIn(preferred), discouraged: variantsIn(discouraged) };
        const known = glossary.find((each) => termKey(each.english) === termKey(english));
        if (isNew && known && !confirm(t.confirmReplaceTerm(known.english, known.preferred.join(', ')))) return;
        const input = { locale, english, ...variants, note: note.trim() || null, onlyIfNew: !known };
        save.mutate({ input }, { onSuccess: () => onClose(known), onError: refreshAfterWrite });
      }}
    >
      <div className="fields">
        <TextField
          label={t.english}
          value={english}
          onChange={setEnglish}
          required
          autoFocus={isNew}
          readOnly={!isNew}
        />
        <TextField label={t.preferred} value={preferred} onChange={setPreferred} lang={locale} autoFocus={!isNew} />
        <TextField label={t.discouraged} value={discouraged} onChange={setDiscouraged} lang={locale} />
        <TextField label={t.note} value={note} onChange={setNote} />
      </div>
      {save.error && <Failure error={save.error} />}
      <div className="row">
        <button type="submit" className="primary" disabled={save.isPending}>
          {t.saveTerm}
        </button>
        <button type="button" onClick={() => onClose()}>
          {t.cancel}
        </button>
        <small>{t.variantsHint}</small>
      </div>
    </form>
  );
}

interface TableProps {
  terms: readonly Term[];
  onEdit: (term: Term) => void;
  onRemove: (term: Term) => void;
}

function Terms({ terms, onEdit, onRemove }: TableProps): ReactNode {
  const t = useMessages('team');
  const { locale, mayReview } = useTeam();
  if (terms.length === 0)
    return (
      <Empty icon={BookA} title={t.noTerms}>
        <p>{t.noTermsHint}</p>
      </Empty>
    );
  return (
    <div className="panel flush">
      <table className="terms">
        <thead>
          <tr>
            <th>{t.english}</th>
            <th>{t.preferred}</th>
            <th>{t.discouraged}</th>
            {mayReview && (
              <th>
                <span className="unseen">{t.actions}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {terms.map((term) => (
            <tr key={term.english}>
              <th lang="en" scope="row">
                {term.english}
              </th>
              <td>
                <span lang={locale}>{term.preferred.join(', ')}</span>
                {term.note && <small className="block">{term.note}</small>}
              </td>
              <td lang={locale} className="discouraged">
                {term.discouraged.join(', ')}
              </td>
              {mayReview && (
                <td className="term-actions">
                  <IconButton icon={Pencil} label={t.editTerm(term.english)} onClick={() => onEdit(term)} />
                  <IconButton icon={Trash2} label={t.removeTerm(term.english)} onClick={() => onRemove(term)} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function GlossaryPage(): ReactNode {
  const t = useMessages('team');
  const { locale, mayReview } = useTeam();
  const query = useTeamQuery(Glossary, { locale });
  const remove = useTeamMutation(RemoveTerm);
  const restore = useTeamMutation(SaveTerm);
  const [typed, setTyped] = useState('');
  const [edited, setEdited] = useState<Term>();
  const [undoable, setUndoable] = useState<{ term: Term; news: string }>();
  const error = remove.error ?? restore.error;
  const matches = ({ english, preferred, discouraged }: Term): boolean =>
    [english, ...preferred, ...discouraged].some((text) => text.toLowerCase().includes(typed.trim().toLowerCase()));
  useTitle(t.glossary);
  return (
    <div className="stack workspace-page">
      <div className="section-head">
        <h1>
          {t.glossary} <span className="count">{query.data?.glossary.length}</span>
        </h1>
        <div className="row">
          <TextField bare type="search" label={t.findTerm} value={typed} onChange={setTyped} />
          {mayReview && (
            <button type="button" className="primary" onClick={() => setEdited(NEW_TERM)}>
              <Plus /> {t.addTerm}
            </button>
          )}
        </div>
      </div>
      <div className="stack pinned">
        {edited && (
          <TermForm
            key={edited.english}
            term={edited}
            glossary={query.data?.glossary ?? []}
            onClose={(replaced) => {
              setEdited(undefined);
              if (replaced) setUndoable({ term: replaced, news: t.replacedTerm(replaced.english) });
            }}
          />
        )}
        {error && <Failure error={error} />}
        {undoable && (
          <Notice tone="good">
            <span className="row" role="status">
              {undoable.news}
              <button
                type="button"
                className="small"
                onClick={() =>
                  restore.mutate({ input: { locale, ...undoable.term } }, { onSuccess: () => setUndoable(undefined) })
                }
              >
                {t.undo}
              </button>
            </span>
          </Notice>
        )}
      </div>
      <Loaded query={query}>
        {({ glossary }) => (
          <Terms
            terms={glossary.filter(matches)}
            onEdit={setEdited}
            onRemove={({ english }) =>
              remove.mutate(
                { input: { locale, english } },
                { onSuccess: ({ removeGlossaryTerm: term }) => setUndoable({ term, news: t.removedTerm(english) }) },
              )
            }
          />
        )}
      </Loaded>
    </div>
  );
}
