import { type InfiniteData, useInfiniteQuery } from '@tanstack/react-query';
import { queryClient } from '../../api/queries.js';
import { request } from '../../api/request.js';
import type { QueueFilter, QueueItemsQuery, QueueOrder, QueueStatus } from '../../generated/graphql.js';
import { useParameters } from '../../ui/hooks.js';
import { STATUS_TONES } from '../parts.js';
import { HELD_STILL, useTeam } from '../team.js';
import { QueueItems } from './operations.js';

type Page = QueueItemsQuery['translationQueue'];
export type Item = Page['nodes'][number];

export const ORDERS = ['MOST_CARDS', 'NEWEST_RULING', 'RECENTLY_SAVED'] as const;
export const KINDS = ['RULING', 'CARD_TEXT', 'RULE'] as const;
const STATUSES = Object.keys(STATUS_TONES) as QueueStatus[];

interface QueueChoice {
  filter: QueueFilter;
  status: QueueStatus | undefined;
  order: QueueOrder;
}

/** The filters live in the address, so that a view can be sent to a teammate. */
export function useQueueChoice(): QueueChoice {
  const [parameters] = useParameters();
  const status = STATUSES.find((each) => each === parameters.get('status'));
  const kind = KINDS.find((each) => each === parameters.get('kind'));
  const [set, cardId, topic, text, author] = ['set', 'card', 'topic', 'text', 'author'].map((name) =>
    parameters.get(name),
  );
  return {
    filter: { statuses: status && [status], kind, set, cardId, topic, text, author },
    status,
    order: ORDERS.find((each) => each === parameters.get('order')) ?? 'MOST_CARDS',
  };
}

export interface Queue {
  /** Undefined until the first page has come. */
  items: Item[] | undefined;
  error: Error | null;
  hasMore: boolean;
  /** Returns all the items that there then are. */
  loadMore(): Promise<Item[]>;
  reload(): void;
  /** Shows a change in place, whether or not the item still matches the filters. */
  update(id: string, change: Partial<Item>): void;
}

function itemsIn({ pages }: InfiniteData<Page>): Item[] {
  // An item whose rank changed may come on two pages.
  return [...new Map(pages.flatMap(({ nodes }) => nodes).map((item) => [item.id, item])).values()];
}

export function useQueue(): Queue {
  const { token, locale } = useTeam();
  const { filter, order } = useQueueChoice();
  const queryKey = [HELD_STILL, token, locale, filter, order];
  const query = useInfiniteQuery({
    queryKey,
    queryFn: async ({ pageParam: after, signal }) =>
      (await request(QueueItems, { locale, filter, order, after }, { token, signal })).translationQueue,
    initialPageParam: null as string | null,
    getNextPageParam: ({ pageInfo }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
    // Each visit starts from a fresh list, which then holds still.
    gcTime: 0,
    refetchOnReconnect: false,
  });
  return {
    items: query.data && itemsIn(query.data),
    error: query.error,
    hasMore: query.hasNextPage,
    async loadMore() {
      const { data } = await query.fetchNextPage({ cancelRefetch: false });
      return data ? itemsIn(data) : [];
    },
    reload: () => void query.refetch(),
    update(id, change) {
      const updated = (item: Item): Item => (item.id === id ? { ...item, ...change } : item);
      queryClient.setQueryData<InfiniteData<Page>>(
        queryKey,
        (data) => data && { ...data, pages: data.pages.map((page) => ({ ...page, nodes: page.nodes.map(updated) })) },
      );
    },
  };
}
