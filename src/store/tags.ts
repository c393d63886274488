import { pack } from '../records/packed.js';
import type { TagKind, TagRecord } from '../records/records.js';
import { chunks } from '../runtime/collections.js';
import { upsertRows } from './bulk-rows.js';
import type { Queries } from './queries.js';

export interface PackedTag {
  readonly kind: string;
  /** A `TagRecord`. */
  readonly packed: Uint8Array;
}

/** By id. */
export async function readTagDigests(tx: Queries, kind: TagKind): Promise<Map<string, string>> {
  const rows = await tx.tag.findMany({ where: { kind }, select: { id: true, digest: true } });
  return new Map(rows.map(({ id, digest }) => [id, digest]));
}

export function readPackedTags(tx: Queries): Promise<PackedTag[]> {
  return tx.tag.findMany({ select: { kind: true, packed: true } });
}

export function saveTags(tx: Queries, tags: readonly { tag: TagRecord; digest: string }[]): Promise<number> {
  function* rows(): Generator<Record<string, string>> {
    for (const { tag, digest } of tags)
      yield { kind: tag.kind, id: tag.id, digest, packed: pack(JSON.stringify(tag)).toString('base64') };
  }
  return upsertRows(tx, 'tag', ['kind', 'id'], rows(), { kind: 'text', id: 'text', digest: 'text', packed: 'bytea' });
}

export async function deleteTags(tx: Queries, kind: TagKind, ids: readonly string[]): Promise<void> {
  for (const some of chunks(ids, 2000)) await tx.tag.deleteMany({ where: { kind, id: { in: some } } });
}
