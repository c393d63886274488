import { NameIndex } from '../../names/name-index.js';
import { groupBy } from '../../runtime/collections.js';
import { derived, RecentResults } from '../../runtime/remember.js';
import { kindsChangedSince, type LogPosition } from '../../store/change-log.js';
import type { Database, Queries } from '../../store/database.js';
import {
  readByExternalId,
  readByNumber,
  readCardIdsInSet,
  readCardIdsOfPrintings,
  readPreferredPrintings,
  readPrintingsOfCards,
  readUnprintedCardIds,
  readWholePrintings,
} from '../../store/read-printings.js';
import type { CardNames } from '../card-names.js';
import type { CardSet } from '../card-set.js';
import type { Card } from '../cards.js';
import type { Catalog } from '../catalog.js';
import { NO_SET, type Printing, standInFor, type WholePrinting } from './printing.js';
import { loadPrintingIndex, type PrintingIndex } from './printing-index.js';
import { loadSets, type PrintedSet } from './sets.js';

export interface PrintedCard {
  readonly card: Card;
  readonly printing: WholePrinting;
}

const REMEMBERED_PRINTINGS = 5000;
const REMEMBERED_SETS = 50;

/** The printings of one catalog's cards. They stay in the database; what was asked for lately is remembered. */
export class Printings {
  private readonly recent = new RecentResults<PrintedCard[]>(REMEMBERED_PRINTINGS);
  private readonly setNames = derived((_: CardNames) => new RecentResults<NameIndex<Card>>(REMEMBERED_SETS));
  private readonly loadedSets = derived(() => this.database.read(loadSets));
  private readonly loadedIndex = derived(() => this.database.snapshot((tx) => loadPrintingIndex(tx, this.cards.byId)));

  constructor(
    private readonly database: Database,
    readonly cards: CardSet,
  ) {}

  /** A card's own id gives its preferred printing. */
  async byId(id: string): Promise<PrintedCard | undefined> {
    const [found] = await this.remember(`id/${id.toLowerCase()}`, (tx) => readWholePrintings(tx, [id.toLowerCase()]));
    const card = this.cards.byId.get(id.toLowerCase());
    return found ?? (card && this.preferred(card));
  }

  /** `key` is from `externalId`. */
  async byExternalId(key: string): Promise<PrintedCard | undefined> {
    return (await this.remember(key, (tx) => readByExternalId(tx, key)))[0];
  }

  /** In every language, the preferred first. */
  byNumber(setCode: string, number: string): Promise<PrintedCard[]> {
    const code = setCode.toLowerCase();
    return this.remember(`number/${code}/${number}`, async (tx) => {
      if (code !== NO_SET) return readByNumber(tx, code, number);
      return (await this.cardsIn(tx, code)).map(standInFor).filter(({ collectorNumber }) => collectorNumber === number);
    });
  }

  /** With `setCode`, the card must be one of `namesIn` that set. */
  async preferred(card: Card, wish: { setCode?: string; locale?: string } = {}): Promise<PrintedCard> {
    const { setCode, locale } = wish;
    const [found] = await this.remember(`card/${card.id}/${setCode}/${locale}`, (tx) =>
      readPreferredPrintings(tx, [card.id], { setCode: setCode?.toLowerCase(), locale }),
    );
    return found ?? { card, printing: standInFor(card) };
  }

  /** Each card's given printing, or else its preferred one, in two queries at most. */
  async whole(wanted: readonly { card: Card; printing?: { id: string } }[]): Promise<PrintedCard[]> {
    const ids = wanted.flatMap(({ printing }) => printing?.id ?? []);
    const cardIds = wanted.flatMap(({ card, printing }) => (printing ? [] : card.id));
    const given = ids.length > 0 ? await this.database.read((tx) => readWholePrintings(tx, ids)) : [];
    const preferred = cardIds.length > 0 ? await this.database.read((tx) => readPreferredPrintings(tx, cardIds)) : [];
    const byId = new Map(given.map((printing) => [printing.id, printing]));
    const byCard = new Map(preferred.map((printing) => [printing.cardId, printing]));
    return wanted.map(({ card, printing }) => ({
      card,
      printing: (printing ? byId.get(printing.id) : byCard.get(card.id)) ?? standInFor(card),
    }));
  }

  /** By card id. A card with no printing is left out. */
  async ofCards(cards: readonly Card[]): Promise<Map<string, Printing[]>> {
    const ids = cards.map(({ id }) => id);
    return groupBy(await this.database.read((tx) => readPrintingsOfCards(tx, ids)), ({ cardId }) => cardId);
  }

  /** From printings' ids to their cards' ids. */
  cardIdsOf(ids: readonly string[]): Promise<Map<string, string>> {
    return this.database.read((tx) => readCardIdsOfPrintings(tx, ids));
  }

  namesIn(setCode: string, names: CardNames): Promise<NameIndex<Card>> {
    const code = setCode.toLowerCase();
    return this.setNames(names).get(code, async () =>
      NameIndex.build(await this.database.read((tx) => this.cardsIn(tx, code)), {
        namesOf: (card) => names.byCard.get(card) ?? [],
      }),
    );
  }

  /** By code, newest first. */
  sets(): Promise<ReadonlyMap<string, PrintedSet>> {
    return this.loadedSets(this);
  }

  /** Read whole, so only what needs every printing should ask. */
  index(): Promise<PrintingIndex> {
    return this.loadedIndex(this);
  }

  private async cardsIn(tx: Queries, code: string): Promise<Card[]> {
    const ids = await (code === NO_SET ? readUnprintedCardIds(tx) : readCardIdsInSet(tx, code));
    return ids.flatMap((id) => this.cards.byId.get(id) ?? []);
  }

  private remember(key: string, read: (tx: Queries) => Promise<WholePrinting[]>): Promise<PrintedCard[]> {
    return this.recent.get(key, async () =>
      (await this.database.read(read)).flatMap((printing) => {
        // The database may be one import ahead of the catalog.
        const card = this.cards.byId.get(printing.cardId);
        return card ? { card, printing } : [];
      }),
    );
  }
}

const latestByCards = new WeakMap<CardSet, { printings: Printings; position: LogPosition }>();
const byCatalog = derived((_: Catalog) => new RecentResults<Printings>(1));

/** The same for as long as no card or printing changes, so that a saved translation forgets nothing. */
export function printingsOf(catalog: Catalog, database: Database): Promise<Printings> {
  return byCatalog(catalog).get('', async () => {
    const { cardSet, position } = catalog;
    const latest = latestByCards.get(cardSet);
    if (latest && latest.position.lastChange >= position.lastChange) return latest.printings;
    const changed = latest && (await database.read((tx) => kindsChangedSince(tx, latest.position.lastChange)));
    const printings = latest && !changed?.has('printings') ? latest.printings : new Printings(database, cardSet);
    latestByCards.set(cardSet, { printings, position });
    return printings;
  });
}
