import { keepPreviousData, QueryClient, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Operation } from './operation.js';
import { ApiError, request } from './request.js';

const PASSING_FAULTS = ['UNREACHABLE', 'SERVICE_UNAVAILABLE'];

// `always`: the server may be on this machine, and reachable though the browser calls itself offline.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: 'always',
      refetchOnWindowFocus: false,
      retry: (failures, error) => failures < 1 && error instanceof ApiError && PASSING_FAULTS.includes(error.code),
    },
    mutations: { networkMode: 'always' },
  },
});

export interface Reading {
  readonly token?: string;
  readonly enabled?: boolean;
  /** Show the last answer while the next one is on its way. */
  readonly keepPrevious?: boolean;
}

export function useOperation<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  { token, enabled, keepPrevious }: Reading = {},
): UseQueryResult<Result> {
  return useQuery<Result>({
    queryKey: [operation, variables, token],
    queryFn: ({ signal }) => request(operation, variables, { token, signal }),
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}
