import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { graphql, withFragments } from '../../api/operation.js';
import { request } from '../../api/request.js';
import type { InboxQuery } from '../../generated/graphql.js';
import { withParameters } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { Loaded, Notice } from '../../ui/states.js';
import { useStored } from '../../ui/stored.js';
import { HELD_STILL, personalKey, useTeam } from '../team.js';
import { ActivityFields, ActivityList } from './activity-list.js';

const InboxEntries = withFragments(
  graphql(`query Inbox($locale: Locale!) { inbox(locale: $locale) { ...ActivityFields } }`),
  ActivityFields,
);

function useInbox(): { query: UseQueryResult<InboxQuery>; seenUntil: string; markSeen: (until: string) => void } {
  const team = useTeam();
  const [seenUntil, markSeen] = useStored(personalKey('inbox', team));
  const { token, locale } = team;
  // One's own saves bring nothing back.
  const query = useQuery({
    queryKey: [HELD_STILL, InboxEntries, token, locale],
    queryFn: ({ signal }) => request(InboxEntries, { locale }, { token, signal }),
    refetchInterval: 60_000,
  });
  return { query, seenUntil: seenUntil ?? '', markSeen };
}

export function Inbox(): ReactNode {
  const t = useMessages('activity');
  const { query, markSeen } = useInbox();
  const newest = query.data?.inbox[0]?.at;
  useEffect(() => void (newest && markSeen(newest)), [newest, markSeen]);
  return (
    <section className="panel stack" aria-label={t.inbox}>
      <h2>{t.inbox}</h2>
      <Loaded query={query}>{({ inbox }) => <ActivityList entries={inbox} empty={t.emptyInbox} />}</Loaded>
    </section>
  );
}

/** Stands on the workspace's pages until the inbox has been opened in this browser. */
export function InboxNews(): ReactNode {
  const t = useMessages('activity');
  const { locale } = useTeam();
  const { query, seenUntil } = useInbox();
  const count = query.data?.inbox.filter(({ at }) => at > seenUntil).length;
  if (!count) return null;
  return (
    <Notice tone="info">
      <Link href={withParameters('/translate/activity', { lang: locale })}>{t.news(count)}</Link>
    </Notice>
  );
}
