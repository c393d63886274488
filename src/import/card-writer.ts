import type { PrintedTextRecord, PublisherBatch } from '../records/records.js';
import { savePrintedTexts } from '../store/cards.js';
import type { Write } from '../store/database.js';
import type { Edition } from '../store/editions.js';
import { PRINTING_PARTS } from '../store/printings.js';
import { CardAccounts } from './card-accounts.js';
import { CardList } from './full-lists/card-list.js';
import { openForeignList } from './full-lists/foreign-list.js';
import type { FullList } from './full-lists/full-list.js';
import { NameWriter } from './name-writer.js';
import { PrintingWriter } from './printing-writer.js';
import type { ImportReport } from './report.js';
import { TagWriter } from './tag-writer.js';
import { Tally } from './tally.js';

/** What a sync's file has all of. */
export type Listed = 'cards' | 'foreign' | 'tags';

/** Takes one file's batches. */
export type FileWriter = Pick<FullList, 'known' | 'add'>;

/** Writes all that one import says of cards, but for their rulings. */
export class CardWriter {
  private readonly accounts = new CardAccounts();
  private readonly printings: PrintingWriter;
  private readonly names: NameWriter;
  private readonly tags: TagWriter;
  private readonly printedTexts: Tally;
  private cardList: CardList | undefined;
  private foreignList: FullList | undefined;

  constructor(
    private readonly write: Write,
    private readonly report: ImportReport,
    importId: number,
  ) {
    this.printings = new PrintingWriter(write, report.printings, importId);
    this.names = new NameWriter(write, report.names);
    this.tags = new TagWriter(write, report.tags);
    this.printedTexts = new Tally(report.printedTexts);
  }

  async open(file: string, listsAll: Listed | undefined): Promise<FileWriter> {
    const { write, report, accounts, printings } = this;
    if (listsAll === 'cards') this.cardList = await CardList.open({ write, report, accounts, printings }, file);
    if (listsAll === 'foreign') this.foreignList = await openForeignList(write, file, report);
    const list = listsAll && { cards: this.cardList, foreign: this.foreignList, tags: undefined }[listsAll];
    return {
      known: list?.known,
      add: async (batch: PublisherBatch, edition: Edition): Promise<void> => {
        await accounts.add(batch.cards, edition);
        await printings.add(batch, edition);
        await list?.add(batch, edition);
        this.names.add(batch, edition);
        await this.addPrintedTexts(batch.printedTexts, edition);
        await this.tags.add(batch.tags, edition, listsAll === 'tags');
      },
    };
  }

  /** Returns the cards whose oracle id changed, from the old id to the new. */
  async finish(): Promise<ReadonlyMap<string, string>> {
    await this.cardList?.accountForRepeats();
    await this.accounts.save(this.write, this.report.cards);
    await this.cardList?.finish();
    await this.foreignList?.finish();
    await this.names.save();
    await this.tags.finish();
    return this.cardList?.moves ?? new Map();
  }

  private async addPrintedTexts(texts: readonly PrintedTextRecord[], edition: Edition): Promise<void> {
    for (const { cardId, locale } of texts) this.printedTexts.note(`${cardId}/${locale}`, 'unchanged');
    for (const { cardId, locale, added } of await savePrintedTexts(this.write.tx, texts, edition)) {
      this.printedTexts.note(`${cardId}/${locale}`, added ? 'added' : 'changed');
      this.write.changes.note('printings', PRINTING_PARTS.texts);
    }
  }
}
