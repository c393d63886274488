import { pack } from '../records/packed.js';
import type { ForeignRecord } from '../records/records.js';
import { updateRows, upsertRows } from './bulk-rows.js';
import { pages } from './pages.js';
import type { Queries } from './queries.js';

export interface ForeignVersion {
  readonly id: string;
  readonly digest: string;
  readonly retiredAt: string | null;
}

export interface ForeignRow extends Pick<ForeignRecord, 'id' | 'place' | 'locale' | 'externalIds'> {
  /** In base64. */
  readonly packed: string;
  readonly retiredAt: string | null;
}

export function foreignVersionPages(tx: Queries): AsyncGenerator<ForeignVersion[]> {
  return pages(tx, 'SELECT id, digest, retired_at AS "retiredAt" FROM foreign_printing');
}

export function foreignPages(tx: Queries): AsyncGenerator<ForeignRow[]> {
  return pages(
    tx,
    `SELECT id, place, locale, external_ids AS "externalIds", encode(packed, 'base64') AS packed,
       retired_at AS "retiredAt"
     FROM foreign_printing`,
  );
}

export function saveForeignPrintings(
  tx: Queries,
  printings: readonly (ForeignRecord & { digest: string })[],
): Promise<number> {
  function* rows(): Generator<Record<string, unknown>> {
    for (const { id, cardId, place, locale, externalIds, digest, source } of printings)
      yield { id, cardId, place, locale, externalIds, digest, packed: pack(source).toString('base64') };
  }
  return upsertRows(tx, 'foreign_printing', ['id'], rows(), {
    id: 'text',
    cardId: 'text',
    place: 'text',
    locale: 'text',
    externalIds: 'text[]',
    digest: 'text',
    packed: 'bytea',
    retiredAt: 'date',
  });
}

/** A null date brings them back. */
export function retireForeignPrintings(tx: Queries, ids: readonly string[], retiredAt: string | null): Promise<number> {
  const rows = ids.map((id) => ({ id, retiredAt }));
  return updateRows(tx, 'foreign_printing', ['id'], rows, { id: 'text', retiredAt: 'date' });
}
