// A reworded ruling is linked afresh, and would get back the paragraph that a reviewer had turned down for it.
import type { Rewording } from '../../localization/carry-over.js';
import { groupBy } from '../../runtime/collections.js';
import type { Queries } from '../../store/database.js';
import { pairKey, readNotesVersions, readPairs, saveDecision } from '../../store/note-links.js';
import { readDocuments } from '../../store/notes.js';
import { keepReviews } from './publish.js';

/** Call it before the notes are linked anew. A yes does not follow, since it was given for another English. */
export async function carryRefusalsOver(tx: Queries, rewordings: readonly Rewording[]): Promise<void> {
  if (rewordings.length === 0) return;
  const heirs = groupBy(rewordings, ({ from }) => from);
  const passageId = [...new Set(rewordings.flatMap(({ from, to }) => [from, to]))];
  for (const locale of new Set((await readDocuments(tx, {})).map((document) => document.locale))) {
    const versions = await readNotesVersions(tx, locale, passageId);
    await keepReviews(tx, locale, versions);
    const { matches, decisions } = await readPairs(tx, locale, { passageId });
    // The new wording may be one that other cards have had all along, with links of its own.
    const known = new Set([...matches, ...decisions].map(pairKey));
    const translated = new Set(versions.map((version) => version.passageId));
    for (const decision of decisions)
      for (const { to } of heirs.get(decision.passageId) ?? []) {
        const carried = { ...decision, passageId: to };
        const isTurnedDown = decision.review !== null && decision.review !== 'APPROVED' && !translated.has(to);
        if ((decision.linked === false || isTurnedDown) && !known.has(pairKey(carried)))
          await saveDecision(tx, { ...carried, linked: decision.linked === false ? false : null });
      }
  }
}
