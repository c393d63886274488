import { isPersonsWork, isStanding, NOTES, SHEET } from '../../localization/editing/origins.js';
import { isPublic, nextVersion } from '../../localization/editing/translation.js';
import { groupBy } from '../../runtime/collections.js';
import type { Queries, Write } from '../../store/database.js';
import { readReviews, type StoredReview } from '../../store/reviews.js';
import { type StoredParagraph, setRetired } from '../../store/sheets.js';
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

  /** The last that sheets put there, published or not. */
  bySheets(cardId: string): TranslationVersion | undefined {
    return this.versions.find((each) => each.origin === SHEET && each.cardId === cardId);
  }

  /**
   * Puts a newly linked paragraph's text back where it stood before people worked on the passage, and so under their
   * work. Returns whether that settles what its card gets.
   */
  async putBack(write: Write, { cardId, text }: StoredParagraph, isConfirmed: boolean): Promise<boolean> {
    const byPeople = (card: string): TranslationVersion[] =>
      this.versions.filter((each) => each.cardId === card && isPersonsWork(each));
    const [shared, own] = [SHARED, cardId].map((card) => this.bySheets(card));
    const wasShared = byPeople(SHARED).length > 0 && shared?.text === text;
    if (wasShared) await this.restore(write, shared);
    const wasHere = this.versions.some((each) => each.origin === SHEET && each.text === text);
    if (byPeople(cardId).some((each) => wasHere || (isConfirmed && isStanding(each)))) {
      if (own?.text === text) await this.restore(write, own);
      return true;
    }
    return wasShared || (own?.text !== text && byPeople(SHARED).some((each) => each.text === text && isPublic(each)));
  }

  async restore(write: Write, version: TranslationVersion): Promise<void> {
    if (this.wasWithdrawn(version)) await setRetired(write, version, false);
  }
}
