import type { TranslationKey } from '../store/change-log.js';
import type { Queries } from '../store/database.js';
import { type PublishedTranslation, translationPages } from '../store/snapshot.js';
import { SHARED, sourceOf, TEAM_SOURCE, type TranslationSource } from '../store/translations.js';
import { standardSymbols } from '../text/symbols.js';

/** By card; the shared wording is under the empty card id. A Map would take more room than the text. */
type Wordings = Readonly<Record<string, string>>;

/** One locale's translations. */
class Published {
  /** By passage. */
  readonly texts: Map<string, Wordings>;
  /** By passage and card, joined, for the texts that are not the team's. */
  readonly sources: Map<string, TranslationSource>;
  /** A document gives hundreds of texts, which share one source. */
  private readonly distinctSources = new Map<string, TranslationSource>();

  constructor(copied?: Published) {
    this.texts = new Map(copied?.texts);
    this.sources = new Map(copied?.sources);
  }

  /** With no text, removes the wording. The passage's wordings are replaced, since an older catalog may hold them. */
  put({ passageId, cardId, text, source }: TranslationKey & Partial<PublishedTranslation>): void {
    const wordings = Object.entries(this.texts.get(passageId) ?? {}).filter(([id]) => id !== cardId);
    if (text !== undefined) wordings.push([cardId, standardSymbols(text)]);
    if (wordings.length > 0) this.texts.set(passageId, Object.fromEntries(wordings));
    else this.texts.delete(passageId);
    if (source) this.sources.set(passageId + cardId, this.shared(sourceOf({ source })));
    else this.sources.delete(passageId + cardId);
  }

  private shared({ kind, title, date, unreviewed }: TranslationSource): TranslationSource {
    const key = `${kind}/${date}/${unreviewed}/${title}`;
    const source = this.distinctSources.get(key) ?? { kind, title, date, ...(unreviewed && { unreviewed }) };
    this.distinctSources.set(key, source);
    return source;
  }
}

/** The translated texts that readers get. */
export class PublishedTranslations {
  private constructor(private readonly byLocale: ReadonlyMap<string, Published>) {}

  static async read(tx: Queries): Promise<PublishedTranslations> {
    const byLocale = new Map<string, Published>();
    for await (const page of translationPages(tx))
      for (const row of page) {
        const published = byLocale.get(row.locale) ?? new Published();
        byLocale.set(row.locale, published);
        published.put(row);
      }
    return new PublishedTranslations(byLocale);
  }

  get locales(): string[] {
    return [...this.byLocale].flatMap(([locale, { texts }]) => (texts.size > 0 ? locale : [])).sort();
  }

  /** The card's own wording, else the shared one. `locale` is a stored tag, with no fallback. */
  text(passageId: string, locale: string, cardId = SHARED): string | undefined {
    const wordings = this.byLocale.get(locale)?.texts.get(passageId);
    return wordings && (wordings[cardId] ?? wordings[SHARED]);
  }

  /** Where what `text` gives is from. */
  source(passageId: string, locale: string, cardId = SHARED): TranslationSource | undefined {
    const published = this.byLocale.get(locale);
    const wordings = published?.texts.get(passageId);
    const owner = wordings?.[cardId] === undefined ? SHARED : cardId;
    return wordings?.[owner] === undefined ? undefined : (published?.sources.get(passageId + owner) ?? TEAM_SOURCE);
  }

  /** By passage. */
  inLocale(locale: string): ReadonlyMap<string, Wordings> {
    return this.byLocale.get(locale)?.texts ?? new Map();
  }

  /** A copy in which each changed text is as `published` has it, or gone. Locales with no change are shared. */
  with(changed: readonly TranslationKey[], published: readonly PublishedTranslation[]): PublishedTranslations {
    if (changed.length === 0) return this;
    const locales = new Set(changed.map(({ locale }) => locale));
    const copies = new Map([...locales].map((locale) => [locale, new Published(this.byLocale.get(locale))]));
    for (const row of [...changed, ...published]) copies.get(row.locale)?.put(row);
    return new PublishedTranslations(new Map([...this.byLocale, ...copies]));
  }
}
