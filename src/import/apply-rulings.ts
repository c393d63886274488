import { asMatchable } from '../documents/linking/pairing.js';
import { matchRewordings } from '../documents/linking/rewording.js';
import { countSkipped } from '../formats/notices.js';
import type { Rewording } from '../localization/carry-over.js';
import { chunks, groupBy } from '../runtime/collections.js';
import type { Write } from '../store/database.js';
import { compareEditions, type Edition } from '../store/editions.js';
import {
  ALL_CARDS,
  cardsWithPublishedRulings,
  readRulings,
  readRulingsEditions,
  type StoredRuling,
  saveRulings,
  saveRulingsEditions,
} from '../store/rulings.js';
import type { ImportReport } from './report.js';
import { OLDER_RULING, type RulingList, type RulingLists } from './ruling-lists.js';

const CARDS_PER_STEP = 500;

interface Revision {
  readonly rows: StoredRuling[];
  readonly rewordings: Rewording[];
}

function isNewer(edition: Edition, ...others: (Edition | undefined)[]): boolean {
  return others.every((other) => !other || compareEditions(edition, other) > 0);
}

/** Brings one card's stored rulings to its list. A team's own rulings are not the publisher's to withdraw. */
function revise(stored: readonly StoredRuling[], list: RulingList, counts: ImportReport['rulings']): Revision {
  const storedById = new Map(stored.map((ruling) => [ruling.id, ruling]));
  const rows: StoredRuling[] = [];
  const fresh: StoredRuling[] = [];
  for (const [position, listed] of [...list.rulings.values()].entries()) {
    const old = storedById.get(listed.id);
    const origin = listed.origin ?? (old?.origin === 'scryfall' ? 'scryfall' : 'wotc');
    const row = { ...listed, position, origin, withdrawn: false, replacedBy: null };
    const differs = !old || old.withdrawn || old.text !== row.text || old.origin !== origin;
    if (!old || old.withdrawn) fresh.push(row);
    else counts[differs ? 'changed' : 'unchanged'] += 1;
    if (differs || old.position !== position) rows.push(row);
  }

  const gone = stored.filter(({ id, withdrawn, origin }) => !withdrawn && origin !== 'team' && !list.rulings.has(id));
  const matches = gone.length > 0 ? matchRewordings(gone.map(asMatchable), fresh.map(asMatchable)) : new Map();
  const rewordings: Rewording[] = [];
  for (const old of gone) {
    const heir = fresh.find(({ id }) => id === matches.get(old.id));
    rows.push({ ...old, withdrawn: true, replacedBy: heir?.id ?? null });
    if (heir) rewordings.push({ cardId: old.cardId, from: old.passageId, to: heir.passageId });
  }
  counts.changed += rewordings.length;
  counts.added += fresh.length - rewordings.length;
  counts.withdrawn += gone.length - rewordings.length;
  return { rows, rewordings };
}

function countUnapplied(stored: readonly StoredRuling[], list: RulingList, report: ImportReport): void {
  const present = stored.filter(({ id, withdrawn }) => !withdrawn && list.rulings.has(id)).length;
  report.rulings.unchanged += present;
  countSkipped(report, OLDER_RULING, list.rulings.size - present);
}

/** Applies each list that is newer than what its card has. Returns the rewordings that this made. */
export async function applyRulings(
  { tx, changes }: Write,
  gathered: RulingLists,
  report: ImportReport,
): Promise<Rewording[]> {
  const lists = new Map<string, RulingList>(gathered.byCard);
  const lastForAll = (await readRulingsEditions(tx, [ALL_CARDS])).get(ALL_CARDS);
  const { forAllCards } = gathered;
  if (forAllCards && isNewer(forAllCards, lastForAll)) {
    for (const cardId of await cardsWithPublishedRulings(tx))
      if (!lists.has(cardId)) lists.set(cardId, { edition: forAllCards, rulings: new Map() });
    await saveRulingsEditions(tx, [{ cardId: ALL_CARDS, ...forAllCards }]);
  }

  const rewordings: Rewording[] = [];
  for (const step of chunks([...lists], CARDS_PER_STEP)) {
    const cardIds = step.map(([cardId]) => cardId);
    const editions = await readRulingsEditions(tx, cardIds);
    const stored = groupBy(await readRulings(tx, cardIds), ({ cardId }) => cardId);
    const rows: StoredRuling[] = [];
    const applied: (Edition & { cardId: string })[] = [];
    for (const [cardId, list] of step) {
      if (!isNewer(list.edition, editions.get(cardId), lastForAll)) {
        countUnapplied(stored.get(cardId) ?? [], list, report);
        continue;
      }
      const revision = revise(stored.get(cardId) ?? [], list, report.rulings);
      rows.push(...revision.rows);
      rewordings.push(...revision.rewordings);
      applied.push({ cardId, ...list.edition });
    }
    await saveRulings(tx, rows);
    await saveRulingsEditions(tx, applied);
    for (const { id } of rows) changes.note('ruling', id);
  }
  return rewordings;
}
