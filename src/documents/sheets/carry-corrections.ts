// A paragraph can be corrected in Unmorph before it is linked. The corrections are versions on its own passage.

import { carryTranslationsOver, standingVersions } from '../../localization/carry-over.js';
import { isPersonsWork } from '../../localization/editing/origins.js';
import { currentOf, nextVersion, versionsOf } from '../../localization/editing/translation.js';
import type { Write } from '../../store/database.js';
import { addVersions, type NewVersion, publishedOf, readVersions, SHARED } from '../../store/translations.js';
import type { WordingChange } from './set-link.js';

/** Puts each newly linked paragraph's corrections on top of its text, wherever that was published. */
export async function carryCorrectionsOver(write: Write, changes: readonly WordingChange[]): Promise<void> {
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
    const versions = await readVersions(write.tx, [passageId]);
    const historyOf = (card: string): typeof versions => versionsOf({ passageId, locale, cardId: card }, versions);
    const isSharedWording = !currentOf(historyOf(cardId)) && currentOf(historyOf(SHARED))?.text === linked.text;
    const key = { passageId, locale, cardId: isSharedWording ? SHARED : cardId };
    const history = historyOf(key.cardId);
    // Two people's texts meet, and a reviewer chooses.
    const isContested = standingVersions(history).some((each) => isPersonsWork(each) && each.text !== linked.text);
    const carried = corrections
      .filter(({ text }) => text !== publishedOf(history)?.text && text !== currentOf(history)?.text)
      .map(
        ({ text, state, author, origin, reviewer }, index): NewVersion => ({
          ...key,
          version: nextVersion(history) + index,
          text,
          author,
          origin,
          ...(isContested ? { state: 'NEEDS_REVIEW' } : { state, reviewer }),
        }),
      );
    await addVersions(write, carried);
  }
}
