import { CardTexts, isTranslated } from '../../localization/card-texts.js';
import type { Rewording } from '../../localization/carry-over.js';
import { sameSymbols } from '../../localization/checks/same-symbols.js';
import type { DatedText } from '../../localization/exchange/export-sheet.js';
import { groupBy } from '../../runtime/collections.js';
import type { Queries, Write } from '../../store/database.js';
import { type SheetKey, type StoredParagraph, saveLink, saveParagraphs, saveSheetTitle } from '../../store/sheets.js';
import { readVersions, type TranslationVersion } from '../../store/translations.js';
import { passageId, rulingId } from '../../text/ids.js';
import { paragraphLanguage } from '../linking/detect-english.js';
import { compareSheets, translatedInPlace } from './compare.js';
import type { SheetFile } from './owner.js';
import { CardWording } from './peoples-work.js';
import type { WordingChange } from './set-link.js';

export type IncomingSheet = SheetKey & SheetFile;

export interface IncomingParagraph extends StoredParagraph {
  readonly line: number;
}

export interface Conflict {
  readonly paragraph: StoredParagraph;
  /** Where its edit stands in the file; undefined if it was removed. */
  readonly line: number | undefined;
  readonly theirs: TranslationVersion;
}

export interface SheetOutcome {
  readonly sheet: IncomingSheet;
  readonly added: IncomingParagraph[];
  readonly edited: IncomingParagraph[];
  readonly unchanged: IncomingParagraph[];
  readonly removed: StoredParagraph[];
  readonly conflicts: Conflict[];
  /** Edits that fail a check. The paragraph stays as it was. */
  readonly refused: { line: number; message: string }[];
  /** Edits of paragraphs that another sheet changed while this one waited, with that sheet's text. */
  readonly overtaken: { line: number; text: string }[];
  /** Edits that put an earlier wording back, with the text that they replace. */
  readonly undone: { line: number; text: string }[];
  readonly repeats: number;
  readonly replacements: Map<string, string>;
  /** For `publishWordings`. */
  readonly wordings: WordingChange[];
  /** For `carryTranslationsOver`. */
  readonly rewordings: Rewording[];
}

function paragraphsOf({ cardId, locale, paragraphs }: IncomingSheet): IncomingParagraph[] {
  const distinct = new Map<string, IncomingParagraph>();
  for (const { date, text, line } of paragraphs) {
    const language = paragraphLanguage(text, locale);
    const passage = passageId(language, text);
    const id = rulingId(cardId, date, passage);
    const place = { position: distinct.size, line, current: true, replacedBy: null, link: null };
    if (!distinct.has(id)) distinct.set(id, { id, cardId, locale, date, passageId: passage, language, text, ...place });
  }
  return [...distinct.values()];
}

/** By paragraph id, for the translated ones: the versions of the passage that each is served from. */
export async function wordingsOf(
  tx: Queries,
  card: CardTexts,
  paragraphs: readonly StoredParagraph[],
): Promise<Map<string, CardWording>> {
  const translated = paragraphs.filter(isTranslated);
  const versions = await readVersions(
    tx,
    translated.map((each) => card.passageOf(each)),
  );
  const byPassage = groupBy(versions, ({ passageId }) => passageId);
  return new Map(translated.map((each) => [each.id, new CardWording(byPassage.get(card.passageOf(each)) ?? [], each)]));
}

