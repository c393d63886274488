// Who is signed in and in which language they work, for every page of the workspace.
import { type UseMutationResult, type UseQueryResult, useMutation } from '@tanstack/react-query';
import { createContext, useContext, useRef } from 'react';
import type { Operation } from '../api/operation.js';
import { queryClient, type Reading, useOperation } from '../api/queries.js';
import { request } from '../api/request.js';

export interface Team {
  readonly token: string;
  readonly tokenId: string;
  readonly name: string;
  readonly locale: string;
  readonly mayWrite: boolean;
  readonly mayReview: boolean;
  readonly mayReviewEnglish: boolean;
  readonly isAdmin: boolean;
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

/** For what the browser keeps. By name and not by token, so that it outlives a token that is replaced. */
export const personalKey = (what: string, { name, locale }: Team): string =>
  `${what}.${JSON.stringify(name)}.${locale}.`;

/** Starts the key of a query that a write does not refresh. */
export const HELD_STILL = 'held still';

/** After a write. The queue's list is left alone, so that finished items don't vanish under the translator's hands. */
export function refreshAfterWrite(): Promise<void> {
  return queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== HELD_STILL });
}

/** Pending until the page shows what the write did. A double click, which is quicker than a render, writes once. */
export function useTeamMutation<Result, Variables>(
  operation: Operation<Result, Variables>,
): UseMutationResult<Result, Error, Variables> {
  const { token } = useTeam();
  const underWay = useRef<string>(undefined);
  const mutation = useMutation({
    mutationFn: (variables: Variables) => request(operation, variables, { token }),
    onSuccess: refreshAfterWrite,
    onSettled() {
      underWay.current = undefined;
    },
  });
  return {
    ...mutation,
    mutate(...given) {
      const [variables] = given;
      if (underWay.current === JSON.stringify(variables)) return;
      underWay.current = JSON.stringify(variables);
      mutation.mutate(...given);
    },
  };
}
