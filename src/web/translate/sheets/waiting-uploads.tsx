import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DifferencePart } from '../../../text/difference.js';
import type { SheetsQuery } from '../../generated/graphql.js';
import { TextField } from '../../ui/fields.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { Failure } from '../../ui/states.js';
import { Difference } from '../difference.js';
import { ImportNotices } from '../files/report.js';
import { useTeam, useTeamMutation } from '../team.js';
import { ReviewSheetUpload } from './operations.js';

type Upload = SheetsQuery['sheetUploads'][number];

const CONTEXT_LENGTH = 120;

function shortened(part: DifferencePart): DifferencePart {
  if (part.kind !== 'SAME' || part.text.length <= CONTEXT_LENGTH * 3) return part;
  return { ...part, text: `${part.text.slice(0, CONTEXT_LENGTH)} […] ${part.text.slice(-CONTEXT_LENGTH)}` };
}

function Decision({
  onDecide,
  isBusy,
}: {
  onDecide: (approve: boolean, note?: string) => void;
  isBusy: boolean;
}): ReactNode {
  const team = useMessages('team');
  const [note, setNote] = useState('');
  return (
    <div className="row rejection">
      <TextField bare label={team.note} value={note} onChange={setNote} />
      <button type="button" className="good" disabled={isBusy} onClick={() => onDecide(true, note || undefined)}>
        <Check /> {team.approve}
      </button>
      <button type="button" className="bad" disabled={isBusy} onClick={() => onDecide(false, note || undefined)}>
        <X /> {team.reject}
      </button>
    </div>
  );
}

export function WaitingUploads({ uploads }: { uploads: readonly Upload[] }): ReactNode {
  const t = useMessages('sheets');
  const formats = useFormats();
  const { locale, mayReview } = useTeam();
  const review = useTeamMutation(ReviewSheetUpload);
  return (
    <>
      {review.error && <Failure error={review.error} />}
      {review.data && <ImportNotices {...review.data.reviewSheetUpload} />}
      {uploads.length > 0 && (
        <section className="panel stack">
          <h2>{t.waiting}</h2>
          <ul className="entries">
            {uploads.map(({ id, card, author, createdAt, difference }) => (
              <li key={id}>
                <span className="meta">
                  <strong>{card.name}</strong> {author} <time dateTime={createdAt}>{formats.moment(createdAt)}</time>
                </span>
                <Difference parts={difference.map(shortened)} lang={locale} />
                {mayReview && (
                  <Decision
                    isBusy={review.isPending}
                    onDecide={(approve, note) => review.mutate({ input: { id, locale, approve, note } })}
                  />
                )}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
