import { badInput } from '../../errors.js';
import { compareText } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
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

const countsOf = derived((items: readonly QueueItem[]): QueuePage['counts'] => {
  const counts = new Map<Status, number>(STATUSES.map((status) => [status, 0]));
  for (const { statuses } of items) for (const status of statuses) counts.set(status, (counts.get(status) ?? 0) + 1);
  return Array.from(counts, ([status, count]) => ({ status, count }));
});

/** A cursor is a position and not an offset, so the next page skips nothing when finished items leave the queue. */
export function pageOf(items: readonly QueueItem[], { statuses, order, first, after }: PageRequest): QueuePage {
  const wanted: readonly Status[] = statuses?.length ? statuses : OPEN_STATUSES;
  const start = after ? readCursor(after, order) : undefined;
  const isWanted = (status: Status): boolean => wanted.includes(status);
  const rankOf = RANKS[order];
  // The best so far, and one more to tell whether a next page follows: sorting a whole language would take longer.
  const best: (Position & { item: QueueItem })[] = [];
  let totalCount = 0;
  for (const item of items) {
    if (!item.statuses.some(isWanted)) continue;
    totalCount += 1;
    const rank = rankOf(item);
    const worst = best[first];
    if (worst && rank < worst.rank) continue;
    const position = { item, id: item.id, rank };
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
    counts: countsOf(items),
  };
}
