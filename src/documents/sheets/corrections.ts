// A paragraph can be corrected in Unmorph before it is linked. The corrections are versions on its own passage, and
// stay there. The ruling that it is linked to shows them for as long as the link holds.

import { carryTranslationsOver, standingVersions } from '../../localization/carry-over.js';
import { isPersonsWork } from '../../localization/editing/origins.js';
import { currentOf, versionsOf } from '../../localization/editing/translation.js';
import type { Write } from '../../store/database.js';
import { readParagraphs, readParagraphsLinkedTo, type StoredParagraph, setRetired } from '../../store/sheets.js';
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

export async function withdrawCorrections(write: Write, changes: readonly WordingChange[]): Promise<void> {
  const { tx } = write;
  for (const { passageId, locale, cardId, unlinked } of changes) {
    if (!unlinked) continue;
    // A sheet may have edited the paragraph since, which gave it another passage.
    const former = (await readParagraphs(tx, [cardId])).filter(({ replacedBy }) => replacedBy !== null);
    const gone = [unlinked, ...former].map((paragraph) => paragraph.passageId);
    // Another card's sheet may have the same paragraph, and with it the same corrections.
    const kept = (await readParagraphsLinkedTo(tx, [passageId])).map((paragraph) => paragraph.passageId);
    for (const version of await readVersions(tx, [passageId])) {
      const corrected = correctedPassage(version);
      if (!corrected || version.retired || version.locale !== locale || !gone.includes(corrected)) continue;
      if (version.cardId === cardId || (version.cardId === SHARED && !kept.includes(corrected)))
        await setRetired(write, version, true);
    }
  }
}

async function publishCorrection(
  write: Write,
  change: WordingChange,
  linked: StoredParagraph,
  correction: TranslationVersion,
): Promise<void> {
  const { passageId, locale, cardId } = change;
  const { text, state, author, origin, reviewer, createdAt } = correction;
  const history = (await SheetHistory.read(write.tx, [passageId]))(passageId, locale);
  const historyOf = (card: string): TranslationVersion[] =>
    versionsOf({ passageId, locale, cardId: card }, history.versions);
  const isOfParagraph = (version: TranslationVersion | undefined): boolean =>
    version !== undefined && (version.text === linked.text || correctedPassage(version) === linked.passageId);
  const hasOwn = currentOf(historyOf(cardId)) !== undefined;
  const isShared = correction.cardId === SHARED && !hasOwn && isOfParagraph(currentOf(historyOf(SHARED)));
  const key = { passageId, locale, cardId: isShared ? SHARED : cardId };
  const standing = historyOf(key.cardId);
  // Two people's texts meet, and a reviewer chooses.
  const isContested = standingVersions(standing).some((each) => isPersonsWork(each) && !isOfParagraph(each));
  const shown = history.all.filter(
    (each) => correctedPassage(each) === linked.passageId && each.text === text && each.createdAt >= createdAt,
  );
  // Linked before: it goes back where it stood, under whatever was made on top of it.
  const earlier =
    shown.find((each) => each.cardId === cardId) ??
    shown.find((each) => each.cardId === SHARED && !publishesOwn(historyOf(cardId), linked));
  const wasApprovedSince = state === 'APPROVED' && earlier?.state === 'NEEDS_REVIEW' && !isContested;
  if (earlier && !wasApprovedSince) return history.restore(write, earlier);
  if (text === publishedOf(standing)?.text || text === currentOf(standing)?.text) return;
  const source = { ...sourceOf(correction), correctionOf: linked.passageId };
  const review = isContested ? ({ state: 'NEEDS_REVIEW' } as const) : { state, reviewer };
  await addVersions(write, [
    { ...key, version: history.nextVersion(key.cardId), text, author, origin, source, ...review },
  ]);
}

const publishesOwn = (own: readonly TranslationVersion[], { text }: StoredParagraph): boolean =>
  publishedOf(own)?.text === text;

/** Puts each newly linked paragraph's corrections on top of its text, wherever that was published. */
export async function publishCorrections(write: Write, changes: readonly WordingChange[]): Promise<void> {
  const made = await readVersions(
    write.tx,
    changes.flatMap(({ linked }) => linked?.passageId ?? []),
  );
  for (const change of changes) {
    const { passageId, locale, cardId, linked } = change;
    if (!linked || !made.some((version) => version.passageId === linked.passageId)) continue;
    await carryTranslationsOver(write, [{ cardId, from: linked.passageId, to: passageId, except: locale }]);
    const [shared = [], own = []] = [SHARED, cardId].map((card) =>
      standingVersions(versionsOf({ passageId: linked.passageId, locale, cardId: card }, made)),
    );
    for (const correction of publishedOf(own) ? own : [...shared, ...own])
      await publishCorrection(write, change, linked, correction);
  }
}
