import type { Catalog } from '../../catalog/catalog.js';
import type { LocalizedRuling, Ruling } from '../../catalog/rulings.js';
import { derived } from '../../runtime/remember.js';
import { scryfallCode } from '../../text/locale.js';
import type { MirroredRuling, RulingObject } from './shapes.js';

/** Typed clients refuse any other source. A sheet holds Wizards' rulings; a team's own is a note, as Scryfall's are. */
const SOURCES = { wotc: 'wotc', sheet: 'wotc', scryfall: 'scryfall', team: 'scryfall' } as const;

export function rulingObject({ ruling, text, locale }: LocalizedRuling): RulingObject {
  const { source } = ruling;
  return {
    object: 'ruling',
    id: ruling.id,
    oracle_id: ruling.card.id,
    source: SOURCES[source],
    origin: source === 'sheet' || source === 'team' ? source : undefined,
    published_at: ruling.date,
    comment: text,
    lang: scryfallCode(locale),
  };
}

const translatedLocalesOf = derived(({ translations }: Catalog) => translations.locales);

/** A row of the bulk file and of the feed: the ruling in its own language, with all that readers get of it. */
export function mirroredRuling(ruling: Ruling, catalog: Catalog): MirroredRuling {
  const { passage, text, position, audience } = ruling;
  const translations: Record<string, string> = {};
  for (const locale of translatedLocalesOf(catalog))
    if (catalog.translations.text(passage.id, locale, ruling.card.id) !== undefined)
      translations[locale] = catalog.localize(ruling, locale).text;
  return {
    ...rulingObject({ ruling, text, locale: passage.language, isFallback: false }),
    passage_id: passage.id,
    position,
    translations,
    only_for: audience ?? undefined,
  };
}
