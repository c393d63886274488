import { badInput } from '../../errors.js';
import { compareText } from '../../runtime/collections.js';
import { OPEN_STATUSES, type QueueItem, STATUSES, type Status } from './queue.js';

/** Higher comes first. */
const RANKS = {
  MOST_CARDS: (item: QueueItem): number => item.reach,
  NEWEST_RULING: (item: QueueItem): number => Number(item.date.replaceAll('-', '')),
  RECENTLY_SAVED: (item: QueueItem): number => item.head?.savedAt ?? 0,
};

export interface PageRequest {
  readonly statuses?: readonly Status[] | null | undefined;
  readonly order: keyof typeof RANKS;
  readonly first: number;
  readonly after?: string | null | undefined;
}

export interface QueuePage {
  readonly nodes: readonly QueueItem[];
  readonly totalCount: number;
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  readonly counts: readonly { readonly status: Status; readonly count: number }[];
}

interface Position {
  readonly rank: number;
  readonly id: string;
}

const compare = (a: Position, b: Position): number => b.rank - a.rank || compareText(a.id, b.id);

function readCursor(cursor: string, order: string): Position {
  const [madeFor, rank = '', id] = Buffer.from(cursor, 'base64url').toString().split(' ');
  if (madeFor !== order || !/^\d+$/.test(rank) || !id)
    throw badInput('after is not a cursor of this queue in this order.');
  return { rank: Number(rank), id };
}

/** A cursor is a position and not an offset, so the next page skips nothing when finished items leave the queue. */
export function pageOf(items: readonly QueueItem[], { statuses, order, first, after }: PageRequest): QueuePage {
  const wanted: readonly Status[] = statuses?.length ? statuses : OPEN_STATUSES;
  const start = after ? readCursor(after, order) : undefined;
  const matching = items.filter((item) => item.statuses.some((status) => wanted.includes(status)));
  const rest = matching
    .map((item) => ({ item, id: item.id, rank: RANKS[order](item) }))
    .filter((position) => !start || compare(start, position) < 0)
    .sort(compare);
  const page = rest.slice(0, first);
  const last = page.at(-1);
  return {
    nodes: page.map(({ item }) => item),
    totalCount: matching.length,
    pageInfo: {
      hasNextPage: rest.length > first,
      endCursor: last ? Buffer.from(`${order} ${last.rank} ${last.id}`).toString('base64url') : null,
    },
    counts: STATUSES.map((status) => ({
      status,
      count: items.filter((item) => item.statuses.includes(status)).length,
    })),
  };
}
