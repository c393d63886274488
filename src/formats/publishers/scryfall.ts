import { badInput, type Place } from '../../errors.js';
import type { Batch, Batcher } from './batch.js';
import type { RowPrint } from './known-rows.js';
import { isObject, show } from './row.js';
import { addScryfallCard } from './scryfall-card.js';
import { addScryfallRuling } from './scryfall-ruling.js';
import { addScryfallTag } from './scryfall-tag.js';

/** Adds a card, a ruling, a tag, or an API reply that lists them. */
export function* addScryfallObject(batcher: Batcher, row: unknown, place: Place, line?: RowPrint): Generator<Batch> {
  const kind = isObject(row) ? (row.object ?? kindByFields(row)) : undefined;
  if (isObject(row) && kind === 'list' && Array.isArray(row.data)) {
    for (const item of row.data) yield* addScryfallObject(batcher, item, place);
    return;
  }
  if (kind === 'card') addScryfallCard(batcher, row, place, line);
  else if (kind === 'tag') addScryfallTag(batcher, row, place);
  else if (kind === 'ruling') addScryfallRuling(batcher, row, place);
  else throw badInput(`expected Scryfall's cards or rulings, or an MTGJSON v5 file, found ${describe(row)}.`, place);
  yield* batcher.advance(1);
}

/** Scripts that trim a bulk file often drop `object`. */
function kindByFields(row: Record<string, unknown>): string | undefined {
  if ('taggings' in row) return 'tag';
  if ('published_at' in row && 'comment' in row) return 'ruling';
  return 'name' in row && ('oracle_id' in row || 'card_faces' in row) ? 'card' : undefined;
}

function describe(row: unknown): string {
  if (!isObject(row) || typeof row.object !== 'string') return show(row);
  if (row.object === 'error') return `Scryfall's error reply ${show(row.details)}`;
  if (row.object === 'bulk_data') return 'the description of a bulk file. Import the file that it links to';
  return `a Scryfall ${show(row.object)} object`;
}
