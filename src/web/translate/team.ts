// Who is signed in and in which language they work, for every page of the workspace.
import { type UseMutationResult, type UseQueryResult, useMutation } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import type { Operation } from '../api/operation.js';
import { queryClient, type Reading, useOperation } from '../api/queries.js';
import { request } from '../api/request.js';

export interface Team {
  readonly token: string;
  readonly tokenId: string;
  readonly locale: string;
  readonly mayWrite: boolean;
  readonly mayReview: boolean;
}

export const TeamContext = createContext<Team | undefined>(undefined);

export function useTeam(): Team {
  const team = useContext(TeamContext);
  if (!team) throw new Error('useTeam needs a signed-in workspace around it.');
  return team;
}

export function useTeamQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  reading?: Reading,
): UseQueryResult<Result> {
  return useOperation(operation, variables, { ...reading, token: useTeam().token });
}

export const QUEUE_PAGES = 'queue pages';

/** After a write. The queue's list is left alone, so that finished items don't vanish under the translator's hands. */
export function refreshAfterWrite(): Promise<void> {
  return queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== QUEUE_PAGES });
}

/** Pending until the page shows what the write did. */
export function useTeamMutation<Result, Variables>(
  operation: Operation<Result, Variables>,
): UseMutationResult<Result, Error, Variables> {
  const { token } = useTeam();
  return useMutation({
    mutationFn: (variables: Variables) => request(operation, variables, { token }),
    onSuccess: refreshAfterWrite,
  });
}
