// A paragraph can be corrected in Unmorph before it is linked. The corrections are versions on its own passage, and
// stay there. The ruling that it is linked to shows them under the paragraph's id, and loses them with the link.

import { carryTranslationsOver, standingVersions } from '../../localization/carry-over.js';
import { isPersonsWork } from '../../localization/editing/origins.js';
import { currentOf, versionsOf } from '../../localization/editing/translation.js';
import type { Write } from '../../store/database.js';
import { readParagraphs, setRetired } from '../../store/sheets.js';
import { addVersions, publishedOf, readVersions, SHARED, sourceOf } from '../../store/translations.js';
import { correctedParagraph, SheetHistory } from './history.js';
import type { WordingChange } from './set-link.js';

export async function withdrawCorrections(write: Write, changes: readonly WordingChange[]): Promise<void> {
  for (const { passageId, locale, cardId, unlinked } of changes) {
    if (!unlinked) continue;
    // A sheet may have edited the paragraph since, which gave it another id.
    const former = (await readParagraphs(write.tx, [cardId])).filter(({ replacedBy }) => replacedBy !== null);
    const ids: (string | undefined)[] = [unlinked, ...former].map(({ id }) => id);
    for (const version of await readVersions(write.tx, [passageId]))
      if (version.locale === locale && !version.retired && ids.includes(correctedParagraph(version)))
        await setRetired(write, version, true);
  }
}

/** Puts each newly linked paragraph's corrections on top of its text, wherever that was published. */
export async function publishCorrections(write: Write, changes: readonly WordingChange[]): Promise<void> {
  const made = await readVersions(
    write.tx,
    changes.flatMap(({ linked }) => linked?.passageId ?? []),
  );
  for (const { passageId, locale, cardId, linked } of changes) {
    if (!linked || !made.some((version) => version.passageId === linked.passageId)) continue;
    await carryTranslationsOver(write, [{ cardId, from: linked.passageId, to: passageId, except: locale }]);
    const corrections = [SHARED, cardId].flatMap((card) =>
      standingVersions(versionsOf({ passageId: linked.passageId, locale, cardId: card }, made)),
    );
    const history = (await SheetHistory.read(write.tx, [passageId]))(passageId, locale);
    const historyOf = (card: string): typeof made => versionsOf({ passageId, locale, cardId: card }, history.versions);
    const isSharedWording = !currentOf(historyOf(cardId)) && currentOf(historyOf(SHARED))?.text === linked.text;
    const key = { passageId, locale, cardId: isSharedWording ? SHARED : cardId };
    const standing = historyOf(key.cardId);
    // Two people's texts meet, and a reviewer chooses.
    const isContested = standingVersions(standing).some((each) => isPersonsWork(each) && each.text !== linked.text);
    const shown = history.all.filter((each) => correctedParagraph(each) === linked.id);
    let version = history.nextVersion(key.cardId);
    for (const correction of corrections) {
      const { text, state, author, origin, reviewer, createdAt } = correction;
      const earlier = shown.find(
        (each) =>
          each.text === text &&
          each.createdAt >= createdAt &&
          (state !== 'APPROVED' || each.state === state || isContested),
      );
      if (earlier) await history.restore(write, earlier);
      else if (text !== publishedOf(standing)?.text && text !== currentOf(standing)?.text) {
        const source = { ...sourceOf(correction), paragraphId: linked.id };
        const review = isContested ? ({ state: 'NEEDS_REVIEW' } as const) : { state, reviewer };
        await addVersions(write, [{ ...key, version: version++, text, author, origin, source, ...review }]);
      }
    }
  }
}
