import { passageId } from '../text/ids.js';
import type { Write } from './database.js';
import type { Queries } from './queries.js';
import { addPassages, type StoredRuling } from './rulings.js';

const NOTICE = 'This ruling was removed.';
const ERASED = { id: passageId('en', NOTICE), language: 'en', text: NOTICE };

/**
 * The rows stay, withdrawn and with a notice for their text, so that mirrors hear of it. Their passages go, with all
 * that was written about them, unless something else carries the same text. `usedElsewhere` has the passages that
 * are also a rule or a line of a card.
 */
export async function eraseRulings(
  { tx, changes }: Write,
  rulings: readonly StoredRuling[],
  usedElsewhere: ReadonlySet<string>,
): Promise<void> {
  await addPassages(tx, [ERASED]);
  await tx.ruling.updateMany({
    where: { id: { in: rulings.map(({ id }) => id) } },
    data: { passageId: ERASED.id, wording: null, withdrawn: true },
  });
  const unused = await tx.passage.findMany({
    where: { id: { in: rulings.map((each) => each.passageId) }, rulings: { none: {} }, paragraphs: { none: {} } },
  });
  const ids = unused.map(({ id }) => id);
  const where = { passageId: { in: ids.filter((id) => !usedElsewhere.has(id)) } };
  for (const key of await tx.translation.findMany({ where })) changes.noteTranslation(key);
  await tx.translation.deleteMany({ where });
  await tx.review.deleteMany({ where });
  await tx.comment.deleteMany({ where });
  await tx.passage.deleteMany({ where: { id: { in: ids } } });
  for (const { id } of rulings) changes.note('ruling', id);
  // A patched catalog would still find the passages by their ids.
  changes.note('cards');
}

export const isErased = (ruling: { passageId: string }): boolean => ruling.passageId === ERASED.id;

/** Makes room for a ruling that is written again after it was erased, and so has the same id. */
export async function forgetErased(tx: Queries, id: string): Promise<void> {
  await tx.ruling.deleteMany({ where: { id, passageId: ERASED.id } });
}
