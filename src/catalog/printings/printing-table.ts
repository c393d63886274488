import { pack, unpack } from '../../records/packed.js';
import { NO_MARKET, withMarket } from '../../records/printing-parts.js';
import {
  type PrintingSummary,
  SUMMARY_VERSION,
  summarizeMarket,
  summarizePrinting,
} from '../../records/printing-summary.js';
import { append } from '../../runtime/collections.js';
import { type Share, sharing } from '../../runtime/sharing.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Queries } from '../../store/database.js';
import type { Listing } from '../../store/printings.js';
import { listingPages, type PrintingRow, printingPages } from '../../store/read-printings.js';
import { byPreference, type WholePrinting } from './printing.js';
import { type Objects, Shelf } from './shelf.js';

/** Release 0.1.0 stored plain text. The short ones are not worth compressing at every start. */
const LONGEST_PLAIN_OBJECT = 2500;
const SHARED_TEXTS = ['setId', 'setName', 'setType', 'artist', 'border', 'frame', 'stamp'] as const;
const SHARED_LISTS = ['games', 'frameEffects', 'promoTypes', 'watermarks'] as const;

type Facts = Omit<PrintingRow, 'source' | 'packed'>;

export class HeldPrinting implements WholePrinting {
  readonly id: string;
  readonly cardId: string;
  readonly setCode: string;
  readonly collectorNumber: string;
  readonly locale: string;
  readonly rarity: string | null;
  readonly releasedAt: string | null;
  readonly hasImage: boolean;
  readonly externalIds: string;
  readonly summary: PrintingSummary;
  readonly asOf: string;
  readonly importId: number;
  readonly retiredAt: string | null;
  private readonly market: string;

  constructor(
    facts: Facts,
    listing: Listing | undefined,
    private readonly objects: Objects,
    private readonly index: number,
  ) {
    this.id = facts.id;
    this.cardId = facts.cardId;
    this.setCode = facts.setCode;
    this.collectorNumber = facts.collectorNumber;
    this.locale = facts.locale;
    this.rarity = facts.rarity;
    this.releasedAt = facts.releasedAt;
    this.hasImage = facts.hasImage;
    this.externalIds = facts.externalIds;
    this.market = listing?.market ?? NO_MARKET;
    this.summary =
      this.market === NO_MARKET
        ? facts.summary
        : Object.assign({}, facts.summary, summarizeMarket(JSON.parse(this.market)));
    this.asOf = (listing ?? facts).asOf;
    this.importId = (listing ?? facts).importId;
    this.retiredAt = listing?.retiredAt ?? null;
  }

  get source(): string {
    return withMarket(this.objects(this.index), this.market);
  }

  relisted(listing: Listing | undefined): HeldPrinting {
    return new HeldPrinting(this, listing, this.objects, this.index);
  }
}

/** Every stored printing. */
export interface PrintingTable {
  readonly byId: ReadonlyMap<string, HeldPrinting>;
  /** By card id, the preferred first. Retired ones are here only for a card that has no other. */
  readonly byCard: ReadonlyMap<string, readonly HeldPrinting[]>;
}

async function readListings(tx: Queries): Promise<Map<string, Listing>> {
  const listings = new Map<string, Listing>();
  const share = sharing();
  for await (const page of listingPages(tx))
    for (const listing of page) listings.set(listing.id, Object.assign(listing, { asOf: share(listing.asOf) }));
  return listings;
}

function factsOf(row: PrintingRow, share: Share): Facts {
  const isCurrent = row.summary.version === SUMMARY_VERSION;
  const { summary } = isCurrent ? row : summarizePrinting(row.source || unpack(objectOf(row)));
  for (const field of SHARED_TEXTS) summary[field] &&= share(summary[field]);
  for (const field of SHARED_LISTS) summary[field] &&= share(summary[field]);
  summary.flags = share(summary.flags);
  const { cardId, releasedAt, asOf } = row;
  return Object.assign(row, { summary, cardId: share(cardId), releasedAt: share(releasedAt), asOf: share(asOf) });
}

function objectOf({ packed, source }: PrintingRow): Buffer {
  if (packed !== null) return Buffer.from(packed, 'base64');
  return source.length > LONGEST_PLAIN_OBJECT ? pack(source) : Buffer.from(source);
}

/** With `unchanged`, only the listings are read. */
export async function readPrintings(tx: Queries, unchanged?: PrintingTable): Promise<HeldPrinting[]> {
  const listings = await readListings(tx);
  const printings: HeldPrinting[] = [];
  if (unchanged) {
    await forEachInSlices(unchanged.byId.values(), (old) => printings.push(old.relisted(listings.get(old.id))));
    return printings;
  }
  const shelf = new Shelf();
  const share = sharing();
  for await (const page of printingPages(tx)) {
    const packed: Buffer[] = [];
    await forEachInSlices(page, (row) => packed.push(objectOf(row)));
    const objects = shelf.put(packed);
    await forEachInSlices(page, (row, index) =>
      printings.push(new HeldPrinting(factsOf(row, share), listings.get(row.id), objects, index)),
    );
  }
  return printings;
}

export async function tabulate(printings: readonly HeldPrinting[]): Promise<PrintingTable> {
  const byId = new Map<string, HeldPrinting>();
  const byCard = new Map<string, HeldPrinting[]>();
  await forEachInSlices(printings, (printing) => {
    byId.set(printing.id, printing);
    append(byCard, printing.cardId, printing);
  });
  await forEachInSlices(byCard, ([cardId, all]) => {
    const current = all.filter(({ retiredAt }) => !retiredAt);
    byCard.set(cardId, (current.length > 0 ? current : all).toSorted(byPreference));
  });
  return { byId, byCard };
}
