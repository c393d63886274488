import { badInput } from '../../errors.js';

const MAX_PAGE_SIZE = 1000;

export interface Page<T> {
  readonly nodes: T[];
  readonly totalCount: number;
  readonly pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export function checkPageSize(first: number): void {
  if (first < 0 || first > MAX_PAGE_SIZE) throw badInput(`first is ${first}, and may be from 0 to ${MAX_PAGE_SIZE}.`);
}

/** A cursor names its item as well as its place, so that an import between two pages shifts nothing. */
function placeAfter(items: readonly { id: string }[], cursor: string): number {
  const [, place, id] = /^(\d{1,9})\/(.+)$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (place === undefined) throw badInput('after is no cursor. Send an endCursor as it came.');
  if (items[Number(place)]?.id === id) return Number(place) + 1;
  // Where the item is gone, the next one has moved up into its place.
  return items.findIndex((item) => item.id === id) + 1 || Number(place);
}

export function pageOf<T extends { id: string }>(
  items: readonly T[],
  first: number,
  after: string | null | undefined,
): Page<T> {
  const start = after ? placeAfter(items, after) : 0;
  const nodes = items.slice(start, start + first);
  const last = nodes.at(-1);
  const endCursor = last ? Buffer.from(`${start + nodes.length - 1}/${last.id}`).toString('base64url') : null;
  return { nodes, totalCount: items.length, pageInfo: { hasNextPage: start + first < items.length, endCursor } };
}
