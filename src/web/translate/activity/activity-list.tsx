import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { graphql } from '../../api/operation.js';
import type { ActivityFieldsFragment } from '../../generated/graphql.js';
import { withParameters } from '../../ui/hooks.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { ManaText } from '../../ui/mana.js';
import { useTeam } from '../team.js';

export const ActivityFields = graphql(`
  fragment ActivityFields on Activity { kind person at text version file card { id name } passage { id english } }
`);

const TONES: Partial<Record<ActivityFieldsFragment['kind'], string>> = {
  APPROVED: 'good',
  UPLOAD_APPROVED: 'good',
  REJECTED: 'bad',
  UPLOAD_REJECTED: 'bad',
  COMMENTED: 'info',
};

export function ActivityList({
  entries,
  empty,
}: {
  entries: readonly ActivityFieldsFragment[];
  empty: string;
}): ReactNode {
  const t = useMessages('activity');
  const formats = useFormats();
  const { locale } = useTeam();
  if (entries.length === 0) return <p className="muted small">{empty}</p>;
  return (
    <ol className="entries">
      {entries.map(({ kind, person, at, text, file, card, passage }, index) => (
        <li key={index}>
          <span className="meta">
            <span className={`badge ${TONES[kind] ?? ''}`}>{t.kinds[kind]}</span>
            <strong>{person}</strong>
            <time dateTime={at}>{formats.moment(at)}</time>
            <span>{[card?.name, file].filter(Boolean).join(', ')}</span>
          </span>
          {passage && (
            <Link
              className="clamped"
              href={withParameters('/translate/queue', { lang: locale, passage: passage.id, own: card?.id })}
            >
              <ManaText text={passage.english ?? t.openPassage} />
            </Link>
          )}
          {text && <p dir="auto">{text}</p>}
        </li>
      ))}
    </ol>
  );
}
