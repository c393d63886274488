import { Batcher } from '../../formats/publishers/batch.js';
import { addScryfallCard } from '../../formats/publishers/scryfall-card.js';
import { isExtraLayout } from '../../records/layouts.js';
import { withMarket } from '../../records/printing-parts.js';
import type { PublisherBatch } from '../../records/records.js';
import { append, chunks, compareText, groupBy } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { type CardState, readCardStates, readCards, readCardsNamed, saveCardStates } from '../../store/cards.js';
import type { Write } from '../../store/database.js';
import { compareEditions, type Edition, OLDER_THAN_ANY_FILE } from '../../store/editions.js';
import { addFullList, readFullLists } from '../../store/full-lists.js';
import { type PrintingVersion, printingVersionPages, readStoredPrintings } from '../../store/printings.js';
import type { CardAccounts } from '../card-accounts.js';
import type { PrintingWriter } from '../printing-writer.js';
import type { ImportReport } from '../report.js';
import { lineDigests } from '../row-digests.js';
import { type FullList, looksCutShort } from './full-list.js';

const RANK = /"edhrec_rank":(\d+)/;
const PRINTINGS_PER_STEP = 1000;

interface Writers {
  readonly write: Write;
  readonly report: ImportReport;
  readonly accounts: CardAccounts;
  readonly printings: PrintingWriter;
}

/** Every card and printing, from `default_cards`. */
export class CardList implements FullList {
  /** From each card whose oracle id changed, to its new one. */
  readonly moves = new Map<string, string>();
  private edition: Edition | undefined;
  private readonly unseen: Map<string, PrintingVersion>;
  /** The cards of the rows that were read. */
  private readonly read = new Set<string>();
  /** By card, the printings whose lines were known. */
  private readonly repeated = new Map<string, string[]>();
  private readonly ranks = new Map<string, number>();
  private before = new Map<string, CardState>();

  private constructor(
    private readonly writers: Writers,
    private readonly file: string,
    private readonly stored: readonly PrintingVersion[],
    /** The newest first. */
    private readonly earlier: readonly Edition[],
  ) {
    this.unseen = new Map(stored.map((printing) => [printing.id, printing]));
  }

  static async open(writers: Writers, file: string): Promise<CardList> {
    const { tx } = writers.write;
    const stored: PrintingVersion[] = [];
    for await (const page of printingVersionPages(tx)) stored.push(...page);
    return new CardList(writers, file, stored, await readFullLists(tx, 'cards'));
  }

  get known(): string {
    return lineDigests(this.stored);
  }

  async add({ cards, printings, repeats }: PublisherBatch, edition: Edition): Promise<void> {
    // An empty download is a fault at the source, not the end of all cards.
    if (cards.length + repeats.length > 0) this.edition = edition;
    for (const { id } of cards) this.read.add(id);
    for (const { id } of printings) this.unseen.delete(id);
    const again = repeats.map(({ index, market }) => ({ old: this.stored[index] as PrintingVersion, market }));
    for (const { old, market } of again) {
      this.unseen.delete(old.id);
      append(this.repeated, old.cardId, old.id);
      const rank = RANK.exec(market)?.[1];
      if (rank) this.ranks.set(old.cardId, Math.min(Number(rank), this.ranks.get(old.cardId) ?? Infinity));
    }
    await this.writers.printings.repeat(again, edition);
  }

  /**
   * Call it before the cards are stored. A card whose printings are all as the last sync had them keeps its facts.
   * For any other, the printings that were not read have their say too.
   */
  async accountForRepeats(): Promise<void> {
    const { edition } = this;
    const { write, accounts, printings } = this.writers;
    if (!edition) return;
    this.before = await readCardStates(write.tx);
    const shrunk = new Set([...this.unseen.values()].flatMap(({ cardId, retiredAt }) => (retiredAt ? [] : cardId)));
    const toRead: string[] = [];
    for (const [id, printingIds] of this.repeated) {
      const state = this.before.get(id);
      const isAsListed = state && !state.retiredAt && state.importId === this.earlier[0]?.importId;
      if (isAsListed && !this.read.has(id) && !shrunk.has(id) && !printings.movedTo.has(id))
        accounts.repeat(state, this.ranks.get(id) ?? null, edition);
      else toRead.push(...printingIds);
    }
    for (const ids of chunks(toRead, PRINTINGS_PER_STEP)) {
      const batcher = new Batcher('scryfall', null, false);
      await forEachInSlices(await readStoredPrintings(write.tx, ids), ({ source, market }) =>
        addScryfallCard(batcher, JSON.parse(withMarket(source, market)), { file: this.file }),
      );
      await accounts.add(batcher.records.cards, edition);
    }
  }

