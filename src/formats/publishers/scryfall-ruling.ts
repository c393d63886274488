import { z } from 'zod';
import type { Place } from '../../errors.js';
import { isEnglish, localeOfScryfall } from '../../text/locale.js';
import type { Batcher, RelayedRuling } from './batch.js';
import { date, id, isObject, optionalText, parseRow } from './row.js';

const scryfallRuling = z.object({
  oracle_id: id.nullish(),
  source: optionalText,
  published_at: date,
  comment: z.string(),
  // Another Unmorph's bulk file adds these.
  lang: optionalText,
  origin: optionalText,
  translations: z.unknown().optional(),
  translation_sources: z
    .record(z.string(), z.object({ kind: z.string(), title: optionalText, date: date.nullish() }))
    .nullish(),
});

export function addScryfallRuling(batcher: Batcher, row: unknown, place: Place): void {
  const ruling = parseRow(scryfallRuling, row, 'ruling', place);
  if (batcher.namesOnly) return;
  const { oracle_id: cardId, published_at: date } = ruling;
  const source = ruling.origin ?? ruling.source;
  const { rulings, rulingsListedFor, relayed } = batcher.records;
  const text = ruling.comment.trim();
  const isInEnglish = isEnglish(localeOfScryfall(ruling.lang || 'en') ?? 'und');
  if (cardId && text && isInEnglish && isObject(ruling.translations)) {
    const [translations, sources] = [byLocale(ruling.translations), sourcesOf(ruling)];
    relayed.push({ cardId, date, text, source: source ?? 'wotc', translations, sources });
  }

  // Only a publisher's ruling may speak for a card: any other would withdraw the publisher's own.
  if (!cardId) batcher.skip('no oracle id');
  else if (source === 'sheet') batcher.skip('paragraphs of another installation’s sheets');
  else if (!isInEnglish) batcher.skip('ruling not in English');
  else if (source === 'team') {
    if (!text || !isObject(ruling.translations)) batcher.skip('rulings of another installation’s team');
  } else {
    if (rulingsListedFor.at(-1) !== cardId) rulingsListedFor.push(cardId);
    const origin = source === 'wotc' || source === 'scryfall' ? source : null;
    if (text) rulings.push({ cardId, date, text, origin });
    else batcher.skip('blank ruling');
  }
}

function sourcesOf({ translation_sources: given }: z.infer<typeof scryfallRuling>): RelayedRuling['sources'] {
  if (!given) return undefined;
  const found: RelayedRuling['sources'] = {};
  for (const [code, { kind, title, date }] of Object.entries(given)) {
    const [locale, known] = [localeOfScryfall(code), kind.toUpperCase()];
    if (locale && (known === 'RELEASE_NOTES' || known === 'MACHINE'))
      found[locale] = { kind: known, title: title ?? null, date: date ?? null };
  }
  return found;
}

function byLocale(translations: Record<string, unknown>): Record<string, string> {
  const found: Record<string, string> = {};
  for (const [code, text] of Object.entries(translations)) {
    const locale = localeOfScryfall(code);
    if (locale && typeof text === 'string' && text.trim()) found[locale] = text.trim();
  }
  return found;
}
