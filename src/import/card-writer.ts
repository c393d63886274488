import type { CardFacts, NameRecord, PrintedTextRecord, PublisherBatch } from '../records/records.js';
import { addPrintedNames, readCards, type StoredCard, saveCards, savePrintedTexts } from '../store/cards.js';
import type { Write } from '../store/database.js';
import { compareEditions, type Edition } from '../store/editions.js';
import {
  fillPrintingGaps,
  type PrintingVersion,
  readPrintingVersions,
  redatePrintings,
  savePrintings,
} from '../store/printings.js';
import { digestOf, factsDigest, mergeFacts } from './card-facts.js';
import type { Counts, ImportReport } from './report.js';

/** Counts each thing once, however many rows speak of it: added outranks changed, and changed unchanged. */
class Tally {
  private readonly outcomes = new Map<string, keyof Counts>();

  constructor(private readonly counts: Counts) {}

  note(key: string, outcome: keyof Counts): void {
    const earlier = this.outcomes.get(key);
    if (earlier && (earlier !== 'unchanged' || outcome === 'unchanged')) return;
    if (earlier) this.counts[earlier] -= 1;
    this.counts[outcome] += 1;
    this.outcomes.set(key, outcome);
  }
}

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
  private readonly seenFacts = new Set<string>();
  private readonly seenNames = new Set<string>();
  private readonly newestPrintedTexts = new Map<string, string>();
  private readonly cards: Tally;
  private readonly printedTexts: Tally;

  constructor(
    private readonly write: Write,
    private readonly report: ImportReport,
  ) {
    this.cards = new Tally(report.cards);
    this.printedTexts = new Tally(report.printedTexts);
  }

  async add(batch: PublisherBatch, edition: Edition): Promise<void> {
    await this.addCards(batch.cards, edition);
    await this.addPrintings(batch, edition);
    await this.addNames(batch.names);
    await this.addPrintedTexts(batch.printedTexts, edition);
  }

  private async addCards(all: readonly CardFacts[], edition: Edition): Promise<void> {
    const stamp = `${edition.asOf}${edition.importId}`;
    const given = all.filter((card) => isFirstSight(this.seenFacts, factsDigest(card) + stamp));
    if (given.length === 0) return;
    const stored = new Map(
      (
        await readCards(
          this.write.tx,
          given.map(({ id }) => id),
        )
      ).map((card) => [card.id, card]),
    );
    const toSave = new Map<string, StoredCard>();
    for (const facts of given) {
      const old = toSave.get(facts.id) ?? stored.get(facts.id);
      const card = old ? mergeFacts(old, { ...facts, ...edition }) : { ...facts, ...edition };
      const outcome = !old ? 'added' : card === old || factsDigest(card) === factsDigest(old) ? 'unchanged' : 'changed';
      this.cards.note(card.id, outcome);
      if (outcome !== 'unchanged') this.write.changes.note('cards');
      if (!old) this.write.changes.note('card', card.id);
      if (!old || outcome === 'changed' || compareEditions(card, old) !== 0) toSave.set(card.id, card);
    }
    await saveCards(this.write.tx, [...toSave.values()]);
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
