import { type English, isTranslated } from '../../localization/card-texts.js';
import type { TranslationKey } from '../../store/change-log.js';
import type { Write } from '../../store/database.js';
import { type StoredParagraph, saveLink } from '../../store/sheets.js';

/** A card's sheet gained, changed or lost its wording of a passage. */
export interface WordingChange extends TranslationKey {
  readonly before: string | null;
  /** The paragraph that has just been linked, if that is the change. */
  readonly linked?: StoredParagraph;
  /** The paragraph that has just been unlinked, if that is the change. */
  readonly unlinked?: StoredParagraph;
  /** A person made the link, with both texts before them. */
  readonly isConfirmed?: boolean;
}

/** Links a paragraph, or with null unlinks it for good. Pass what it returns to `publishWordings`. */
export async function setLink(
  { tx, changes }: Write,
  paragraph: StoredParagraph,
  target: English | null,
  decidedBy: string | null,
): Promise<WordingChange[]> {
  const [from, to] = [paragraph.link?.passageId ?? null, target?.passageId ?? null];
  await saveLink(tx, paragraph, { rulingId: target?.id ?? null, passageId: to, decidedBy });
  changes.note('paragraph', paragraph.id);
  if (!isTranslated(paragraph) || !paragraph.current || from === to) return [];
  const { cardId, locale, text } = paragraph;
  const isConfirmed = decidedBy !== null;
  return [
    ...(from ? [{ passageId: from, locale, cardId, before: text, unlinked: paragraph }] : []),
    ...(to ? [{ passageId: to, locale, cardId, before: null, linked: paragraph, isConfirmed }] : []),
  ];
}
