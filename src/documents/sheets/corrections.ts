// A paragraph can be corrected in Unmorph before it is linked. The corrections are versions on its own passage, and
// stay there. Whenever a ruling's links change, all that it shows of them is taken off, and what the links of the
// moment call for is laid on again. So what readers get does not depend on the links that came and went before.

import { carryTranslationsOver, standingVersions } from '../../localization/carry-over.js';
import { isPersonsWork, isStanding, SHEET } from '../../localization/editing/origins.js';
import { versionsOf } from '../../localization/editing/translation.js';
import { compareText } from '../../runtime/collections.js';
import type { Write } from '../../store/database.js';
import { readParagraphs, type StoredParagraph, setRetired } from '../../store/sheets.js';
import {
  addVersions,
  publishedOf,
  readVersions,
  SHARED,
  sourceOf,
  type TranslationVersion,
} from '../../store/translations.js';
import { correctedPassage, SheetHistory } from './history.js';
import type { WordingChange } from './set-link.js';

/** The linked paragraphs of each passage and locale whose links these changes touch. */
function relinked(changes: readonly WordingChange[], paragraphs: readonly StoredParagraph[]): StoredParagraph[] {
  const keys = new Set(
    changes.flatMap((each) => (each.linked || each.unlinked ? `${each.passageId}/${each.locale}` : [])),
  );
  return paragraphs
    .filter(({ link, locale }) => keys.has(`${link?.passageId}/${locale}`))
    .sort((a, b) => compareText(a.id, b.id));
}

/** `paragraphs` are those that are now linked to the changed passages. */
export async function withdrawCorrections(
  write: Write,
  changes: readonly WordingChange[],
  paragraphs: readonly StoredParagraph[],
): Promise<void> {
  const versions = await readVersions(write.tx, [...new Set(changes.map(({ passageId }) => passageId))]);
  const shown = versions.filter((version) => !version.retired && correctedPassage(version));
  if (shown.length === 0) return;
  const taken = new Set(relinked(changes, paragraphs).map(({ link, passageId }) => `${link?.passageId}/${passageId}`));
  for (const { passageId, cardId, locale, unlinked } of changes) {
    if (!unlinked) continue;
    // A sheet may have edited the paragraph since, which gave it another passage.
    const former = (await readParagraphs(write.tx, [cardId])).filter(
      (each) => each.replacedBy && each.locale === locale,
    );
    for (const paragraph of [unlinked, ...former]) taken.add(`${passageId}/${paragraph.passageId}`);
  }
  for (const version of shown)
    if (taken.has(`${version.passageId}/${correctedPassage(version)}`)) await setRetired(write, version, true);
}

async function showCorrection(
  write: Write,
  passageId: string,
  paragraph: StoredParagraph,
  correction: TranslationVersion,
): Promise<void> {
  const { locale } = paragraph;
  const { text, state, author, origin, reviewer, createdAt } = correction;
  const history = (await SheetHistory.read(write.tx, [passageId]))(passageId, locale);
  const isShared = correction.cardId === SHARED && history.bySheets(SHARED)?.text === paragraph.text;
  const key = { passageId, locale, cardId: isShared ? SHARED : paragraph.cardId };
  const versions = versionsOf(key, history.all);
  const rivals = versions.filter((each) => isStanding(each) && isPersonsWork(each) && !correctedPassage(each));
  const floor = versions.find((each) => each.origin === SHEET && !each.retired)?.version ?? 0;
  const earlier = versions.find(
    (each) =>
      correctedPassage(each) === paragraph.passageId &&
      each.text === text &&
      each.version > floor &&
      each.createdAt >= createdAt,
  );
  const wasApprovedSince = state === 'APPROVED' && earlier?.state === 'NEEDS_REVIEW' && rivals.length === 0;
  // It goes back where it stood, under whatever was made on top of it.
  if (earlier && !wasApprovedSince) return history.restore(write, earlier);
  if (text === publishedOf(versions)?.text || rivals.some((each) => each.createdAt > createdAt)) return;
  const source = { ...sourceOf(correction), correctionOf: paragraph.passageId };
  // Where two people's texts meet, a reviewer chooses.
  const review = rivals.length > 0 ? ({ state: 'NEEDS_REVIEW' } as const) : { state, reviewer };
  await addVersions(write, [
    { ...key, version: history.nextVersion(key.cardId), text, author, origin, source, ...review },
  ]);
}

/** Puts each paragraph's corrections on top of its text, wherever that is published. */
export async function publishCorrections(
  write: Write,
  changes: readonly WordingChange[],
  paragraphs: readonly StoredParagraph[],
): Promise<void> {
  const linked = relinked(changes, paragraphs);
  const made = await readVersions(write.tx, [...new Set(linked.map(({ passageId }) => passageId))]);
  for (const { passageId, locale, cardId, linked } of changes)
    if (linked && made.some((version) => version.passageId === linked.passageId))
      await carryTranslationsOver(write, [{ cardId, from: linked.passageId, to: passageId, except: locale }]);
  for (const paragraph of linked) {
    const { passageId, locale, link } = paragraph;
    const [shared = [], own = []] = [SHARED, paragraph.cardId].map((cardId) =>
      standingVersions(versionsOf({ passageId, locale, cardId }, made)),
    );
    for (const correction of publishedOf(own) ? own : [...shared, ...own])
      if (link?.passageId) await showCorrection(write, link.passageId, paragraph, correction);
  }
}
