import { countSkipped } from '../formats/notices.js';
import type { PublisherBatch, RulingRecord } from '../records/records.js';
import { compareEditions, type Edition } from '../store/editions.js';
import { passageId, rulingId } from '../text/ids.js';
import type { ImportReport } from './report.js';

export interface ListedRuling extends RulingRecord {
  readonly id: string;
  readonly passageId: string;
}

/** All of one card's rulings, according to one edition, in its order. */
export interface RulingList {
  readonly edition: Edition;
  readonly rulings: Map<string, ListedRuling>;
}

export const OLDER_RULING = 'rulings of a card that a newer file speaks for';

/** Gathers each card's newest list from one import's files. A card's rulings may lie anywhere in a file. */
export class RulingLists {
  readonly byCard = new Map<string, RulingList & { readonly speaker: string }>();
  /** The edition of a file that speaks for every card, even those that it leaves out. */
  forAllCards: Edition | undefined;
  /** One string and one hash for a text that hundreds of cards repeat. */
  private readonly passages = new Map<string, { text: string; passageId: string }>();

  constructor(private readonly report: ImportReport) {}

  add(batch: PublisherBatch, edition: Edition, file: string): void {
    // Scryfall's rulings may come split over several files; each MTGJSON file has a card's whole list.
    const speaker = batch.publisher === 'scryfall' ? batch.publisher : file;
    for (const cardId of batch.rulingsListedFor) this.listFor(cardId, edition, speaker);
    for (const record of batch.rulings) {
      const list = this.listFor(record.cardId, edition, speaker);
      if (compareEditions(list.edition, edition) > 0) {
        countSkipped(this.report, OLDER_RULING, 1);
        continue;
      }
      const passage = this.passages.get(record.text) ?? { text: record.text, passageId: passageId('en', record.text) };
      this.passages.set(record.text, passage);
      const id = rulingId(record.cardId, record.date, passage.passageId);
      if (list.speaker !== speaker || list.rulings.has(id)) countSkipped(this.report, 'repeated rulings', 1);
      else list.rulings.set(id, { ...record, ...passage, id });
    }
  }

  /** What was listed for a card's old oracle id stands for its new one, unless that has a list as new. */
  move(from: string, to: string): void {
    const list = this.byCard.get(from);
    const own = this.byCard.get(to);
    this.byCard.delete(from);
    if (!list || (own && compareEditions(own.edition, list.edition) >= 0)) return;
    const moved = [...list.rulings.values()].map((ruling) => ({
      ...ruling,
      cardId: to,
      id: rulingId(to, ruling.date, ruling.passageId),
    }));
    this.byCard.set(to, { ...list, rulings: new Map(moved.map((ruling) => [ruling.id, ruling])) });
  }

  private listFor(cardId: string, edition: Edition, speaker: string): RulingList & { speaker: string } {
    const known = this.byCard.get(cardId);
    if (known && compareEditions(known.edition, edition) >= 0) return known;
    countSkipped(this.report, OLDER_RULING, known?.rulings.size ?? 0);
    const list = { edition, speaker, rulings: new Map() };
    this.byCard.set(cardId, list);
    return list;
  }
}
