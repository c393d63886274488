import type { Sheet } from '../../formats/records.js';
import type { Write } from '../../store/database.js';
import { type SheetKey, type StoredParagraph, saveLink, saveParagraphs, saveSheetTitle } from '../../store/sheets.js';
import { readVersions, SHARED, type TranslationVersion } from '../../store/translations.js';
import { passageId, rulingId } from '../../text/ids.js';
import { paragraphLanguage } from '../linking/language.js';
import { CardTexts, isTranslated } from './card-texts.js';
import type { Rewording } from './carry-over.js';
import { compareSheets } from './compare-sheets.js';
import { isPersonsWork, type WordingChange } from './publish.js';

export interface IncomingSheet extends SheetKey, Sheet {
  readonly file: string;
}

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

/** Someone's wording for this card that the sheet, before and after, knows nothing of. */
async function editedMeanwhile(
  { tx }: Write,
  old: StoredParagraph,
  passage: string,
  newText?: string,
): Promise<TranslationVersion | undefined> {
  const standing = (await readVersions(tx, [passage])).filter(
    ({ locale, retired, state }) => locale === old.locale && !retired && state !== 'REJECTED',
  );
  const head = standing.find(({ cardId }) => cardId === old.cardId) ?? standing.find(({ cardId }) => cardId === SHARED);
  return head && isPersonsWork(head) && head.text !== old.text && head.text !== newText ? head : undefined;
}

/** Stores a sheet in place of the last one for its card and locale. Linking and publishing come after. */
export async function replaceSheet(write: Write, sheet: IncomingSheet): Promise<SheetOutcome> {
  const { tx, changes } = write;
  const { cardId, locale } = sheet;
  const card = await CardTexts.read(tx, cardId);
  const stored = card.paragraphs.filter((paragraph) => paragraph.locale === locale);
  const incoming = paragraphsOf(sheet);
  const { predecessors, removed, replacements } = compareSheets(
    stored.filter(({ current }) => current),
    incoming,
  );
  const repeats = sheet.paragraphs.length - incoming.length;
  const outcome: SheetOutcome = {
    sheet,
    added: [],
    edited: [],
    unchanged: [],
    removed,
    conflicts: [],
    repeats,
    replacements,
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
    // The edit is of today's English, even if the link was made before a rewording.
    const english = isTranslated(old) ? card.standsFor(old.id) : undefined;
    const theirs = isTranslated(old) && (await editedMeanwhile(write, old, (english ?? old).passageId, paragraph.text));
    if (theirs) {
      outcome.conflicts.push({ paragraph: old, line: paragraph.line, theirs });
      return keep(old, paragraph.position);
    }
    outcome.edited.push(paragraph);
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
  for (const old of removed) {
    await save({ ...old, current: false });
    const passage = isTranslated(old) ? old.link?.passageId : undefined;
    const theirs = passage && (await editedMeanwhile(write, old, passage));
    if (theirs) outcome.conflicts.push({ paragraph: old, line: undefined, theirs });
    else republish(passage, old.text);
  }
  if (await saveSheetTitle(tx, sheet, sheet.title)) changes.note('cards');
  return outcome;
}
