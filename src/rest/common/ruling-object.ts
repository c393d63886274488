import type { Catalog } from '../../catalog/catalog.js';
import { type LocalizedRuling, type Ruling, translationSourceOf } from '../../catalog/rulings.js';
import { derived } from '../../runtime/remember.js';
import type { TranslationSource } from '../../store/translations.js';
import { scryfallCode } from '../../text/locale.js';
import type { MirroredRuling, RulingObject } from './shapes.js';

/** Typed clients refuse any other source. A sheet holds Wizards' rulings; a team's own is a note, as Scryfall's are. */
const SOURCES = { wotc: 'wotc', sheet: 'wotc', scryfall: 'scryfall', team: 'scryfall' } as const;

type SourceObject = NonNullable<RulingObject['translation_source']>;

const KINDS = { TEAM: 'team', RELEASE_NOTES: 'release_notes', MACHINE: 'machine' } as const;

function sourceObject({ kind, title, date, unreviewed }: TranslationSource): SourceObject {
  return { kind: KINDS[kind], title: title ?? undefined, date: date ?? undefined, unreviewed };
}

export function rulingObject(localized: LocalizedRuling): RulingObject {
  const { ruling, text, locale } = localized;
  const translationSource = translationSourceOf(localized);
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
    translation_source: translationSource && sourceObject(translationSource),
  };
}

const translatedLocalesOf = derived(({ translations }: Catalog) => translations.locales);

/** A row of the bulk file and of the feed: the ruling in its own language, with all that readers get of it. */
export function mirroredRuling(ruling: Ruling, catalog: Catalog): MirroredRuling {
  const { passage, text, position, audience } = ruling;
  const translations: Record<string, string> = {};
  let sources: Record<string, SourceObject> | undefined;
  for (const locale of translatedLocalesOf(catalog)) {
    const source = catalog.translations.source(passage.id, locale, ruling.card.id);
    if (!source) continue;
    translations[locale] = catalog.localize(ruling, locale).text;
    if (source.kind !== 'TEAM') sources = { ...sources, [locale]: sourceObject(source) };
  }
  return {
    ...rulingObject({ ruling, text, locale: passage.language, isFallback: false }),
    passage_id: passage.id,
    position,
    translations,
    translation_sources: sources,
    only_for: audience ?? undefined,
  };
}
