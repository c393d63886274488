import { withGapsFilled } from '../records/printing-gaps.js';
import { NO_MARKET } from '../records/printing-parts.js';
import type { PrintingRecord, PublisherBatch } from '../records/records.js';
import { append, compareText } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import type { Write } from '../store/database.js';
import { compareEditions, type Edition } from '../store/editions.js';
import {
  type Listing,
  PRINTING_PARTS,
  type PrintingVersion,
  readPrintingVersions,
  readStoredPrintings,
  saveListings,
  savePrintings,
  type VersionedPrinting,
} from '../store/printings.js';
import type { Counts } from './report.js';
import { objectDigest, storedDigest } from './row-digests.js';

/** Tells Scryfall's whole object without parsing it: see `isPartial`. */
const WHOLE_MARK = '"uri":';

/** `other` gives what the printing lacks. `digest` stays that of the file's own object. */
function completed(printing: VersionedPrinting, other: PrintingRecord | undefined): VersionedPrinting | undefined {
  const source = other && withGapsFilled(printing.source, other.source);
  if (!other || !source) return undefined;
  return {
    ...printing,
    source,
    rarity: printing.rarity ?? other.rarity,
    releasedAt: printing.releasedAt ?? other.releasedAt,
  };
}

const byContent = (a: PrintingVersion, b: PrintingVersion): number =>
  compareText(objectDigest(a), objectDigest(b)) || compareText(a.market, b.market);

/** Writes one import's printings and their listings, a batch at a time. */
export class PrintingWriter {
  /** For each card that lost printings to other cards, those cards, once for each printing. */
  readonly movedTo = new Map<string, string[]>();

  constructor(
    private readonly write: Write,
    private readonly counts: Counts,
    private readonly importId: number,
  ) {}

  async add({ printings, publisher }: PublisherBatch, edition: Edition): Promise<void> {
    if (printings.length === 0) return;
    const given = new Map<string, VersionedPrinting>();
    await forEachInSlices(printings, (record) => {
      const printing = { ...record, ...edition, publisher, digest: storedDigest(record), retiredAt: null };
      const twin = given.get(record.id);
      if (!twin || byContent(printing, twin) > 0) given.set(record.id, printing);
    });
    const stored = new Map((await readPrintingVersions(this.write.tx, [...given.keys()])).map((old) => [old.id, old]));
    const toSave: VersionedPrinting[] = [];
    const toList: Listing[] = [];
    const outranked: VersionedPrinting[] = [];
    for (const printing of given.values()) {
      const old = stored.get(printing.id);
      if (!old) {
        this.counts.added += 1;
        toSave.push(printing);
        if (printing.market !== NO_MARKET) toList.push(printing);
      } else if (this.outranks(printing, old)) {
        this.counts[byContent(printing, old) !== 0 || old.retiredAt ? 'changed' : 'unchanged'] += 1;
        if (!old.digest.startsWith(printing.digest)) toSave.push(printing);
        if (printing.cardId !== old.cardId) append(this.movedTo, old.cardId, printing.cardId);
        toList.push(printing);
      } else {
        this.counts.unchanged += 1;
        if (objectDigest(old) !== objectDigest(printing)) outranked.push(printing);
      }
    }
    await this.replace(toSave, stored);
    await this.list(toList);
    await this.fillGaps(outranked);
  }

  /** For printings whose line a file repeats, but for its market. */
  async repeat(repeats: readonly { old: PrintingVersion; market: string }[], edition: Edition): Promise<void> {
    const toList = new Map<string, Listing>();
    for (const { old, market } of repeats) {
      const isNewer = compareEditions(edition, old) > 0;
      this.counts[isNewer && (market !== old.market || old.retiredAt) ? 'changed' : 'unchanged'] += 1;
      if (isNewer) toList.set(old.id, { id: old.id, market, retiredAt: null, ...edition });
    }
    await this.list([...toList.values()]);
  }

  async list(listings: readonly Listing[]): Promise<void> {
    if (listings.length === 0) return;
    await saveListings(this.write.tx, listings);
    this.write.changes.note('printings', PRINTING_PARTS.listings);
  }

  /** Scryfall's own object has fields that one converted from MTGJSON lacks, so it stays whatever the dates. */
  private outranks(given: PrintingVersion, stored: PrintingVersion): boolean {
    if (given.publisher !== stored.publisher) return given.publisher === 'scryfall';
    // Between two rows of one import the content decides, so that their order doesn't.
    return (compareEditions(given, stored) || (given.importId === this.importId ? byContent(given, stored) : 0)) > 0;
  }

  /** A partial object keeps what it lacks of the one that it replaces. */
  private async replace(printings: readonly VersionedPrinting[], stored: ReadonlyMap<string, unknown>): Promise<void> {
    const partialIds = printings.flatMap(({ id, source }) =>
      stored.has(id) && !source.includes(WHOLE_MARK) ? id : [],
    );
    const replaced = await this.readById(partialIds);
    const rows: VersionedPrinting[] = [];
    await forEachInSlices(printings, (each) => rows.push(completed(each, replaced.get(each.id)) ?? each));
    await this.save(rows);
  }

  /** Printings that the stored ones outrank only fill their gaps. */
  private async fillGaps(outranked: readonly VersionedPrinting[]): Promise<void> {
    const stored = await this.readById(outranked.map(({ id }) => id));
    const rows: VersionedPrinting[] = [];
    await forEachInSlices(outranked, (other) => {
      const printing = stored.get(other.id);
      const row = printing && !printing.source.includes(WHOLE_MARK) && completed(printing, other);
      if (row) rows.push(row);
    });
    await this.save(rows);
    this.counts.changed += rows.length;
    this.counts.unchanged -= rows.length;
  }

  private async readById(ids: readonly string[]): Promise<Map<string, VersionedPrinting>> {
    return new Map((await readStoredPrintings(this.write.tx, ids)).map((printing) => [printing.id, printing]));
  }

  private async save(printings: readonly VersionedPrinting[]): Promise<void> {
    if (printings.length === 0) return;
    await savePrintings(this.write.tx, printings);
    this.write.changes.note('printings', PRINTING_PARTS.own);
  }
}
