import type { ForeignRecord, PublisherBatch } from '../../records/records.js';
import type { Write } from '../../store/database.js';
import { compareEditions, type Edition } from '../../store/editions.js';
import {
  type ForeignVersion,
  foreignVersionPages,
  retireForeignPrintings,
  saveForeignPrintings,
} from '../../store/foreign-printings.js';
import { addFullList, readFullLists } from '../../store/full-lists.js';
import { PRINTING_PARTS } from '../../store/printings.js';
import type { ImportReport } from '../report.js';
import { lineDigests, objectDigest, storedDigest } from '../row-digests.js';
import { type FullList, looksCutShort } from './full-list.js';

/** The printings in other languages, from `all_cards`. */
export async function openForeignList({ tx, changes }: Write, file: string, report: ImportReport): Promise<FullList> {
  const counts = report.foreignPrintings;
  const [last] = await readFullLists(tx, 'foreign');
  const stored: ForeignVersion[] = [];
  for await (const page of foreignVersionPages(tx)) stored.push(...page);
  const unseen = new Map(stored.map((old) => [old.id, old]));
  let listed: Edition | undefined;
  let kept = 0;

  async function add({ foreignPrintings, repeats }: PublisherBatch, edition: Edition): Promise<void> {
    const rowCount = foreignPrintings.length + repeats.length;
    if (rowCount === 0) return;
    if (last && compareEditions(edition, last) <= 0) {
      counts.unchanged += rowCount;
      return;
    }
    listed = edition;
    kept += rowCount;
    const returned: string[] = [];
    for (const { index } of repeats) {
      const { id, retiredAt } = stored[index] as ForeignVersion;
      unseen.delete(id);
      counts[retiredAt ? 'changed' : 'unchanged'] += 1;
      if (retiredAt) returned.push(id);
    }
    const rows = new Map<string, ForeignRecord & { digest: string }>();
    for (const record of foreignPrintings) {
      const row = { ...record, digest: storedDigest(record) };
      const old = unseen.get(row.id);
      unseen.delete(row.id);
      counts[!old ? 'added' : old.retiredAt || objectDigest(old) !== objectDigest(row) ? 'changed' : 'unchanged'] += 1;
      if (!old || old.retiredAt || old.digest !== row.digest) rows.set(row.id, row);
    }
    await saveForeignPrintings(tx, [...rows.values()]);
    await retireForeignPrintings(tx, returned, null);
    if (rows.size + returned.length > 0) changes.note('printings', PRINTING_PARTS.foreign);
  }

  async function finish(): Promise<void> {
    if (!listed) return;
    await addFullList(tx, 'foreign', listed);
    const dropped = [...unseen.values()].flatMap(({ id, retiredAt }) => (retiredAt ? [] : id));
    if (dropped.length === 0 || looksCutShort({ kept, dropped: dropped.length }, file, report)) return;
    report.retired.printings += await retireForeignPrintings(tx, dropped, listed.asOf);
    changes.note('printings', PRINTING_PARTS.foreign);
  }

  return { known: lineDigests(stored), add, finish };
}
