// What searches need of every printing, in columns, so that a term tests each distinct value once.
import type { Card } from '../../catalog/cards.js';
import { type Printing, placeInSet } from '../../catalog/printings/printing.js';
import type { Printings } from '../../catalog/printings/printings.js';
import { compareText } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { type CardTable, cardTableOf } from './card-table.js';
import { type Column, ColumnBuilder } from './column.js';
import { Selection } from './selection.js';

const NONE: readonly string[] = [];

function illustrationsOf({ summary }: Printing): string | undefined {
  return summary.illustrationIds?.join(' ') ?? summary.illustrationId;
}

/** What `new:` asks about: whether no earlier printing of the card had the same. */
const NOVELTIES = {
  art: illustrationsOf,
  artist: ({ summary }) => summary.artist,
  flavor: ({ summary }) => summary.flavor?.toLowerCase().replace(/\P{L}/gu, ''),
  frame: ({ summary }) => summary.frame,
  language: ({ locale }) => locale,
  rarity: ({ rarity }) => rarity,
} satisfies Record<string, (printing: Printing) => string | null | undefined>;

export type Novelty = keyof typeof NOVELTIES;
export const NOVELTY_NAMES = Object.keys(NOVELTIES) as Novelty[];

/** A printing's place among its card's others. */
interface Standing {
  readonly firstIn: readonly Novelty[];
  /** A rare variant of another printing. */
  readonly isVariation: boolean;
  /** Of a collector's set that is not for play, though the card has other printings. */
  readonly isMemorabilia: boolean;
  /** Another printing stands for it in a search of one language. */
  readonly isTranslation: boolean;
}

/** Few combinations of these occur, so they share a column. */
function lookOf({ summary }: Printing) {
  const { border, frame, stamp, setType, flags } = summary;
  const { frameEffects = NONE, promoTypes = NONE, games = NONE, watermarks = NONE } = summary;
  return { border, frame, stamp, setType, flags, frameEffects, promoTypes, games, watermarks };
}

export type Look = ReturnType<typeof lookOf>;

const FIELDS = {
  setCode: ({ setCode }) => setCode,
  number: ({ collectorNumber }) => collectorNumber,
  locale: ({ locale }) => locale,
  rarity: ({ rarity }) => rarity,
  releasedAt: ({ releasedAt }) => releasedAt,
  previewedAt: ({ summary }) => summary.previewedAt,
  imageUpdated: ({ summary }) => summary.imageUpdated,
  artist: ({ summary }) => summary.artist,
  artistCount: ({ summary }) => summary.artistCount ?? summary.artist?.split(' & ').length,
  illustrations: illustrationsOf,
  flavor: ({ summary }) => summary.flavor,
  usd: ({ summary }) => summary.usd,
  eur: ({ summary }) => summary.eur,
  tix: ({ summary }) => summary.tix,
  edhrecRank: ({ summary }) => summary.edhrecRank,
  pennyRank: ({ summary }) => summary.pennyRank,
  look: lookOf,
  standing: (_, standing) => standing,
} satisfies Record<string, (printing: Printing, standing: Standing) => unknown>;

type Columns = { readonly [Field in keyof typeof FIELDS]: Column<ReturnType<(typeof FIELDS)[Field]>> };

/** Printings of one day are first together, as a set's languages and variants are. */
function noveltiesOf(printings: readonly Printing[]): Map<Printing, Novelty[]> {
  const dateOf = ({ releasedAt }: Printing): string => releasedAt ?? '9999';
  const byDate = printings.toSorted((a, b) => compareText(dateOf(a), dateOf(b)));
  const novelties = new Map(printings.map((printing): [Printing, Novelty[]] => [printing, []]));
  for (const name of NOVELTY_NAMES) {
    const firstDates = new Map<string, string>();
    for (const printing of byDate) {
      const value = NOVELTIES[name](printing);
      if (!value) continue;
      if (!firstDates.has(value)) firstDates.set(value, dateOf(printing));
      if (firstDates.get(value) === dateOf(printing)) novelties.get(printing)?.push(name);
    }
  }
  return novelties;
}

