import { badInput } from '../../errors.js';
import { compareText } from '../../runtime/collections.js';
import { OPEN_STATUSES, type QueueItem, STATUSES, type Status } from './queue.js';

/** Higher comes first. */
const RANKS = {
  MOST_CARDS: (item: QueueItem): number => item.reach,
  NEWEST_RULING: (item: QueueItem): number => item.date,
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
  const counts = STATUSES.map((status) => ({ status, count: 0 }));
  // The best so far, and one more to tell whether a next page follows: sorting a whole language would take longer.
  const best: (Position & { item: QueueItem })[] = [];
  let totalCount = 0;
  for (const item of items) {
    for (const status of item.statuses) (counts[STATUSES.indexOf(status)] as { count: number }).count += 1;
    if (!item.statuses.some((status) => wanted.includes(status))) continue;
    totalCount += 1;
    const position = { item, id: item.id, rank: RANKS[order](item) };
    const worst = best[first];
    if ((start && compare(start, position) >= 0) || (worst && compare(worst, position) < 0)) continue;
    best.splice(best.findLastIndex((other) => compare(other, position) < 0) + 1, 0, position);
    if (worst) best.pop();
  }
  const page = best.slice(0, first);
  const last = page.at(-1);
  return {
    nodes: page.map(({ item }) => item),
    totalCount,
    pageInfo: {
      hasNextPage: best.length > first,
      endCursor: last ? Buffer.from(`${order} ${last.rank} ${last.id}`).toString('base64url') : null,
    },
    counts,
  };
}
