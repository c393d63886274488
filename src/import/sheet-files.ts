import { InputError } from '../formats/input-error.js';
import { checkTranslation } from '../localization/checks/index.js';
import { isUntouchedExport, sheetParagraphs, withLineBreaks } from '../localization/exchange/export-sheet.js';
import { readGlossary } from '../localization/glossary/glossary.js';
import { CardTexts, isTranslated } from '../localization/sheets/card-texts.js';
import { publishWordings } from '../localization/sheets/publish.js';
import { type IncomingSheet, replaceSheet, type SheetOutcome } from '../localization/sheets/replace-sheet.js';
import { readCards } from '../store/cards.js';
import type { Queries, Write } from '../store/database.js';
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
  options: SheetOptions,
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
  );
  return outcomes;
}

/** After linking, which tells a translated English paragraph from a removal and an addition. */
export async function reportSheet(tx: Queries, outcome: SheetOutcome, report: ImportReport): Promise<void> {
  const { sheet, added, edited, unchanged, removed } = outcome;
  const { file, locale } = sheet;
  const card = await CardTexts.read(tx, sheet.cardId);
  const glossary = await readGlossary(tx, locale);
  const vacated = new Set(removed.flatMap(({ id }) => card.standsFor(id)?.id ?? []));
  const rewritten = added.filter(({ id }) => vacated.delete(card.standsFor(id)?.id ?? '')).length;
  report.paragraphs.added += added.length - rewritten;
  report.paragraphs.removed += removed.length - rewritten;
  report.paragraphs.changed += edited.length + rewritten;
  report.paragraphs.unchanged += unchanged.length;
  countSkipped(report, 'repeated paragraphs', outcome.repeats);

  for (const { paragraph, line, theirs } of outcome.conflicts) {
    const subject = line === undefined ? `the removed paragraph of ${paragraph.date}` : 'this paragraph';
    const message = `${theirs.author} edited ${subject} in Unmorph meanwhile, and that text stays: ${theirs.text}`;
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
