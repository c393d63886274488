import { Check, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { NoteDocumentsQuery } from '../../generated/graphql.js';
import { TextField } from '../../ui/fields.js';
import { useParameters } from '../../ui/hooks.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { Failure, Notice } from '../../ui/states.js';
import { useTeam, useTeamMutation } from '../team.js';
import { DocumentParagraphs } from './document-paragraphs.js';
import { RemoveReleaseNotes, ReviewReleaseNotes } from './operations.js';

export type NotesDocument = NoteDocumentsQuery['releaseNotes'][number];

function Facts({ document }: { document: NotesDocument }): ReactNode {
  const t = useMessages('notes');
  const formats = useFormats();
  const { setCode, date, state } = document;
  return (
    <span className="meta">
      {state !== 'PUBLISHED' && <span className="badge info">{t.documentStates[state]}</span>}
      {setCode && <span>{setCode.toUpperCase()}</span>}
      {date && <time dateTime={date}>{formats.date(date)}</time>}
      <span>{t.figures(document.linked, document.held, document.unmatched)}</span>
    </span>
  );
}

function Review({ ids, approveLabel }: { ids: string[]; approveLabel: string }): ReactNode {
  const t = useMessages('notes');
  const team = useMessages('team');
  const { locale } = useTeam();
  const [note, setNote] = useState('');
  const review = useTeamMutation(ReviewReleaseNotes);
  const decide = (approve: boolean): void => review.mutate({ input: { locale, ids, approve, note } });
  return (
    <>
      <div className="row rejection">
        {ids.length === 1 && <TextField bare label={team.note} value={note} onChange={setNote} />}
        <button type="button" className="good" disabled={review.isPending} onClick={() => decide(true)}>
          <Check /> {approveLabel}
        </button>
        {ids.length === 1 && (
          <button type="button" className="bad" disabled={review.isPending} onClick={() => decide(false)}>
            <X /> {team.reject}
          </button>
        )}
      </div>
      {review.isPending && <Notice tone="info">{t.relinking}</Notice>}
      {review.error && <Failure error={review.error} />}
    </>
  );
}

function Removal({ id }: { id: string }): ReactNode {
  const t = useMessages('notes');
  const team = useMessages('team');
  const { locale } = useTeam();
  const [isAsked, setIsAsked] = useState(false);
  const remove = useTeamMutation(RemoveReleaseNotes);
  if (remove.isPending) return <Notice tone="info">{t.relinking}</Notice>;
  return (
    <>
      {isAsked && <Notice tone="warn">{t.removalHint}</Notice>}
      <div className="row">
        <button
          type="button"
          className={isAsked ? 'bad small' : 'small'}
          onClick={() => (isAsked ? remove.mutate({ input: { locale, ids: [id] } }) : setIsAsked(true))}
        >
          <Trash2 /> {isAsked ? t.reallyRemove : t.remove}
        </button>
        {isAsked && (
          <button type="button" className="small" onClick={() => setIsAsked(false)}>
            {team.cancel}
          </button>
        )}
      </div>
      {remove.error && <Failure error={remove.error} />}
    </>
  );
}

export function Documents({ documents }: { documents: readonly NotesDocument[] }): ReactNode {
  const t = useMessages('notes');
  const team = useMessages('team');
  const { locale, mayReview } = useTeam();
  const [parameters, change] = useParameters();
  const waiting = documents.filter(({ state }) => state === 'WAITING');
  const listed = [...new Set([...waiting, ...documents.filter(({ state }) => state === 'PUBLISHED'), ...documents])];
  // Settled once, so that approving or removing a document doesn't turn the page.
  const [first] = useState(listed[0]?.id);
  const current = listed.find(({ id }) => id === (parameters.get('document') ?? first)) ?? listed[0];
  return (
    <>
      {mayReview && waiting.length > 1 && (
        <Review ids={waiting.map(({ id }) => id)} approveLabel={t.approveAll(waiting.length)} />
      )}
      <div className="sheets">
        <nav className="panel flush item-list" aria-label={t.documents}>
          <ul>
            {listed.map((document) => (
              <li key={document.id}>
                <button
                  type="button"
                  aria-current={document === current}
                  onClick={() => change({ document: document.id })}
                >
                  <strong lang={locale}>{document.title}</strong>
                  <Facts document={document} />
                </button>
              </li>
            ))}
          </ul>
        </nav>
        {current && (
          <section key={`${current.id} ${current.state}`} className="panel stack">
            <h2 lang={locale}>{current.title}</h2>
            <span className="meta">{t.sentBy(current.file, current.author)}</span>
            {mayReview && current.state === 'WAITING' && <Review ids={[current.id]} approveLabel={team.approve} />}
            {mayReview && current.state === 'PUBLISHED' && <Removal id={current.id} />}
            <DocumentParagraphs id={current.id} isPublished={current.state === 'PUBLISHED'} />
          </section>
        )}
      </div>
    </>
  );
}
