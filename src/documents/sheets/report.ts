import { countSkipped, type Notice } from '../../formats/notices.js';
import { CardTexts, isTranslated } from '../../localization/card-texts.js';
import { checkTranslation } from '../../localization/checks/index.js';
import { SHEET } from '../../localization/editing/origins.js';
import { readGlossary } from '../../localization/glossary/glossary.js';
import type { Queries } from '../../store/database.js';
import type { StoredParagraph } from '../../store/sheets.js';
import { type Conflict, type IncomingParagraph, type SheetOutcome, wordingsOf } from './replace.js';
import type { SheetReport, StoredSheet } from './store.js';

function storedInOrder({ added, edited, unchanged }: SheetOutcome): IncomingParagraph[] {
  return [...added, ...edited, ...unchanged].sort((a, b) => a.line - b.line);
}

/** The paragraphs that were stored, but whose readers get a person's text instead. */
async function overriddenParagraphs(tx: Queries, card: CardTexts, outcome: SheetOutcome): Promise<Conflict[]> {
  const stored = storedInOrder(outcome);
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

interface Changes {
  /** The paragraphs that are new or edited. */
  readonly written: IncomingParagraph[];
  readonly removed: StoredParagraph[];
  readonly counts: SheetReport['paragraphs'];
}

/** What the sheet's author did. An export has more than the last sheet had, and giving that back is no change. */
function changesIn(card: CardTexts, sheet: StoredSheet, isApplied: (paragraph: StoredParagraph) => boolean): Changes {
  const isExported = ({ date, text }: StoredParagraph): boolean =>
    sheet.exported.some((each) => each.date === date && each.text === text);
  const arrived = sheet.added.filter(isApplied);
  const englishOf = ({ id }: StoredParagraph): string | undefined => card.standsFor(id)?.id;
  const heirs = new Set<StoredParagraph>();
  const removed = sheet.removed.filter(isApplied).filter((old) => {
    const heir = englishOf(old) && arrived.find((each) => !heirs.has(each) && englishOf(each) === englishOf(old));
    if (heir) heirs.add(heir);
    return !heir;
  });
  const written = [...arrived, ...sheet.edited].filter((each) => !isExported(each)).sort((a, b) => a.line - b.line);
  const added = written.filter((each) => arrived.includes(each) && !heirs.has(each)).length;
  const present = sheet.unchanged.filter(isApplied).length + arrived.length + sheet.edited.length;
  const counts = {
    added,
    changed: written.length - added,
    unchanged: present - written.length,
    removed: removed.length,
  };
  return { written, removed, counts };
}

/** Edits of a passage's second paragraph in the sheet, which no version holds: the first is the translation. */
function secondWordingsIn(card: CardTexts, outcome: SheetOutcome): [IncomingParagraph, number][] {
  const inOrder = storedInOrder(outcome).filter(isTranslated);
  return outcome.edited.flatMap((paragraph): [IncomingParagraph, number][] => {
    const first = inOrder.find((each) => card.passageOf(each) === card.passageOf(paragraph));
    return first && first.text !== paragraph.text ? [[paragraph, first.line]] : [];
  });
}

function conflictNotice({ paragraph, line, theirs }: Conflict): Omit<Notice, 'file'> {
  const subject = line === undefined ? `the removed paragraph of ${paragraph.date}` : 'this paragraph';
  const who = theirs.origin === SHEET ? `${theirs.reviewer} chose another text for` : `${theirs.author} edited`;
  return { line, message: `${who} ${subject} in Unmorph meanwhile, and that text stays: ${theirs.text}` };
}

/** After linking, which tells a translated English paragraph from a removal and an addition. */
export async function reportSheet(tx: Queries, outcome: StoredSheet, report: SheetReport): Promise<void> {
  const { file, locale, cardId } = outcome.sheet;
  const card = await CardTexts.read(tx, cardId);
  const glossary = await readGlossary(tx, locale);
  const overridden = await overriddenParagraphs(tx, card, outcome);
  const contested = new Set(overridden.map(({ paragraph }) => card.passageOf(paragraph)));
  const isApplied = (paragraph: StoredParagraph): boolean => !contested.has(card.passageOf(paragraph));
  const { written, removed, counts } = changesIn(card, outcome, isApplied);
  for (const kind of ['added', 'changed', 'unchanged', 'removed'] as const) report.paragraphs[kind] += counts[kind];
  countSkipped(report, 'repeated paragraphs', outcome.repeats);
  countSkipped(report, 'paragraphs that fail a check', outcome.refused.length);
  report.refused.push(...outcome.refused.map((notice) => ({ file, ...notice })));

  for (const conflict of [...outcome.conflicts.filter(({ paragraph }) => isApplied(paragraph)), ...overridden])
    report.conflicts.push({ file, ...conflictNotice(conflict) });
  for (const { line, text } of outcome.overtaken) {
    const message = `Another sheet changed this paragraph while this one waited, and that text stays: ${text}`;
    report.conflicts.push({ file, line, message });
  }

  const warn = (line: number | undefined, message: string): void => void report.warnings.push({ file, line, message });
  for (const { date, text } of removed.filter(isTranslated))
    warn(undefined, `The sheet no longer has this paragraph of ${date}: ${text}`);
  for (const { line, text } of outcome.undone)
    warn(line, `This puts an earlier wording back. If the sheet is an old copy, the newer was: ${text}`);
  for (const [{ line }, firstLine] of secondWordingsIn(card, outcome))
    warn(
      line,
      `Line ${firstLine} translates the same English, and this wording is served only until that translation changes. Edit both to keep it.`,
    );
  for (const { id, line, text } of written.filter(isTranslated)) {
    const english = card.standsFor(id)?.text ?? null;
    if (english === null && card.hasPublisherRulings)
      warn(
        line,
        'No English ruling surely matches this paragraph and its symbols, so it is served on this card alone.',
      );
    for (const { message } of checkTranslation({ english, text, locale, glossary })) warn(line, message);
  }
}
