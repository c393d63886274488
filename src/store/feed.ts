// What the change log says about rulings between two of its numbers.
import { keysChangedSince, parseTranslationKey, type TranslationKey } from './change-log.js';
import type { Queries } from './queries.js';

export interface TouchedRuling {
  readonly id: string;
  readonly cardId: string;
  /** The log knew it, and its card, at the start. */
  readonly wasKnown: boolean;
}

/**
 * Rulings and sheets' paragraphs that were written, or whose card arrived. Who gets an unlinked paragraph
 * depends on its card's other rulings, so those count too.
 */
export function readTouchedRulings(tx: Queries, since: number, until: number): Promise<TouchedRuling[]> {
  return tx.$queryRaw`
    WITH logged AS MATERIALIZED (
      SELECT DISTINCT key FROM change
      WHERE number > ${since} AND number <= ${until} AND kind IN ('ruling', 'paragraph', 'card')),
    item AS NOT MATERIALIZED (SELECT id, card_id FROM ruling UNION ALL SELECT id, card_id FROM sheet_paragraph),
    written AS (SELECT id, card_id FROM item WHERE id IN (SELECT key FROM logged)),
    touched AS (
      SELECT * FROM written
      UNION SELECT id, card_id FROM item WHERE card_id IN (SELECT key FROM logged)
      UNION SELECT id, card_id FROM sheet_paragraph p
        WHERE card_id IN (SELECT card_id FROM written) AND replaced_by IS NULL AND NOT EXISTS (
          SELECT FROM paragraph_link l WHERE l.locale = p.locale AND l.paragraph_id = p.id AND l.ruling_id IS NOT NULL))
    SELECT id, card_id AS "cardId", earlier.key IS NOT NULL AND arrived.key IS NULL AS "wasKnown"
    FROM touched
    LEFT JOIN (SELECT DISTINCT key FROM change WHERE number <= ${since} AND kind IN ('ruling', 'paragraph')) earlier
      ON earlier.key = id
    LEFT JOIN logged arrived ON arrived.key = card_id`;
}

export async function readTouchedTranslations(tx: Queries, since: number, until: number): Promise<TranslationKey[]> {
  return (await keysChangedSince(tx, since, 'translation', until)).map(parseTranslationKey);
}
