import { InputError } from '../formats/input-error.js';
import { checkTranslation } from '../localization/checks/index.js';
import { isUntouchedExport, sheetParagraphs, withLineBreaks } from '../localization/exchange/export-sheet.js';
import { readGlossary } from '../localization/glossary/glossary.js';
import { CardTexts, isTranslated } from '../localization/sheets/card-texts.js';
import { SHEET } from '../localization/sheets/peoples-work.js';
import { publishWordings } from '../localization/sheets/publish.js';
import {
  type Conflict,
  type IncomingSheet,
  replaceSheet,
  type SheetOutcome,
  wordingsOf,
} from '../localization/sheets/replace-sheet.js';
import { readCards } from '../store/cards.js';
import type { Queries, Write } from '../store/database.js';
import type { StoredParagraph } from '../store/sheets.js';
import { readNames } from '../store/snapshot.js';
import { readSheetTitles } from '../store/workload.js';
import { countSkipped, type ImportReport } from './report.js';
import { type SheetFile, type SheetOptions, SheetOwners } from './sheet-owner.js';

function contentOf({ title, paragraphs }: SheetFile): string {
  return JSON.stringify([title, paragraphs.map(({ date, text }) => [date, text])]);
}

/** Undefined for our own export, come back as it left: storing it would make other cards' wording this sheet's. */
async function editsIn(tx: Queries, sheet: IncomingSheet): Promise<IncomingSheet | undefined> {
  const exported = await sheetParagraphs(tx, sheet);
  const [stored] = await readSheetTitles(tx, sheet.locale, sheet.cardId);
  const hasOldTitle = stored ? stored.title === sheet.title : await isCardsName(tx, sheet);
  return hasOldTitle && isUntouchedExport(sheet, exported) ? undefined : withLineBreaks(sheet, exported);
}

async function isCardsName(tx: Queries, { cardId, title }: IncomingSheet): Promise<boolean> {
  const [card] = await readCards(tx, [cardId]);
  const names = (await readNames(tx, [cardId])).get(cardId) ?? [];
  return card?.name === title || names.some(({ text }) => text === title);
}

/** Stores the sheets, and republishes the paragraphs that were linked already. */
export async function storeSheets(
  write: Write,
  files: readonly SheetFile[],
  options: SheetOptions & { author?: string | undefined },
  report: ImportReport,
): Promise<SheetOutcome[]> {
  if (files.length === 0) return [];
  const owners = await SheetOwners.read(write.tx);
  const sheets = new Map<string, IncomingSheet>();
  for (const file of files) {
    const sheet = { ...file, ...owners.ownerOf(file, options) };
    const key = `${sheet.cardId}/${sheet.locale}`;
    const rival = sheets.get(key);
    if (rival && contentOf(rival) !== contentOf(sheet)) {
      const problem = `${rival.file} is for the same card and language, and one sheet would replace the other`;
      throw new InputError(`${problem}. Import one of them.`, { file: sheet.file, line: sheet.titleLine });
    }
    sheets.set(key, sheet);
  }
  const outcomes: SheetOutcome[] = [];
  for (const sheet of sheets.values()) {
    const edited = await editsIn(write.tx, sheet);
    if (edited) outcomes.push(await replaceSheet(write, edited));
    else report.paragraphs.unchanged += sheet.paragraphs.length;
  }
  await publishWordings(
    write,
    outcomes.flatMap(({ wordings }) => wordings),
    options.author,
  );
  return outcomes;
}

/** The paragraphs that were stored, but whose readers get a person's text instead. */
async function overriddenParagraphs(tx: Queries, card: CardTexts, outcome: SheetOutcome): Promise<Conflict[]> {
  const stored = [...outcome.added, ...outcome.edited, ...outcome.unchanged].sort((a, b) => a.line - b.line);
  const wordings = await wordingsOf(tx, card, stored);
  const passages = new Set<string>();
  return stored.filter(isTranslated).flatMap((paragraph) => {
    const { id, line, text } = paragraph;
    // Only a passage's first wording in the sheet is its translation.
    const isFirst = passages.size < passages.add(card.passageOf(paragraph)).size;
    const wording = wordings.get(id);
    const served = wording?.served ?? (card.standsFor(id) ? undefined : text);
    const theirs = isFirst && served !== text && wording?.peoplesWork.find((each) => each.text !== text);
    return theirs ? { paragraph, line, theirs } : [];
  });
}

/** After linking, which tells a translated English paragraph from a removal and an addition. */
export async function reportSheet(tx: Queries, outcome: SheetOutcome, report: ImportReport): Promise<void> {
  const { sheet, edited } = outcome;
  const { file, locale } = sheet;
  const card = await CardTexts.read(tx, sheet.cardId);
  const glossary = await readGlossary(tx, locale);
  const overridden = await overriddenParagraphs(tx, card, outcome);
  const contested = new Set(overridden.map(({ paragraph }) => card.passageOf(paragraph)));
  const isApplied = (paragraph: StoredParagraph): boolean => !contested.has(card.passageOf(paragraph));
  const [added, removed] = [outcome.added.filter(isApplied), outcome.removed.filter(isApplied)];
  const vacated = new Set(removed.flatMap(({ id }) => card.standsFor(id)?.id ?? []));
  const rewritten = added.filter(({ id }) => vacated.delete(card.standsFor(id)?.id ?? '')).length;
  report.paragraphs.added += added.length - rewritten;
  report.paragraphs.removed += removed.length - rewritten;
  report.paragraphs.changed += edited.length + rewritten;
  report.paragraphs.unchanged += outcome.unchanged.filter(isApplied).length;
  countSkipped(report, 'repeated paragraphs', outcome.repeats);
  countSkipped(report, 'paragraphs that fail a check', outcome.refused.length);
  report.refused.push(...outcome.refused.map((notice) => ({ file, ...notice })));

  const others = outcome.conflicts.filter(({ paragraph }) => isApplied(paragraph));
  for (const { paragraph, line, theirs } of [...others, ...overridden]) {
    const subject = line === undefined ? `the removed paragraph of ${paragraph.date}` : 'this paragraph';
    const who = theirs.origin === SHEET ? `${theirs.reviewer} chose another text for` : `${theirs.author} edited`;
    const message = `${who} ${subject} in Unmorph meanwhile, and that text stays: ${theirs.text}`;
    report.conflicts.push({ file, line, message });
  }
  for (const { id, line, text } of [...added, ...edited].filter(isTranslated).sort((a, b) => a.line - b.line)) {
    const english = card.standsFor(id)?.text ?? null;
    if (english === null && card.hasPublisherRulings)
      report.warnings.push({
        file,
        line,
        message: 'No English ruling surely matches this paragraph, so it is served on this card alone.',
      });
    for (const { message } of checkTranslation({ english, text, locale, glossary }))
      report.warnings.push({ file, line, message });
  }
}
