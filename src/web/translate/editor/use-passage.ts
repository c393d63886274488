import type { UseQueryResult } from '@tanstack/react-query';
import { useCallback } from 'react';
import { queryClient } from '../../api/queries.js';
import { request } from '../../api/request.js';
import type { EditedPassageQuery, EditedTranslationFragment } from '../../generated/graphql.js';
import { type Team, useTeam, useTeamQuery } from '../team.js';
import type { Place } from './drafts.js';
import { EditedPassage } from './operations.js';

export type Passage = NonNullable<EditedPassageQuery['passage']>;
export type Translation = EditedTranslationFragment;

const keyOf = ({ token, locale }: Pick<Team, 'token' | 'locale'>, place: Place): unknown[] => [
  EditedPassage,
  { ...place, locale },
  token,
];

export function usePassage(place: Place): UseQueryResult<EditedPassageQuery> {
  return useTeamQuery(EditedPassage, { ...place, locale: useTeam().locale });
}

/** So that going on to the next paragraph waits for nothing. */
export function usePassagePrefetch(): (place: Place) => Promise<void> {
  const { token, locale } = useTeam();
  return useCallback(
    (place) =>
      queryClient.prefetchQuery({
        queryKey: keyOf({ token, locale }, place),
        queryFn: () => request(EditedPassage, { ...place, locale }, { token }),
      }),
    [token, locale],
  );
}

/** Puts in what a write has just learnt, ahead of the next reading. */
export function showTranslation(team: Team, place: Place, translation: Translation | null): void {
  queryClient.setQueryData<EditedPassageQuery>(keyOf(team, place), (data) =>
    data?.passage ? { ...data, passage: { ...data.passage, translation } } : data,
  );
}
