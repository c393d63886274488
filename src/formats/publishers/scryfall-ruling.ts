import { z } from 'zod';
import { isEnglish, localeOfScryfall } from '../../text/locale.js';
import type { Place } from '../input-error.js';
import type { Batcher } from './batch.js';
import { date, id, optionalText, parseRow } from './row.js';

const scryfallRuling = z.object({
  oracle_id: id.nullish(),
  source: optionalText,
  published_at: date,
  comment: z.string(),
  lang: optionalText,
});

export function addScryfallRuling(batcher: Batcher, row: unknown, place: Place): void {
  const ruling = parseRow(scryfallRuling, row, 'ruling', place);
  if (batcher.namesOnly) return;
  const cardId = ruling.oracle_id;
  if (!cardId || !isEnglish(localeOfScryfall(ruling.lang || 'en') ?? 'und')) {
    batcher.skip(cardId ? 'ruling not in English' : 'no oracle id');
    return;
  }
  const { rulings, rulingsListedFor } = batcher.records;
  if (rulingsListedFor.at(-1) !== cardId) rulingsListedFor.push(cardId);
  const text = ruling.comment.trim();
  const origin = ruling.source === 'wotc' || ruling.source === 'scryfall' ? ruling.source : null;
  if (text) rulings.push({ cardId, date: ruling.published_at, text, origin });
  else batcher.skip('blank ruling');
}