/** One card's printings, the preferred first. */
function entriesOf(printings: readonly Printing[]): { printing: Printing; standing: Standing }[] {
  const isVariant = ({ summary }: Printing): boolean => summary.flags.includes('variation');
  const hasOrdinary = !printings.every(isVariant);
  const isKeepsake = ({ summary }: Printing): boolean => summary.setType === 'memorabilia';
  const hasPlayable = printings.some((each) => !isKeepsake(each) && !isVariant(each));
  const novelties = noveltiesOf(printings);
  // What was printed in another language only has no English printing to stand for it.
  const places = new Set(printings.filter(({ locale }) => locale === 'en').map(placeInSet));
  return printings.map((printing) => ({
    printing,
    standing: {
      firstIn: novelties.get(printing) ?? [],
      isVariation: hasOrdinary && isVariant(printing),
      isMemorabilia: hasPlayable && isKeepsake(printing),
      isTranslation: printing.locale !== 'en' && places.size === places.add(placeInSet(printing)).size,
    },
  }));
}

/** In the order of their cards, and each card's preferred one first. Every card has at least one. */
export class PrintingTable {
  constructor(
    private readonly printingsOfCard: (card: number) => readonly Printing[],
    readonly columns: Columns,
    /** By a card's row in its own table. The next card's start is its end. */
    private readonly starts: Uint32Array,
    private readonly cardRows: Uint32Array,
  ) {}

  get size(): number {
    return this.cardRows.length;
  }

  /** Foreign printings are too many to keep as objects, so they are made again. */
  at(rows: readonly number[]): Printing[] {
    const byCard = new Map<number, readonly Printing[]>();
    return rows.map((row) => {
      const card = this.cardOf(row);
      const printings = byCard.get(card) ?? this.printingsOfCard(card);
      byCard.set(card, printings);
      return printings[row - (this.starts[card] as number)] as Printing;
    });
  }

  cardOf(row: number): number {
    return this.cardRows[row] as number;
  }

  rowsOf(card: number): number[] {
    const rows: number[] = [];
    for (let row = this.starts[card] as number; row < (this.starts[card + 1] as number); row++) rows.push(row);
    return rows;
  }

  printingsOf(cards: Selection): Selection {
    const printings = new Selection(this.size);
    for (const card of cards.rows())
      for (let row = this.starts[card] as number; row < (this.starts[card + 1] as number); row++) printings.add(row);
    return printings;
  }

  cardsOf(printings: Selection): Selection {
    const cards = new Selection(this.starts.length - 1);
    for (const row of printings.rows()) cards.add(this.cardOf(row));
    return cards;
  }
}

/** A printing's languages share their summary, and differ in these alone. */
const BY_LANGUAGE = new Set(['locale', 'standing']);

type PrintingsOf = (card: Card) => readonly Printing[];

// Apart from `build`, where it would keep all that the building took alive.
const byRow = (table: CardTable, printingsOf: PrintingsOf) => (row: number) => printingsOf(table.at(row).card);

async function build(table: CardTable, printingsOf: PrintingsOf): Promise<PrintingTable> {
  const printingsOfCard = byRow(table, printingsOf);
  const cardRows: number[] = [];
  const starts = new Uint32Array(table.cards.length + 1);
  const fields = Object.entries(FIELDS).map(([name, read]) => ({
    name,
    read,
    varies: BY_LANGUAGE.has(name),
    builder: new ColumnBuilder(),
  }));
  let last: Printing | undefined;
  await forEachInSlices(table.cards.keys(), (row) => {
    for (const { printing, standing } of entriesOf(printingsOfCard(row))) {
      const isAlike = printing.summary === last?.summary && placeInSet(printing) === placeInSet(last);
      last = printing;
      cardRows.push(row);
      for (const { read, varies, builder } of fields) {
        if (isAlike && !varies) builder.repeat();
        else {
          const value = read(printing, standing);
          builder.add(value, typeof value === 'object' ? JSON.stringify(value) : value);
        }
      }
    }
    starts[row + 1] = cardRows.length;
  });
  const columns = Object.fromEntries(fields.map(({ name, builder }) => [name, builder.build()])) as unknown as Columns;
  return new PrintingTable(printingsOfCard, columns, starts, Uint32Array.from(cardRows));
}

export const printingTableOf = derived(async (printings: Printings) => {
  const index = await printings.index();
  return build(await cardTableOf(printings.cards), (card) => index.get(card) ?? []);
});

/** Five times as long, so only a search in other languages has it built. */
export const multilingualTableOf = derived(async (printings: Printings) => {
  const index = await printings.index();
  const translations = await printings.translations();
  return build(await cardTableOf(printings.cards), (card) => {
    const own = index.get(card) ?? [];
    return [...own, ...translations.of(own)];
  });
});
