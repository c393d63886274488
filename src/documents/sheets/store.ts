import { badInput } from '../../errors.js';
import type { Notices } from '../../formats/notices.js';
import { checkText } from '../../localization/checks/index.js';
import {
  type DatedText,
  isUntouchedExport,
  sheetParagraphs,
  withLineBreaks,
} from '../../localization/exchange/export-sheet.js';
import { refuseForeignScript } from '../../localization/foreign-script.js';
import { readCards } from '../../store/cards.js';
import type { Queries, Write } from '../../store/database.js';
import { readNames } from '../../store/snapshot.js';
import { readSheetTitles } from '../../store/workload.js';
import { type SheetFile, type SheetOptions, SheetOwners } from './owner.js';
import { publishWordings } from './publish.js';
import { type IncomingSheet, replaceSheet, type SheetOutcome } from './replace.js';

/** The part of an import's report that sheets fill in. */
export interface SheetReport extends Notices {
  paragraphs: { added: number; changed: number; unchanged: number; removed: number };
}

export interface StoredSheet extends SheetOutcome {
  /** What the sheet that it replaced would have been exported as. Empty for a card's first sheet. */
  readonly exported: readonly DatedText[];
}

function contentOf({ title, paragraphs }: SheetFile): string {
  return JSON.stringify([title, paragraphs.map(({ date, text }) => [date, text])]);
}

/** A sheet replaces the last one whole, so one that is damaged must not be stored in part. */
function refuseDamaged(sheet: IncomingSheet): void {
  for (const { text, line } of sheet.paragraphs) {
    const [fault] = checkText({ text });
    if (fault) throw badInput(fault.message, { file: sheet.file, line });
  }
  refuseForeignScript(sheet.paragraphs, sheet);
}

/** Undefined for our own export, come back as it left: storing it would make other cards' wording this sheet's. */
async function storeSheet(write: Write, sheet: IncomingSheet): Promise<StoredSheet | undefined> {
  const { tx } = write;
  const exported = await sheetParagraphs(tx, sheet);
  const [last] = await readSheetTitles(tx, sheet.locale, sheet.cardId);
  const hasOldTitle = last ? last.title === sheet.title : await isCardsName(tx, sheet);
  if (hasOldTitle && isUntouchedExport(sheet, exported)) return undefined;
  return { ...(await replaceSheet(write, withLineBreaks(sheet, exported), exported)), exported: last ? exported : [] };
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
  report: SheetReport,
): Promise<StoredSheet[]> {
  if (files.length === 0) return [];
  const owners = await SheetOwners.read(write.tx);
  const sheets = new Map<string, IncomingSheet>();
  for (const file of files) {
    const sheet = { ...file, ...owners.ownerOf(file, options) };
    refuseDamaged(sheet);
    const titled = owners.otherCardTitled(sheet);
    if (titled) {
      const message = `The title is a name of another card, ${titled}. Check that the sheet is for this one.`;
      report.warnings.push({ file: sheet.file, line: sheet.titleLine, message });
    }
    const key = `${sheet.cardId}/${sheet.locale}`;
    const rival = sheets.get(key);
    if (rival && contentOf(rival) !== contentOf(sheet)) {
      const problem = `${rival.file} is for the same card and language, and one sheet would replace the other`;
      throw badInput(`${problem}. Import one of them.`, { file: sheet.file, line: sheet.titleLine });
    }
    sheets.set(key, sheet);
  }
  const outcomes: StoredSheet[] = [];
  for (const sheet of sheets.values()) {
    const stored = await storeSheet(write, sheet);
    if (stored) outcomes.push(stored);
    else report.paragraphs.unchanged += sheet.paragraphs.length;
  }
  await publishWordings(
    write,
    outcomes.flatMap(({ wordings }) => wordings),
    options.author,
  );
  return outcomes;
}
