// What no publisher and no fresh start could give back.
import type { Sheet } from '../records/records.js';
import type { Queries } from './queries.js';
import { countRows, readTables } from './tables.js';

/** Which of a table's rows people made. In a table that is not named here, all of them. $1 is the starter's texts. */
const MADE_BY_PEOPLE: Record<string, string> = {
  card: 'false',
  card_name: 'NOT printed',
  change: 'false',
  foreign_printing: 'false',
  full_list: 'false',
  failed_draft: 'false',
  installation: 'false',
  listing: 'false',
  note_match: 'false',
  note_name: 'false',
  paragraph_link: 'decided_by IS NOT NULL',
  passage: 'false',
  printed_text: 'false',
  printing: 'false',
  ruling: "origin = 'team'",
  rulings_edition: 'false',
  schedule: 'false',
  sheet: 'title <> ALL($1::text[])',
  sheet_paragraph: 'NOT current OR text <> ALL($1::text[])',
  source_file: 'false',
  tag: 'false',
  translation: "origin NOT IN ('sheet', 'rewording', 'mirror', 'notes') OR reviewer IS NOT NULL",
};

/** By table, for those that have any. */
export async function countPeoplesWork(tx: Queries, starter: readonly Sheet[]): Promise<Record<string, number>> {
  const texts = starter.flatMap(({ title, paragraphs }) => [title, ...paragraphs.map(({ text }) => text)]);
  const counts: Record<string, number> = {};
  for (const table of await readTables(tx)) {
    const where = MADE_BY_PEOPLE[table.name] ?? 'true';
    const count = await countRows(tx, table, where, ...(where.includes('$1') ? [texts] : []));
    if (count > 0) counts[table.name] = count;
  }
  return counts;
}
