import { digestOf } from '../records/digest.js';
import type { TagKind, TagRecord } from '../records/records.js';
import { groupBy } from '../runtime/collections.js';
import type { Write } from '../store/database.js';
import { compareEditions, type Edition } from '../store/editions.js';
import { addFullList, readFullLists } from '../store/full-lists.js';
import { PRINTING_PARTS } from '../store/printings.js';
import { deleteTags, readTagDigests, saveTags } from '../store/tags.js';
import type { ImportReport } from './report.js';

interface StoredTags {
  /** The digests of those that this import has not met, by id. */
  readonly unseen: Map<string, string>;
  readonly last: Edition | undefined;
  /** Of the sync's file that lists them all. */
  listed?: Edition;
}

/** Writes one import's tags. A file that is older than the last sync's changes none. */
export class TagWriter {
  private readonly byKind = new Map<TagKind, StoredTags>();

  constructor(
    private readonly write: Write,
    private readonly counts: ImportReport['tags'],
  ) {}

  async add(all: readonly TagRecord[], edition: Edition, listsAll: boolean): Promise<void> {
    const { tx, changes } = this.write;
    for (const [kind, tags] of groupBy(all, ({ kind }) => kind) as Map<TagKind, TagRecord[]>) {
      const stored = this.byKind.get(kind) ?? {
        unseen: await readTagDigests(tx, kind),
        last: (await readFullLists(tx, kind))[0],
      };
      this.byKind.set(kind, stored);
      const isNewer = !stored.last || compareEditions(edition, stored.last) > 0;
      if (isNewer && listsAll) stored.listed = edition;
      const rows = [];
      for (const tag of new Map(tags.map((each) => [each.id, each])).values()) {
        const digest = digestOf(JSON.stringify(tag));
        const old = stored.unseen.get(tag.id);
        stored.unseen.delete(tag.id);
        const outcome = !isNewer || old === digest ? 'unchanged' : old ? 'changed' : 'added';
        this.counts[outcome] += 1;
        if (outcome !== 'unchanged') rows.push({ tag, digest });
      }
      if ((await saveTags(tx, rows)) > 0) changes.note('printings', PRINTING_PARTS.tags);
    }
  }

  async finish(): Promise<void> {
    const { tx, changes } = this.write;
    for (const [kind, { unseen, listed }] of this.byKind) {
      if (!listed) continue;
      await addFullList(tx, kind, listed);
      await deleteTags(tx, kind, [...unseen.keys()]);
      this.counts.removed += unseen.size;
      if (unseen.size > 0) changes.note('printings', PRINTING_PARTS.tags);
    }
  }
}
