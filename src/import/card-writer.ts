import type { NameRecord, PrintedTextRecord, PublisherBatch } from '../records/records.js';
import { addPrintedNames, savePrintedTexts } from '../store/cards.js';
import type { Write } from '../store/database.js';
import { compareEditions, type Edition } from '../store/editions.js';
import {
  fillPrintingGaps,
  type PrintingVersion,
  readPrintingVersions,
  redatePrintings,
  savePrintings,
} from '../store/printings.js';
import { CardAccounts } from './card-accounts.js';
import { digestOf } from './card-facts.js';
import type { ImportReport } from './report.js';
import { Tally } from './tally.js';

function isFirstSight(seen: Set<string>, key: string): boolean {
  return seen.size < seen.add(key).size;
}

/** Scryfall's own object has fields that one converted from MTGJSON lacks, so it stays whatever the dates. */
function outranks(given: PrintingVersion, stored: PrintingVersion): boolean {
  if (given.publisher !== stored.publisher) return given.publisher === 'scryfall';
  return compareEditions(given, stored) > 0;
}

/** Writes one import's cards, printings, names and printed texts, a batch at a time. */
export class CardWriter {
  private readonly accounts = new CardAccounts();
  private readonly seenNames = new Set<string>();
  private readonly newestPrintedTexts = new Map<string, string>();
  private readonly printedTexts: Tally;

  constructor(
    private readonly write: Write,
    private readonly report: ImportReport,
  ) {
    this.printedTexts = new Tally(report.printedTexts);
  }

  async add(batch: PublisherBatch, edition: Edition): Promise<void> {
    await this.accounts.add(batch.cards, edition);
    await this.addPrintings(batch, edition);
    await this.addNames(batch.names);
    await this.addPrintedTexts(batch.printedTexts, edition);
  }

  finish(): Promise<void> {
    return this.accounts.save(this.write, this.report.cards).then(() => undefined);
  }

  private async addPrintings({ printings, publisher }: PublisherBatch, edition: Edition): Promise<void> {
    if (printings.length === 0) return;
    const { tx, changes } = this.write;
    const given = new Map(
      printings
        .toReversed()
        .map((each) => [each.id, { ...each, ...edition, publisher, digest: digestOf(each.source) }]),
    );
    const stored = new Map((await readPrintingVersions(tx, [...given.keys()])).map((each) => [each.id, each]));
    const toSave = [];
    const toRedate = [];
    const outranked = [];
    for (const printing of given.values()) {
      const old = stored.get(printing.id);
      const wins = !old || outranks(printing, old);
      const outcome = !old ? 'added' : wins && old.digest !== printing.digest ? 'changed' : 'unchanged';
      this.report.printings[outcome] += 1;
      if (outcome !== 'unchanged') toSave.push(printing);
      else if (wins) toRedate.push(printing.id);
      else if (old?.digest !== printing.digest) outranked.push(printing);
    }
    await savePrintings(tx, toSave);
    await redatePrintings(tx, toRedate, edition);
    const completed = await fillPrintingGaps(tx, outranked);
    this.report.printings.changed += completed;
    this.report.printings.unchanged -= completed;
    if (toSave.length + completed > 0) changes.note('printings');
  }

  private async addNames(all: readonly NameRecord[]): Promise<void> {
    const names = all.filter(({ cardId, locale, text }) =>
      isFirstSight(this.seenNames, digestOf(`${cardId}/${locale}/${text}`)),
    );
    const added = await addPrintedNames(this.write.tx, names);
    this.report.names.added += added;
    this.report.names.unchanged += names.length - added;
    if (added > 0) this.write.changes.note('cards');
  }

  private async addPrintedTexts(all: readonly PrintedTextRecord[], { asOf }: Edition): Promise<void> {
    const newest = new Map<string, PrintedTextRecord>();
    for (const text of all) {
      const key = `${text.cardId}/${text.locale}`;
      const recency = `${text.releasedAt ?? '0'}/${asOf}`;
      if (recency <= (this.newestPrintedTexts.get(key) ?? '')) continue;
      this.newestPrintedTexts.set(key, recency);
      this.printedTexts.note(key, 'unchanged');
      newest.set(key, text);
    }
    for (const { cardId, locale, added } of await savePrintedTexts(this.write.tx, [...newest.values()], asOf)) {
      this.printedTexts.note(`${cardId}/${locale}`, added ? 'added' : 'changed');
      this.write.changes.note('printings');
    }
  }
}
