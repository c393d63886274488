import type { TranslationKey } from '../store/change-log.js';
import type { Queries } from '../store/database.js';
import { type PublishedTranslation, translationPages } from '../store/snapshot.js';
import { SHARED } from '../store/translations.js';

/** The texts that readers get. Unlike cards and rulings, patched in place: a save must not rebuild anything. */
export class PublishedTranslations {
  /** By locale, then passage, then card. */
  private readonly texts = new Map<string, Map<string, Map<string, string>>>();

  static async read(tx: Queries): Promise<PublishedTranslations> {
    const translations = new PublishedTranslations();
    for await (const page of translationPages(tx)) translations.patch([], page);
    return translations;
  }

  get locales(): string[] {
    return [...this.texts].flatMap(([locale, passages]) => (passages.size > 0 ? locale : [])).sort();
  }

  /** The card's own wording, else the shared one. `locale` is a stored tag, with no fallback. */
  text(passageId: string, locale: string, cardId = SHARED): string | undefined {
    const wordings = this.texts.get(locale)?.get(passageId);
    return wordings && (wordings.get(cardId) ?? wordings.get(SHARED));
  }

  /** By passage, then card; the shared wording is under the empty card id. */
  inLocale(locale: string): ReadonlyMap<string, ReadonlyMap<string, string>> {
    return this.texts.get(locale) ?? new Map();
  }

  patch(changed: readonly TranslationKey[], published: readonly PublishedTranslation[]): void {
    for (const { passageId, locale, cardId } of changed) {
      const passages = this.texts.get(locale);
      passages?.get(passageId)?.delete(cardId);
      if (passages?.get(passageId)?.size === 0) passages.delete(passageId);
    }
    for (const { passageId, locale, cardId, text } of published) {
      const passages = this.texts.get(locale) ?? new Map<string, Map<string, string>>();
      passages.set(passageId, (passages.get(passageId) ?? new Map()).set(cardId, text));
      this.texts.set(locale, passages);
    }
  }
}
