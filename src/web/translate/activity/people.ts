import { useQuery } from '@tanstack/react-query';
import { graphql } from '../../api/operation.js';
import { request } from '../../api/request.js';
import { useMessages } from '../../ui/language.js';
import { HELD_STILL, useTeam } from '../team.js';

export const Contributors = graphql(`
  query Contributors($locale: Locale!, $since: Date) {
    contributors(locale: $locale, since: $since) { name saved approved rejected reviews comments }
  }
`);

/** The options of a menu of authors. Counting everybody's work is too much to do again after each save. */
export function usePeople(chosen: string | null | undefined): [string, string][] {
  const t = useMessages('activity');
  const { token, locale } = useTeam();
  const { data } = useQuery({
    queryKey: [HELD_STILL, Contributors, token, locale],
    queryFn: ({ signal }) => request(Contributors, { locale }, { token, signal }),
  });
  const names = new Set([...(data?.contributors.map(({ name }) => name) ?? []), ...(chosen ? [chosen] : [])]);
  return [['', t.anybody], ...Array.from(names, (name): [string, string] => [name, name])];
}
