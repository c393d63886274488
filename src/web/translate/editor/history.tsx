import type { ReactNode } from 'react';
import { useFormats, useMessages } from '../../ui/language.js';
import { Difference } from '../difference.js';
import { StatusBadge } from '../parts.js';
import { useTeam } from '../team.js';
import type { Editing } from './use-editing.js';
import type { Translation } from './use-passage.js';

interface Props {
  translation: Translation | null;
  editing: Editing;
  onUse: (text: string) => void;
}

export function History({ translation, editing, onUse }: Props): ReactNode {
  const t = useMessages('editor');
  const formats = useFormats();
  const { locale, mayWrite, mayReview } = useTeam();
  if (!translation) return null;
  const { history, published } = translation;
  return (
    <section className="panel stack history">
      <div className="section-head">
        <h2>
          {t.history} <span className="count">{history.length}</span>
        </h2>
        {mayReview && published && (
          <button
            type="button"
            className="quiet small"
            onClick={() => confirm(t.confirmUnpublish) && editing.run({ kind: 'unpublish', goOn: false })}
          >
            {t.unpublish}
          </button>
        )}
      </div>
      <ol className="entries">
        {history.map(({ version, author, savedAt, origin, state, retired, text, difference, reviews }, index) => (
          <li key={version}>
            <div className="section-head">
              <span className="meta">
                {retired ? <span className="badge">{t.retired}</span> : <StatusBadge status={state} />}
                <strong>{t.versionBy(version, author)}</strong>
                <time dateTime={savedAt}>{formats.moment(savedAt)}</time>
                {t.origins[origin]}
              </span>
              {mayWrite && text !== editing.text && (
                <button type="button" className="small" onClick={() => onUse(text)}>
                  {t.restore}
                </button>
              )}
            </div>
            <Difference parts={index === history.length - 1 ? [{ kind: 'SAME', text }] : difference} lang={locale} />
            {reviews.map(({ decision, reviewer, note, createdAt }, number) => (
              <p key={number} className="small muted">
                {t.decisions[decision]}: {reviewer}, {formats.moment(createdAt)}
                {note && <q className="block">{note}</q>}
              </p>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