  async finish(): Promise<void> {
    const { edition } = this;
    const { write, report, printings } = this.writers;
    if (!edition || this.earlier.some((other) => compareEditions(edition, other) <= 0)) return;
    await addFullList(write.tx, 'cards', edition);
    const syncs = new Set(this.earlier.map(({ importId }) => importId));
    const wasListed = ({ importId }: Edition): boolean => syncs.has(importId);
    const isMissing = (old: Edition & { retiredAt: string | null }): boolean =>
      !old.retiredAt && compareEditions(edition, old) > 0;
    const listed = new Set([...this.read, ...this.repeated.keys()]);
    const missingPrintings = [...this.unseen.values()].filter(isMissing);
    const missingCards = [...this.before.values()].filter((card) => !listed.has(card.id) && isMissing(card));
    const dropped = missingPrintings.filter(wasListed);
    const kept = Object.values(report.printings).reduce((sum, count) => sum + count);
    if (looksCutShort({ kept, dropped: dropped.length }, this.file, report)) return;

    // What only `import` brought is gone too, unless the source has too few cards to be speaking of it.
    const speaksForAll = listed.size > missingCards.filter((card) => !wasListed(card)).length;
    const gonePrintings = missingPrintings.filter((old) => wasListed(old) || (speaksForAll && old.locale === 'en'));
    const bereft = new Set([...dropped.map(({ cardId }) => cardId), ...printings.movedTo.keys()]);
    const goneCards = missingCards.filter(
      (card) => wasListed(card) || bereft.has(card.id) || (speaksForAll && card.asOf !== OLDER_THAN_ANY_FILE),
    );
    const retirement = { ...edition, retiredAt: edition.asOf };
    await printings.list(gonePrintings.map((old) => ({ ...old, ...retirement })));
    await this.findMoves(goneCards);
    const replacedBy = (id: string): string | null => this.moves.get(id) ?? null;
    await saveCardStates(write.tx, [
      ...goneCards.map((card) => ({ ...card, ...retirement, replacedBy: replacedBy(card.id) })),
      // An id from before an earlier move leads straight to the newest.
      ...[...this.before.values()].flatMap((card) =>
        card.replacedBy && this.moves.has(card.replacedBy) && !listed.has(card.id)
          ? { ...card, replacedBy: replacedBy(card.replacedBy) }
          : [],
      ),
    ]);
    if (goneCards.length > 0) write.changes.note('cards');
    report.retired.printings += gonePrintings.length;
    report.retired.cards += goneCards.length - this.moves.size;
    report.retired.movedCards += this.moves.size;
  }

  /** A card went where most of its printings did, or else to the one new card that has its name. */
  private async findMoves(gone: readonly CardState[]): Promise<void> {
    const { write, printings } = this.writers;
    const cards = await readCards(
      write.tx,
      gone.map(({ id }) => id),
    );
    const namesakes = await readCardsNamed(
      write.tx,
      cards.map(({ name }) => name),
    );
    const newcomers = groupBy(
      namesakes.filter(({ id }) => this.read.has(id) && this.before.get(id)?.retiredAt !== null),
      ({ name, layout }) => `${layout}/${name}`,
    );
    for (const { id, name, layout } of cards) {
      const [most] = [...groupBy(printings.movedTo.get(id) ?? [], (to) => to)].sort(
        ([aId, a], [bId, b]) => b.length - a.length || compareText(aId, bId),
      );
      const [only, another] = isExtraLayout(layout) ? [] : (newcomers.get(`${layout}/${name}`) ?? []);
      const heir = most?.[0] ?? (another ? undefined : only?.id);
      if (heir) this.moves.set(id, heir);
    }
  }
}
