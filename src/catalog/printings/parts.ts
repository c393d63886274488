// What is held of printings comes in parts. Each is read when it is first needed, and again only once it has changed.
import { unpack } from '../../records/packed.js';
import type { TagKind, TagRecord } from '../../records/records.js';
import { derived } from '../../runtime/remember.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Database } from '../../store/database.js';
import { PRINTING_PARTS } from '../../store/printings.js';
import { readPackedTags } from '../../store/tags.js';
import { ForeignTable } from './foreign-table.js';
import { type PrintingTable, readPrintings, tabulate } from './printing-table.js';

type Lazy<Value> = () => Promise<Value>;

export interface Parts {
  readonly table: Lazy<PrintingTable>;
  readonly foreign: Lazy<ForeignTable>;
  /** Read together, and unpacked by kind. */
  readonly tags: Lazy<Record<TagKind, Lazy<TagRecord[]>>>;
}

/** Once for everyone. A failure is not remembered. */
export function lazy<Value>(make: () => Promise<Value>): Lazy<Value> {
  const madeBy = derived(make);
  return () => madeBy(make);
}

// A server reads them before it serves them, and so can wait for an import to end.
const PATIENT = { patient: true };

/** `relisted` is an earlier table that only lacks today's listings. */
function lazyTable(database: Database, relisted?: Lazy<PrintingTable>): Lazy<PrintingTable> {
  let earlier = relisted;
  return lazy(async () => {
    const unchanged = earlier && (await earlier());
    // Or each day's table would keep the last one alive.
    earlier = undefined;
    return tabulate(await database.snapshot((tx) => readPrintings(tx, unchanged), PATIENT));
  });
}

function lazyForeign(database: Database): Parts['foreign'] {
  return lazy(() => database.snapshot(ForeignTable.read, PATIENT));
}

function lazyTags(database: Database): Parts['tags'] {
  return lazy(async () => {
    const rows = await database.snapshot(readPackedTags, PATIENT);
    const ofKind = (wanted: TagKind): Lazy<TagRecord[]> =>
      lazy(async () => {
        const tags: TagRecord[] = [];
        await forEachInSlices(rows, ({ kind, packed }) => kind === wanted && tags.push(JSON.parse(unpack(packed))));
        return tags;
      });
    return { oracle: ofKind('oracle'), illustration: ofKind('illustration') };
  });
}

export function allParts(database: Database): Parts {
  return { table: lazyTable(database), foreign: lazyForeign(database), tags: lazyTags(database) };
}

/** `changed` are of `PRINTING_PARTS`. Returns `old` itself if none of it changed. */
export function partsAfter(changed: readonly string[], old: Parts, database: Database): Parts {
  const has = (part: keyof typeof PRINTING_PARTS): boolean => changed.includes(PRINTING_PARTS[part]);
  if (!(['own', 'listings', 'foreign', 'tags'] as const).some(has)) return old;
  return {
    table: has('own') ? lazyTable(database) : has('listings') ? lazyTable(database, old.table) : old.table,
    foreign: has('foreign') ? lazyForeign(database) : old.foreign,
    tags: has('tags') ? lazyTags(database) : old.tags,
  };
}
