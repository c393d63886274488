import { NOTES, SHEET } from '../../localization/editing/origins.js';
import { nextVersion } from '../../localization/editing/translation.js';
import { groupBy } from '../../runtime/collections.js';
import type { Queries, Write } from '../../store/database.js';
import { readReviews, type StoredReview } from '../../store/reviews.js';
import { setRetired } from '../../store/sheets.js';
import { readVersions, SHARED, type TranslationVersion } from '../../store/translations.js';

/** For a version that shows a linked paragraph's correction: the paragraph's own passage, where it was made. */
export const correctedPassage = ({ source }: TranslationVersion): string | undefined =>
  (source as { correctionOf?: string } | null)?.correctionOf;

/** One passage's versions in one locale, as they bear on what sheets publish. */
export class SheetHistory {
  /** Newest first. Without what notes give, which any sheet outranks, and what went with an undone link. */
  readonly versions: readonly TranslationVersion[];

  private constructor(
    readonly all: readonly TranslationVersion[],
    private readonly reviews: readonly StoredReview[],
  ) {
    this.versions = all.filter(
      (version) => version.origin !== NOTES && !(correctedPassage(version) && this.wasWithdrawn(version)),
    );
  }

  static async read(tx: Queries, passageIds: string[]): Promise<(passageId: string, locale: string) => SheetHistory> {
    const keyOf = ({ passageId, locale }: { passageId: string; locale: string }): string => `${passageId}/${locale}`;
    const versions = groupBy(await readVersions(tx, passageIds), keyOf);
    const reviews = groupBy(await readReviews(tx, passageIds), keyOf);
    return (passageId, locale) => {
      const key = keyOf({ passageId, locale });
      return new SheetHistory(versions.get(key) ?? [], reviews.get(key) ?? []);
    };
  }

  nextVersion(cardId: string): number {
    return nextVersion(this.all.filter((version) => version.cardId === cardId));
  }

  /** Retired with its paragraph's link, and not by a person. */
  wasWithdrawn({ retired, cardId, version }: TranslationVersion): boolean {
    const last = this.reviews.findLast((review) => review.cardId === cardId && review.version === version);
    return retired && last?.decision !== 'UNPUBLISHED';
  }

  /**
   * Where a sheet's text last stood for this card, unless a sheet has replaced it since. A paragraph that is linked
   * again goes back there, and so stays under the corrections that were made on top of it.
   */
  formerPlace(cardId: string, text: string): TranslationVersion | undefined {
    const bySheets = this.versions.filter((each) => each.origin === SHEET && [SHARED, cardId].includes(each.cardId));
    const [place] = bySheets
      .filter((each) => each.text === text)
      .sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime());
    const replaces = (each: TranslationVersion): boolean =>
      !each.retired && each.cardId === place?.cardId && each.version > place.version;
    return bySheets.some(replaces) ? undefined : place;
  }

  async restore(write: Write, version: TranslationVersion): Promise<void> {
    if (this.wasWithdrawn(version)) await setRetired(write, version, false);
  }
}
