import { useInfiniteQuery } from '@tanstack/react-query';

export interface Page<Node> {
  nodes: Node[];
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

export interface Pages<Node> {
  /** Undefined until the first page has come. */
  nodes: Node[] | undefined;
  totalCount: number;
  error: Error | null;
  isFetching: boolean;
  hasMore: boolean;
  /** The next page, or the one that failed. */
  fetchMore: () => void;
}

export function usePages<Node>(
  queryKey: readonly unknown[],
  fetchPage: (after: string | null, signal: AbortSignal) => Promise<Page<Node>>,
): Pages<Node> {
  const { data, error, isFetching, hasNextPage, fetchNextPage, refetch } = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam, signal }) => fetchPage(pageParam, signal),
    initialPageParam: null as string | null,
    getNextPageParam: ({ pageInfo }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
  });
  return {
    nodes: data?.pages.flatMap(({ nodes }) => nodes),
    totalCount: data?.pages[0]?.totalCount ?? 0,
    error,
    isFetching,
    hasMore: hasNextPage,
    fetchMore: () => void (hasNextPage ? fetchNextPage({ cancelRefetch: false }) : refetch()),
  };
}
