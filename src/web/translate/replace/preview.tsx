import { type ReactNode, useState } from 'react';
import type { ReplaceTermInput } from '../../generated/graphql.js';
import { Checkbox } from '../../ui/fields.js';
import { useMessages } from '../../ui/language.js';
import { ManaText } from '../../ui/mana.js';
import { Failure, Loaded } from '../../ui/states.js';
import { Difference } from '../difference.js';
import { useTeam, useTeamMutation, useTeamQuery } from '../team.js';
import { ReplacementPreview, ReplaceTerm } from './operations.js';

const PAGE = 50;

export function Preview({
  input,
  onReplaced,
}: {
  input: ReplaceTermInput;
  onReplaced: (count: number) => void;
}): ReactNode {
  const t = useMessages('replace');
  const queue = useMessages('queue');
  const team = useMessages('team');
  const { locale, mayReview } = useTeam();
  const [offset, setOffset] = useState(0);
  const [except, setExcept] = useState<string[]>([]);
  const query = useTeamQuery(ReplacementPreview, { input, offset }, { keepPrevious: true });
  const replace = useTeamMutation(ReplaceTerm);

  function apply(fingerprint: string): void {
    replace.mutate(
      { input: { ...input, except, fingerprint } },
      { onSuccess: ({ replaceTerm }) => onReplaced(replaceTerm.count), onError: () => void query.refetch() },
    );
  }

  return (
    <Loaded query={query}>
      {({ replacementPreview: { totalCount, publishedCount, refusedCount, fingerprint, changes } }) => (
        <section className="panel stack">
          <div className="section-head">
            <p role="status">
              {t.summary(totalCount, publishedCount)} {refusedCount > 0 && t.refused(refusedCount)}{' '}
              {except.length > 0 && t.leftOut(except.length)}
            </p>
            {totalCount > 0 && mayReview && (
              <button type="button" className="primary" disabled={replace.isPending} onClick={() => apply(fingerprint)}>
                {t.apply}
              </button>
            )}
            {!mayReview && <small>{team.reviewersOnly}</small>}
          </div>
          {replace.error && <Failure error={replace.error} />}
          <ol className="entries">
            {changes.map(({ id, isPublished, refusal, passage, card, difference }) => (
              <li key={`${id} ${isPublished}`}>
                <span className="meta">
                  {refusal ? (
                    <span lang="en">{refusal}</span>
                  ) : (
                    <Checkbox
                      label={t.include}
                      checked={!except.includes(id)}
                      onChange={(isIn) => setExcept(isIn ? except.filter((each) => each !== id) : [...except, id])}
                    />
                  )}
                  <span className={isPublished ? 'badge good' : 'badge'}>{isPublished ? t.published : t.draft}</span>
                  {card?.name}
                </span>
                <div className="side-by-side">
                  <p className="muted" lang="en">
                    <ManaText text={passage.english ?? ''} />
                  </p>
                  <Difference parts={difference} lang={locale} />
                </div>
              </li>
            ))}
          </ol>
          {totalCount + refusedCount > PAGE && (
            <div className="row">
              <button type="button" disabled={offset === 0} onClick={() => setOffset(offset - PAGE)}>
                {queue.previous}
              </button>
              <button
                type="button"
                disabled={offset + PAGE >= totalCount + refusedCount}
                onClick={() => setOffset(offset + PAGE)}
              >
                {queue.next}
              </button>
            </div>
          )}
        </section>
      )}
    </Loaded>
  );
}