/** Stores a sheet in place of the last one for its card and locale. Linking and publishing come after. */
export async function replaceSheet(
  write: Write,
  sheet: IncomingSheet,
  exported: readonly DatedText[],
): Promise<SheetOutcome> {
  const { tx, changes } = write;
  const { cardId, locale } = sheet;
  const card = await CardTexts.read(tx, cardId);
  const stored = card.paragraphs.filter((paragraph) => paragraph.locale === locale);
  const given = paragraphsOf(sheet);
  const last = stored.filter(({ current }) => current);
  const newer = last.filter(({ id }) => sheet.base && !sheet.base.includes(id));
  // What a waiting sheet left alone follows the sheets that were stored meanwhile.
  const isLeftBehind = (paragraph: IncomingParagraph): boolean =>
    !last.some(({ id }) => id === paragraph.id) &&
    (sheet.base?.includes(paragraph.id) || newer.some(({ id }) => card.standsFor(id)?.id === paragraph.id));
  const incoming = given.filter((paragraph) => !isLeftBehind(paragraph));
  const wordings = await wordingsOf(tx, card, last);
  const editedTexts = new Map([...wordings].flatMap(([id, { served }]) => (served ? [[id, served]] : [])));
  const { predecessors, removed, replacements } = compareSheets(last, incoming, editedTexts);
  const asExported = paragraphsOf({ ...sheet, paragraphs: exported.map((each) => ({ ...each, line: 0 })) });
  const repeats = sheet.paragraphs.length - given.length;
  const outcome: SheetOutcome = {
    sheet,
    added: [],
    edited: [],
    unchanged: [],
    removed: [],
    conflicts: [],
    refused: [],
    overtaken: [],
    undone: [],
    repeats,
    replacements: new Map([...translatedInPlace(asExported, given), ...replacements]),
    wordings: [],
    rewordings: [],
  };

  const save = async (...paragraphs: StoredParagraph[]): Promise<void> => {
    await saveParagraphs(tx, paragraphs);
    for (const { id } of paragraphs) changes.note('paragraph', id);
  };
  const keep = async (old: StoredParagraph, position: number): Promise<void> => {
    if (old.position !== position) await save({ ...old, position });
  };
  const republish = (passage: string | null | undefined, before: string | null): void => {
    if (passage) outcome.wordings.push({ passageId: passage, locale, cardId, before });
  };

  const edit = async (old: StoredParagraph, paragraph: IncomingParagraph): Promise<void> => {
    if (newer.includes(old)) {
      outcome.overtaken.push({ line: paragraph.line, text: old.text });
      return keep(old, paragraph.position);
    }
    // The edit is of today's English, even if the link was made before a rewording.
    const english = isTranslated(old) ? card.standsFor(old.id) : undefined;
    const theirs = wordings.get(old.id)?.overlookedBy(paragraph.text, old.text);
    if (theirs) {
      outcome.conflicts.push({ paragraph: old, line: paragraph.line, theirs });
      return keep(old, paragraph.position);
    }
    const [wasFaulty, fault] = [old, paragraph].map(
      (each) => sameSymbols({ ...each, english: english?.text ?? null })[0],
    );
    if (fault && !wasFaulty) {
      outcome.refused.push({ line: paragraph.line, message: fault.message });
      return keep(old, paragraph.position);
    }
    outcome.edited.push(paragraph);
    if (stored.some(({ id, replacedBy }) => id === paragraph.id && replacedBy))
      outcome.undone.push({ line: paragraph.line, text: old.text });
    await save(paragraph, ...(old.id === paragraph.id ? [] : [{ ...old, current: false, replacedBy: paragraph.id }]));
    if (old.link)
      await saveLink(tx, paragraph, {
        ...old.link,
        ...(english && { rulingId: english.id, passageId: english.passageId }),
      });
    republish(english?.passageId, old.text);
    if (card.looseEnglish.includes(old))
      outcome.rewordings.push({ cardId, from: old.passageId, to: paragraph.passageId });
  };

  for (const paragraph of incoming) {
    const old = predecessors.get(paragraph);
    if (!old) {
      outcome.added.push(paragraph);
      await save(paragraph);
      // A paragraph that comes back finds its link waiting.
      if (isTranslated(paragraph)) republish(stored.find(({ id }) => id === paragraph.id)?.link?.passageId, null);
    } else if (old.id === paragraph.id && old.text === paragraph.text) {
      outcome.unchanged.push(paragraph);
      await keep(old, paragraph.position);
    } else await edit(old, paragraph);
  }
  for (const old of removed.filter((each) => !newer.includes(each))) {
    const theirs = wordings.get(old.id)?.peoplesWork.find(({ text }) => text !== old.text);
    if (theirs) outcome.conflicts.push({ paragraph: old, line: undefined, theirs });
    // The correction of an unlinked paragraph would go with it.
    if (theirs && !card.standsFor(old.id)) continue;
    outcome.removed.push(old);
    await save({ ...old, current: false });
    if (!theirs && isTranslated(old)) republish(old.link?.passageId, old.text);
  }
  if (await saveSheetTitle(tx, sheet, sheet.title)) changes.note('names', sheet.cardId);
  return outcome;
}
