import type { ReactNode } from 'react';
import { graphql } from '../api/operation.js';
import { useMessages } from '../ui/language.js';
import { Failure } from '../ui/states.js';
import { useTeam, useTeamMutation, useTeamQuery } from './team.js';

const MachineDrafts = graphql(`
  query MachineDrafts($locale: Locale!) { coverage(locale: $locale) { machineDrafts { passages } } }
`);
const FillFromMemory = graphql(`
  mutation FillFromMemory($input: FillFromMemoryInput!) { fillFromMemory(input: $input) { drafted } }
`);

export function Drafting(): ReactNode {
  const t = useMessages('drafting');
  const { locale, mayReview } = useTeam();
  const waiting = useTeamQuery(MachineDrafts, { locale }).data?.coverage.machineDrafts?.passages;
  const fill = useTeamMutation(FillFromMemory);
  if (!mayReview && !waiting) return null;
  return (
    <section className="panel stack">
      <h2>{t.title}</h2>
      {Boolean(waiting) && <p className="small">{t.waiting(waiting ?? 0)}</p>}
      {mayReview && (
        <>
          <p className="muted small">{t.memoryHint}</p>
          <button type="button" disabled={fill.isPending} onClick={() => fill.mutate({ input: { locale } })}>
            {t.fill}
          </button>
          {fill.error && <Failure error={fill.error} />}
          {fill.data && (
            <p className="small" role="status">
              {t.filled(fill.data.fillFromMemory.drafted)}
            </p>
          )}
        </>
      )}
    </section>
  );
}
