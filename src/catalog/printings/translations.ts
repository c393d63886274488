import { withSharedFields } from '../../records/printing-parts.js';
import type { PrintingSummary } from '../../records/printing-summary.js';
import type { ForeignEntry, ForeignTable } from './foreign-table.js';
import { type Printing, placeInSet, type WholePrinting } from './printing.js';
import type { PrintingTable } from './printing-table.js';

const NO_PRICES = { usd: undefined, eur: undefined, tix: undefined };

/** A printing in another language. What it doesn't tell itself is as on the `original` at its set and number. */
class Translation implements WholePrinting {
  readonly id: string;
  readonly cardId: string;
  readonly setCode: string;
  readonly collectorNumber: string;
  readonly locale: string;
  readonly rarity: string | null;
  readonly releasedAt: string | null;
  readonly hasImage: boolean;
  readonly asOf: string;
  readonly importId: number;
  readonly retiredAt: string | null;

  constructor(
    private readonly table: ForeignTable,
    private readonly entry: ForeignEntry,
    private readonly original: WholePrinting,
    readonly summary: PrintingSummary = Object.assign({}, original.summary, NO_PRICES),
  ) {
    this.id = entry.id;
    this.cardId = original.cardId;
    this.setCode = original.setCode;
    this.collectorNumber = original.collectorNumber;
    this.locale = entry.locale;
    this.rarity = original.rarity;
    this.releasedAt = original.releasedAt;
    this.hasImage = original.hasImage;
    this.asOf = original.asOf;
    this.importId = original.importId;
    this.retiredAt = entry.retiredAt;
  }

  get source(): string {
    const own = JSON.parse(this.table.fieldsOf(this.entry));
    return JSON.stringify(withSharedFields(own, JSON.parse(this.original.source)));
  }
}

/** The printings in other languages that a sync brought. One is served only once its set and number are known. */
export class Translations {
  constructor(
    private readonly foreign: ForeignTable,
    private readonly table: PrintingTable,
    private readonly originalAt: (place: string) => WholePrinting | undefined,
  ) {}

  /** Those at the sets and numbers of `own`, in its order. */
  of(own: readonly Printing[]): WholePrinting[] {
    return [...new Set(own.map(placeInSet))].flatMap((place) => this.at(place));
  }

  at(place: string): WholePrinting[] {
    // An imported file may have had the same printing whole.
    const entries = this.foreign.at(place).filter(({ id }) => !this.table.byId.has(id));
    const original = entries.length > 0 && this.originalAt(place);
    if (!original) return [];
    const summary = Object.assign({}, original.summary, NO_PRICES);
    return entries.map((entry) => new Translation(this.foreign, entry, original, summary));
  }

  byId(id: string): WholePrinting | undefined {
    return this.whole(this.foreign.byId(id));
  }

  byExternalId(key: string): WholePrinting | undefined {
    return this.whole(this.foreign.byExternalId(key));
  }

  get retired(): WholePrinting[] {
    return this.foreign.retired.flatMap((entry) => (this.table.byId.has(entry.id) ? [] : (this.whole(entry) ?? [])));
  }

  private whole(entry: ForeignEntry | undefined): WholePrinting | undefined {
    const original = entry && this.originalAt(entry.place);
    return original && new Translation(this.foreign, entry, original);
  }
}
