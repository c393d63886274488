import { makeSheet } from '../../formats/sheet.js';
import type { Sheet } from '../../records/records.js';
import { compareText } from '../../runtime/collections.js';
import type { Queries } from '../../store/database.js';
import type { SheetKey, StoredParagraph } from '../../store/sheets.js';
import { readPublishedTranslations } from '../../store/snapshot.js';
import { SHARED } from '../../store/translations.js';
import { CardTexts, isTranslated } from '../card-texts.js';

export interface DatedText {
  readonly date: string;
  readonly text: string;
}

/** The team's paragraphs in their order, as readers get them today, then the card's other rulings, newest first. */
export async function sheetParagraphs(tx: Queries, { cardId, locale }: SheetKey): Promise<DatedText[]> {
  const card = await CardTexts.read(tx, cardId);
  const own = card.paragraphs.filter((paragraph) => paragraph.current && paragraph.locale === locale);
  const passageOf = (paragraph: StoredParagraph): string => card.passageOf(paragraph);
  const present = new Set(own.map(({ id }) => card.standsFor(id)?.id));
  const loose = card.hasPublisherRulings ? [] : card.looseEnglish;
  const served = [...card.liveRulings, ...card.liveRulingsIn(locale), ...loose];
  const others = [...new Map(served.map((each) => [each.id, each])).values()]
    .filter(({ id }) => !present.has(id))
    .sort((a, b) => compareText(b.date, a.date));

  const passageIds = [...own.map(passageOf), ...others.map(({ passageId }) => passageId)];
  const translations = (await readPublishedTranslations(tx, passageIds)).filter((each) => each.locale === locale);
  const published = (passageId: string): string | undefined =>
    [cardId, SHARED].flatMap((id) =>
      translations.filter((each) => each.passageId === passageId && each.cardId === id),
    )[0]?.text;

  const textOf = (paragraph: StoredParagraph): string => {
    const text = published(passageOf(paragraph)) ?? paragraph.text;
    // A sheet may word one passage in a second way under another date, and only its first wording is a translation.
    const first = own.find((each) => isTranslated(each) && passageOf(each) === passageOf(paragraph));
    return isTranslated(paragraph) && first?.text === text ? paragraph.text : text;
  };
  return [
    ...own.map((paragraph) => ({ date: paragraph.date, text: textOf(paragraph) })),
    ...others.map(({ date, passageId, text }) => ({ date, text: published(passageId) ?? text })),
  ];
}

/** All that a sheet keeps of these paragraphs: it has no line breaks, and tidies spaces. */
const asInSheet = (...paragraphs: DatedText[]): string => makeSheet({ title: '', paragraphs });

/** Whether a sheet says just what an export of its card would. */
export function isUntouchedExport(sheet: Sheet, exported: readonly DatedText[]): boolean {
  return asInSheet(...sheet.paragraphs) === asInSheet(...exported);
}

/** Gives paragraphs back the line breaks and spaces that their export lost, so that the loss is not taken for an edit. */
export function withLineBreaks<S extends Sheet>(sheet: S, exported: readonly DatedText[]): S {
  const originals = new Map(exported.map((paragraph) => [asInSheet(paragraph), paragraph.text]));
  const paragraphs = sheet.paragraphs.map((each) => ({ ...each, text: originals.get(asInSheet(each)) ?? each.text }));
  return { ...sheet, paragraphs };
}
