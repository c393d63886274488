import type { TranslationKey } from '../store/change-log.js';
import type { Queries } from '../store/database.js';
import { type PublishedTranslation, translationPages } from '../store/snapshot.js';
import { SHARED } from '../store/translations.js';

/** By card; the shared wording is under the empty card id. */
type Wordings = ReadonlyMap<string, string>;

/** The translated texts that readers get. */
export class PublishedTranslations {
  /** By locale, then passage. */
  private constructor(private readonly texts: ReadonlyMap<string, ReadonlyMap<string, Wordings>>) {}

  static async read(tx: Queries): Promise<PublishedTranslations> {
    const texts = new Map<string, Map<string, Wordings>>();
    for await (const page of translationPages(tx))
      for (const row of page) {
        const passages = texts.get(row.locale) ?? new Map();
        texts.set(row.locale, passages);
        put(passages, row);
      }
    return new PublishedTranslations(texts);
  }

  get locales(): string[] {
    return [...this.texts].flatMap(([locale, passages]) => (passages.size > 0 ? locale : [])).sort();
  }

  /** The card's own wording, else the shared one. `locale` is a stored tag, with no fallback. */
  text(passageId: string, locale: string, cardId = SHARED): string | undefined {
    const wordings = this.texts.get(locale)?.get(passageId);
    return wordings && (wordings.get(cardId) ?? wordings.get(SHARED));
  }

  /** By passage. */
  inLocale(locale: string): ReadonlyMap<string, Wordings> {
    return this.texts.get(locale) ?? new Map();
  }

  /** A copy in which each changed text is as `published` has it, or gone. Locales with no change are shared. */
  with(changed: readonly TranslationKey[], published: readonly PublishedTranslation[]): PublishedTranslations {
    if (changed.length === 0) return this;
    const locales = new Set(changed.map(({ locale }) => locale));
    const copies = new Map([...locales].map((locale) => [locale, new Map(this.texts.get(locale))]));
    for (const row of [...changed, ...published]) {
      const passages = copies.get(row.locale);
      if (passages) put(passages, row);
    }
    return new PublishedTranslations(new Map([...this.texts, ...copies]));
  }
}

/** With no text, removes the wording. The passage's wordings are replaced, since an older catalog may hold them. */
function put(passages: Map<string, Wordings>, { passageId, cardId, text }: TranslationKey & { text?: string }): void {
  const wordings = new Map(passages.get(passageId));
  if (text === undefined) wordings.delete(cardId);
  else wordings.set(cardId, text);
  if (wordings.size > 0) passages.set(passageId, wordings);
  else passages.delete(passageId);
}
