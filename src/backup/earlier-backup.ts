// A wrong setting opens another database, whose backup would replace the last good one.
import { badInput, hasCode } from '../errors.js';
import { readBackup, type TableHeading } from '../formats/backup.js';

/** These say nothing of what a database holds. */
const BOOKKEEPING = new Set(['change', 'schedule']);

/** By table. Undefined for a backup of the same change log, and for a file that is missing or no whole backup. */
async function rowsOfAnother(path: string, logId: string): Promise<Map<string, number> | undefined> {
  const counts = new Map<string, number>();
  let heading: TableHeading = { table: '', columns: [] };
  try {
    for await (const part of readBackup(path, path)) {
      if ('heading' in part) heading = part.heading;
      if (!('rows' in part) || BOOKKEEPING.has(heading.table)) continue;
      if (heading.table === 'installation' && part.rows[0]?.includes(logId)) return undefined;
      counts.set(heading.table, (counts.get(heading.table) ?? 0) + part.rows.length);
    }
    return counts;
  } catch (error) {
    if (hasCode(error, 'BAD_INPUT')) return undefined;
    throw error;
  }
}

export async function refuseToReplaceMore(
  { path, label }: { path: string; label: string },
  own: { logId: string; rows: Readonly<Record<string, number>>; isEmbedded: boolean },
): Promise<void> {
  const count = (rows = 0): string => rows.toLocaleString('en');
  const more = [...((await rowsOfAnother(path, own.logId)) ?? [])]
    .filter(([table, rows]) => rows > (own.rows[table] ?? rows))
    .map(([table, rows]) => `${table}: ${count(rows)} against ${count(own.rows[table])}`);
  if (more.length === 0) return;
  const which = own.isEmbedded ? 'DATABASE_URL is not set, so this is the embedded database' : 'Check DATABASE_URL';
  throw badInput(
    `this is a backup of another database, or from before a restore, and holds more (${more.slice(0, 3).join(', ')}), so it was left as it is. ${which}. If that is right, name another file or add --replace.`,
    { file: label },
  );
}
