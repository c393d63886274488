import { compareText } from '../../collections.js';
import type { Sheet } from '../../formats/records.js';
import type { Queries } from '../../store/database.js';
import type { SheetKey, StoredParagraph } from '../../store/sheets.js';
import { readPublishedTranslations } from '../../store/snapshot.js';
import { SHARED } from '../../store/translations.js';
import { foldPassage } from '../../text/passage-text.js';
import { CardTexts, isTranslated } from '../sheets/card-texts.js';

interface DatedText {
  readonly date: string;
  readonly text: string;
}

/** The team's paragraphs in their order, as readers get them today, then the card's other rulings, newest first. */
export async function sheetParagraphs(tx: Queries, { cardId, locale }: SheetKey): Promise<DatedText[]> {
  const card = await CardTexts.read(tx, cardId);
  const own = card.paragraphs.filter((paragraph) => paragraph.current && paragraph.locale === locale);
  const passageOf = ({ id, passageId }: StoredParagraph): string => card.standsFor(id)?.passageId ?? passageId;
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

/** All that a sheet keeps of a text: it has no line breaks, and its reader tidies spaces. */
export const asInSheet = (text: string): string =>
  text.normalize('NFC').replace(/[\s\u0085\u200b\u00ad\u200e\u200f]+/g, '');

/** Whether a sheet says just what an export of its card would. */
export function isUntouchedExport(sheet: Sheet, exported: readonly DatedText[]): boolean {
  const essence = (paragraphs: readonly DatedText[]): string =>
    paragraphs.map(({ date, text }) => date + asInSheet(text)).join('\n');
  return essence(sheet.paragraphs) === essence(exported);
}

/** Gives a paragraph back the line breaks that its export lost, so that their loss is not taken for an edit. */
export function withLineBreaks<S extends Sheet>(sheet: S, exported: readonly DatedText[]): S {
  const broken = exported.filter(({ text }) => text !== text.replace(/\s+/g, ' ').trim());
  const paragraphs = sheet.paragraphs.map((paragraph) => {
    const same = ({ text }: DatedText): boolean =>
      asInSheet(text) === asInSheet(paragraph.text) && foldPassage(text) === foldPassage(paragraph.text);
    return { ...paragraph, text: broken.find(same)?.text ?? paragraph.text };
  });
  return { ...sheet, paragraphs };
}
