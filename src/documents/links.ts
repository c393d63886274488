// A person's word on which English ruling a sheet's paragraph translates.
import type { Catalog } from '../catalog/catalog.js';
import { badInput } from '../errors.js';
import { CardTexts, type English, isTranslated } from '../localization/card-texts.js';
import { sameSymbols } from '../localization/checks/same-symbols.js';
import { type Edit, knownCard } from '../localization/editing/edit.js';
import type { Queries } from '../store/database.js';
import type { StoredParagraph } from '../store/sheets.js';
import type { TranslationVersion } from '../store/translations.js';
import { storedLocale } from '../text/locale.js';
import { translationScore } from './linking/link.js';
import { publishWordings } from './sheets/publish.js';
import { setLink } from './sheets/set-link.js';

/** A paragraph with the rest of its card's texts. */
export interface PlacedParagraph {
  readonly paragraph: StoredParagraph;
  readonly card: CardTexts;
}

export interface LinkCandidate {
  readonly english: English;
  readonly score: number;
  /** The paragraph of the same sheet that already translates it. */
  readonly takenBy: StoredParagraph | undefined;
}

interface ParagraphInput {
  readonly cardId: string;
  readonly locale: string;
  readonly paragraphId: string;
}

export function paragraphsIn(card: CardTexts, locale: string): PlacedParagraph[] {
  return card.paragraphs
    .filter((each) => each.current && each.locale === locale)
    .map((paragraph) => ({ paragraph, card }));
}

/** What the card's readers get for a paragraph. */
export function currentText(catalog: Catalog, { paragraph }: PlacedParagraph): string {
  const ruling = isTranslated(paragraph) ? catalog.ruling(paragraph.id) : undefined;
  const served = ruling && catalog.localize(ruling, paragraph.locale);
  return served && !served.isFallback ? served.text : paragraph.text;
}

/** `versions` are those of the passage that the paragraph is served from. */
export const hasOwnWording = ({ paragraph }: PlacedParagraph, versions: readonly TranslationVersion[]): boolean =>
  versions.some(
    ({ cardId, locale, retired }) => cardId === paragraph.cardId && locale === paragraph.locale && !retired,
  );

/** Likeliest first. */
export function linkCandidates({ paragraph, card }: PlacedParagraph): LinkCandidate[] {
  if (!isTranslated(paragraph)) return [];
  const { id, locale, text, date } = paragraph;
  const others = card.paragraphs.filter(
    (each) => each.current && each.locale === locale && each.id !== id && isTranslated(each),
  );
  const offered = new Map([...card.looseEnglish, ...card.liveRulings].map((english) => [english.id, english]));
  return [...offered.values()]
    .map((english) => ({
      english,
      score: translationScore(english.text, text, locale),
      takenBy: others.find((other) => card.standsFor(other.id)?.id === english.id),
    }))
    .sort((a, b) => b.score - a.score || Number(b.english.date === date) - Number(a.english.date === date));
}

async function findParagraph(tx: Queries, cardId: string, input: ParagraphInput): Promise<PlacedParagraph> {
  const locale = storedLocale(input.locale);
  const found = paragraphsIn(await CardTexts.read(tx, cardId), locale).find(
    ({ paragraph }) => paragraph.id === input.paragraphId,
  );
  if (!found) throw badInput(`This card’s ${locale} sheet has no paragraph “${input.paragraphId.slice(0, 60)}”.`);
  if (!isTranslated(found.paragraph)) throw badInput('This paragraph is still English, so it translates nothing.');
  return found;
}

function chosenEnglish(placed: PlacedParagraph, rulingId: string): English {
  const id = placed.card.standsFor(rulingId)?.id;
  const chosen = linkCandidates(placed).find(({ english }) => english.id === id);
  if (!chosen) throw badInput(`This card has no English ruling “${rulingId.slice(0, 60)}”.`);
  if (chosen.takenBy) throw badInput(`Paragraph ${chosen.takenBy.id} already translates that ruling. Unlink it first.`);
  const [fault] = sameSymbols({ ...placed.paragraph, english: chosen.english.text });
  if (fault) throw badInput(fault.message);
  return chosen.english;
}

/** Links a paragraph and publishes it as that ruling's translation; with no ruling, undoes both for good. */
export async function decideLink(edit: Edit, input: ParagraphInput & { rulingId?: string }): Promise<PlacedParagraph> {
  const cardId = knownCard(edit.catalog, input.cardId).id;
  const placed = await findParagraph(edit.tx, cardId, input);
  const english = input.rulingId === undefined ? null : chosenEnglish(placed, input.rulingId);
  await publishWordings(edit, await setLink(edit, placed.paragraph, english, edit.author));
  return findParagraph(edit.tx, cardId, input);
}
