import { isTranslated } from '../../localization/card-texts.js';
import { append, groupBy } from '../../runtime/collections.js';
import type { StoredParagraph } from '../../store/sheets.js';
import { asMatchable } from '../linking/pairing.js';
import { matchEdits } from '../linking/rewording.js';

export interface SheetDifference<New> {
  /** From a paragraph of the new sheet to the old one that it repeats or edits. */
  readonly predecessors: Map<New, StoredParagraph>;
  readonly removed: StoredParagraph[];
  /** From a new translated paragraph's id to the id of the removed English one whose place it took. */
  readonly replacements: Map<string, string>;
}

/** The unpaired paragraphs, under the nearest paired one before them and their date. */
function gapsOf<T extends StoredParagraph>(
  sheet: readonly T[],
  anchorOf: (paragraph: T) => string | undefined,
): Map<string, T[]> {
  const gaps = new Map<string, T[]>();
  let anchor = '';
  for (const paragraph of sheet) {
    const paired = anchorOf(paragraph);
    if (paired) anchor = paired;
    else append(gaps, `${anchor}/${paragraph.date}`, paragraph);
  }
  return gaps;
}

/** Both sheets in their own order. `editedTexts` has, by id, what old paragraphs have become in Unmorph. */
export function compareSheets<New extends StoredParagraph>(
  before: readonly StoredParagraph[],
  after: readonly New[],
  editedTexts: ReadonlyMap<string, string>,
): SheetDifference<New> {
  const oldById = new Map(before.map((paragraph) => [paragraph.id, paragraph]));
  const newById = new Map(after.map((paragraph) => [paragraph.id, paragraph]));
  const predecessors = new Map<New, StoredParagraph>();
  const pair = (old: StoredParagraph | undefined, fresh: New | undefined): void => {
    if (old && fresh) predecessors.set(fresh, old);
  };
  for (const paragraph of after) pair(oldById.get(paragraph.id), paragraph);
  const pairEdits = (olds: readonly StoredParagraph[]): void => {
    const paired = new Set(Array.from(predecessors.values(), ({ id }) => id));
    for (const language of new Set(after.map((paragraph) => paragraph.language))) {
      const gone = olds.filter((each) => each.language === language && !paired.has(each.id));
      const come = after.filter((each) => each.language === language && !predecessors.has(each));
      for (const [oldId, newId] of matchEdits(gone.map(asMatchable), come.map(asMatchable)))
        pair(oldById.get(oldId), newById.get(newId));
    }
  };
  pairEdits(before.map((old) => ({ ...old, text: editedTexts.get(old.id) ?? old.text })));
  if (editedTexts.size > 0) pairEdits(before);
  const continued = new Set(predecessors.values());
  const removed = before.filter((paragraph) => !continued.has(paragraph));

  const replacements = new Map<string, string>();
  const zip = (olds: Map<string, StoredParagraph[]>, news: Map<string, New[]>, most: number): void => {
    for (const [key, fresh] of news) {
      const old = olds.get(key) ?? [];
      if (old.length !== fresh.length || old.length > most) continue;
      for (const [index, paragraph] of fresh.entries()) {
        const replaced = old[index];
        if (replaced && !isTranslated(replaced) && isTranslated(paragraph)) replacements.set(paragraph.id, replaced.id);
      }
    }
  };
  // A date's only new paragraph answers its only removed one, wherever it was put; otherwise the position tells.
  const added = after.filter((paragraph) => !predecessors.has(paragraph));
  zip(
    groupBy(removed, ({ date }) => date),
    groupBy(added, ({ date }) => date),
    1,
  );
  zip(
    gapsOf(before, (old) => (continued.has(old) ? old.id : undefined)),
    gapsOf(after, (fresh) => predecessors.get(fresh)?.id),
    Number.POSITIVE_INFINITY,
  );
  return { predecessors, removed, replacements };
}

/**
 * As `SheetDifference.replacements`, for a sheet that is an export with some English translated where it stood.
 * With no English left in its place, nothing shows that the order is the export's.
 */
export function translatedInPlace(
  exported: readonly StoredParagraph[],
  sheet: readonly StoredParagraph[],
): Map<string, string> {
  const replacements = new Map<string, string>();
  const isInPlace = (paragraph: StoredParagraph, at: number): boolean =>
    isTranslated(paragraph) ? paragraph.date === exported[at]?.date : paragraph.id === exported[at]?.id;
  if (sheet.length !== exported.length || sheet.every(isTranslated) || !sheet.every(isInPlace)) return replacements;
  for (const [at, paragraph] of sheet.entries()) {
    const old = exported[at];
    if (old && !isTranslated(old) && isTranslated(paragraph)) replacements.set(paragraph.id, old.id);
  }
  return replacements;
}
