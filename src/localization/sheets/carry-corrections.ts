// A paragraph can be corrected in Unmorph before it is linked. The corrections are versions on its own passage.
import type { Write } from '../../store/database.js';
import { addVersions, publishedOf, readVersions, SHARED } from '../../store/translations.js';
import { currentOf, nextVersion, versionsOf } from '../editing/translation.js';
import type { WordingChange } from './publish.js';

/** Puts each newly linked paragraph's corrections on top of its text, wherever that was published. */
export async function carryCorrectionsOver(write: Write, changes: readonly WordingChange[]): Promise<void> {
  const made = await readVersions(
    write.tx,
    changes.flatMap(({ linked }) => linked?.passageId ?? []),
  );
  if (made.length === 0) return;
  for (const { passageId, locale, cardId, linked } of changes) {
    if (!linked) continue;
    const corrections = versionsOf({ passageId: linked.passageId, locale, cardId: SHARED }, made);
    const standing = new Set([publishedOf(corrections), currentOf(corrections)].flatMap((version) => version ?? []));
    if (standing.size === 0) continue;
    const versions = await readVersions(write.tx, [passageId]);
    const historyOf = (card: string): typeof versions => versionsOf({ passageId, locale, cardId: card }, versions);
    const isSharedWording = !currentOf(historyOf(cardId)) && currentOf(historyOf(SHARED))?.text === linked.text;
    const key = { passageId, locale, cardId: isSharedWording ? SHARED : cardId };
    const history = historyOf(key.cardId);
    const carried = [...standing]
      .filter(({ state, text }) => state !== 'REJECTED' && text !== publishedOf(history)?.text)
      .map(({ text, state, author, origin, reviewer }, index) => ({
        ...key,
        version: nextVersion(history) + index,
        text,
        state,
        author,
        origin,
        reviewer,
      }));
    await addVersions(write, carried);
  }
}
