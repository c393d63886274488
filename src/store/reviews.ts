import type { Decision, Review } from '../generated/prisma/client.js';
import { chunks } from '../runtime/collections.js';
import type { TranslationKey } from './change-log.js';
import type { Write } from './database.js';
import { byKeys, type Queries } from './queries.js';

export type StoredReview = Review;

export interface VersionKey extends TranslationKey {
  readonly version: number;
}

export interface Verdict {
  readonly decision: Decision;
  readonly reviewer: string;
  readonly note: string | null;
}

/** Records one decision on these versions, and gives them the state that follows from it. */
export async function decide(write: Write, versions: readonly VersionKey[], verdict: Verdict): Promise<void> {
  const { tx, changes } = write;
  const { decision, reviewer, note } = verdict;
  for (const some of chunks(versions, 5000)) {
    const keys = some.map(({ passageId, locale, cardId, version }) => [passageId, locale, cardId, version]);
    await tx.$executeRaw`
      WITH decided AS (
        UPDATE translation t SET
          retired = ${decision === 'UNPUBLISHED'}::boolean,
          state = coalesce(nullif(${decision}::text, 'UNPUBLISHED')::translation_state, state),
          reviewer = ${reviewer}::text
        FROM json_array_elements(${JSON.stringify(keys)}::json) AS key
        WHERE (t.passage_id, t.locale, t.card_id, t.version) = (key->>0, key->>1, key->>2, (key->>3)::int)
        RETURNING t.passage_id, t.locale, t.card_id, t.version)
      INSERT INTO review (passage_id, locale, card_id, version, number, decision, reviewer, note, created_at)
      SELECT d.*,
        1 + (SELECT count(*) FROM review r
          WHERE (r.passage_id, r.locale, r.card_id, r.version) = (d.passage_id, d.locale, d.card_id, d.version)),
        ${decision}::text::decision, ${reviewer}::text, ${note}::text, clock_timestamp()
      FROM decided d`;
  }
  for (const version of versions) changes.noteTranslation(version);
}

/** Oldest first. */
export function readReviews(tx: Queries, passageIds: readonly string[]): Promise<StoredReview[]> {
  return byKeys(passageIds, (passageId) => tx.review.findMany({ where: { passageId }, orderBy: { number: 'asc' } }));
}

export function readApprovalsSince(tx: Queries, locale: string, version: number, gte: Date): Promise<StoredReview[]> {
  return tx.review.findMany({ where: { locale, version, decision: 'APPROVED', createdAt: { gte } } });
}

export function readRejections(tx: Queries, locale: string): Promise<StoredReview[]> {
  return tx.review.findMany({ where: { locale, decision: 'REJECTED' }, orderBy: { number: 'asc' } });
}
