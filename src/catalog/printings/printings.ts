import { NameIndex } from '../../names/name-index.js';
import { FACE_SEPARATOR } from '../../names/named-card.js';
import { fieldsOf } from '../../records/printing-summary.js';
import type { TagKind, TagRecord } from '../../records/records.js';
import { groupBy } from '../../runtime/collections.js';
import { derived, RecentResults } from '../../runtime/remember.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { continues, keysChangedSince, type LogPosition } from '../../store/change-log.js';
import type { Database } from '../../store/database.js';
import type { CardNames } from '../card-names.js';
import { type CardSet, cardById } from '../card-set.js';
import type { Card } from '../cards.js';
import type { Catalog } from '../catalog.js';
import { unpackCardNames } from '../packed-names.js';
import { allParts, lazy, type Parts, partsAfter } from './parts.js';
import { byPreference, type Printing, placeInSet, standInFor, type WholePrinting } from './printing.js';
import { indexByCard, indexByExternalId, indexByPlace, type PrintingIndex } from './printing-index.js';
import { describeSets, type PrintedSet } from './sets.js';
import { Translations } from './translations.js';

export interface PrintedCard {
  readonly card: Card;
  readonly printing: WholePrinting;
}

export interface RelatedCard {
  /** Scryfall's word for how it is related, such as `token`. */
  readonly component: string;
  readonly name: string;
  readonly typeLine: string | null;
  /** Undefined where its printing is not imported. */
  readonly card: Card | undefined;
}

const REMEMBERED_SETS = 50;
/** A basic land has hundreds in each language, and each has to be unpacked to see its name. */
const MOST_TRIED_FOR_A_NAME = 10;

const isWhole = (printing: Pick<Printing, 'id'>): printing is WholePrinting => 'source' in printing;

/** The printings of one catalog's cards. Once they are loaded, nothing here needs the database. */
export class Printings {
  readonly index: () => Promise<PrintingIndex> = lazy(async () =>
    indexByCard(await this.parts.table(), this.cards.all),
  );
  /** By code, newest first. */
  readonly sets: () => Promise<ReadonlyMap<string, PrintedSet>> = lazy(async () => describeSets(await this.index()));
  readonly translations: () => Promise<Translations> = lazy(async () => {
    const [foreign, table, places] = await Promise.all([this.parts.foreign(), this.parts.table(), this.places()]);
    const retired = groupBy(await this.retired(), placeInSet);
    return new Translations(foreign, table, (place) => (places.get(place.toLowerCase()) ?? retired.get(place))?.[0]);
  });
  /** Without those in other languages, which `translations` has. */
  readonly retired: () => Promise<WholePrinting[]> = lazy(async () =>
    [...(await this.parts.table()).byId.values()].filter(({ retiredAt }) => retiredAt),
  );
  private readonly places = lazy(async () => indexByPlace(await this.index()));
  private readonly byKindOfId = new Map<string, () => Promise<Map<string, WholePrinting>>>();
  private readonly setNames = derived((_: CardNames) => new RecentResults<NameIndex<Card>>(REMEMBERED_SETS));

  constructor(
    private readonly parts: Parts,
    readonly cards: CardSet,
  ) {}

  /** Reads all that would be read on first use. */
  async load(): Promise<void> {
    const { table, foreign, tags } = this.parts;
    // Asked for at once, so that no import can take the embedded database between them.
    await Promise.all([table(), foreign(), tags()]);
    await this.sets();
  }

  async tags(kind: TagKind): Promise<readonly TagRecord[]> {
    return (await this.parts.tags())[kind]();
  }

  /** A card's own id gives its preferred printing. What is retired is found too. */
  async byId(anyCase: string): Promise<PrintedCard | undefined> {
    const id = anyCase.toLowerCase();
    const found = this.withCard((await this.parts.table()).byId.get(id));
    if (found) return found;
    const card = cardById(this.cards, id);
    return card ? this.preferred(card) : this.withCard((await this.translations()).byId(id));
  }

  /** `key` is from `externalId`. */
  async byExternalId(key: string): Promise<PrintedCard | undefined> {
    const [kind = ''] = key.split(':');
    const byKey = this.byKindOfId.get(kind) ?? lazy(async () => indexByExternalId(await this.parts.table(), kind));
    this.byKindOfId.set(kind, byKey);
    return this.withCard((await byKey()).get(key) ?? (await this.translations()).byExternalId(key));
  }

  /** In every language, the preferred first. */
  async byNumber(setCode: string, number: string): Promise<PrintedCard[]> {
    const own = (await this.places()).get(`${setCode}/${number}`.toLowerCase()) ?? [];
    const foreign = own[0] ? (await this.translations()).at(placeInSet(own[0])) : [];
    return [...own.toSorted(byPreference), ...foreign].flatMap((printing) => this.withCard(printing) ?? []);
  }

  /** In `locale` if it can be, and then with `printedName`. With `setCode`, the card must be one of `namesIn` that set. */
  async preferred(
    card: Card,
    { setCode, locale = 'en', printedName }: { setCode?: string; locale?: string; printedName?: string } = {},
  ): Promise<PrintedCard> {
    const all = (await this.parts.table()).byCard.get(card.id) ?? [];
    const own = setCode ? all.filter((printing) => printing.setCode === setCode.toLowerCase()) : all;
    const fallback = own[0] ?? standInFor(card);
    if (locale === 'en') return { card, printing: fallback };
    const inLocale = [...own, ...(await this.translations()).of(own)].filter((each) => each.locale === locale);
    const field = `"printed_name":${JSON.stringify(printedName?.split(FACE_SEPARATOR)[0])}`;
    const named = printedName && inLocale.slice(0, MOST_TRIED_FOR_A_NAME).find(({ source }) => source.includes(field));
    return { card, printing: named || (inLocale[0] ?? fallback) };
  }

  /** Each card's given printing, or else its preferred one. */
  async whole(wanted: readonly { card: Card; printing?: Pick<Printing, 'id'> }[]): Promise<PrintedCard[]> {
    const { byId, byCard } = await this.parts.table();
    const found: PrintedCard[] = [];
    for (const { card, printing: given } of wanted) {
      const printing = !given ? byCard.get(card.id)?.[0] : isWhole(given) ? given : byId.get(given.id);
      const translation = given && !printing ? (await this.translations()).byId(given.id) : undefined;
      found.push({ card, printing: printing ?? translation ?? standInFor(card) });
    }
    return found;
  }

  /** By card id, the preferred first. A card with no printing is left out. */
  async ofCards(cards: readonly Card[]): Promise<Map<string, readonly WholePrinting[]>> {
    const { byCard } = await this.parts.table();
    return new Map(cards.flatMap(({ id }) => (byCard.has(id) ? [[id, byCard.get(id) ?? []]] : [])));
  }

  /** From printings' ids to their cards' ids. */
  async cardIdsOf(ids: readonly string[]): Promise<Map<string, string>> {
    const { byId } = await this.parts.table();
    const found = new Map(ids.flatMap((id) => (byId.has(id) ? [[id, byId.get(id)?.cardId ?? '']] : [])));
    if (ids.every((id) => found.has(id))) return found;
    const translations = await this.translations();
    await forEachInSlices(new Set(ids), (id) => {
      const printing = found.has(id) ? undefined : translations.byId(id);
      if (printing) found.set(id, printing.cardId);
    });
    return found;
  }

  /** Its tokens, meld parts and the cards that it names, without its own card. */
  async related({ id }: Pick<Printing, 'id'>): Promise<RelatedCard[]> {
    const self = await this.byId(id);
    const { byId } = await this.parts.table();
    const { all_parts: parts } = fieldsOf(JSON.parse(self?.printing.source ?? '{}'));
    return (Array.isArray(parts) ? parts.map(fieldsOf) : []).flatMap(({ id, component, name, type_line }) => {
      const card = this.withCard(byId.get(String(id)))?.card;
      const isSelf = card ? card === self?.card : name === self?.card.name && component !== 'token';
      if (isSelf || typeof name !== 'string') return [];
      return { component: String(component), name, typeLine: typeof type_line === 'string' ? type_line : null, card };
    });
  }

  namesIn(setCode: string, names: CardNames): Promise<NameIndex<Card>> {
    const code = setCode.toLowerCase();
    return this.setNames(names).get(code, async () => {
      const cards: Card[] = [];
      await forEachInSlices(await this.index(), ([card, printings]) => {
        if (printings.some((printing) => printing.setCode === code)) cards.push(card);
      });
      return NameIndex.build(cards, { namesOf: (card) => unpackCardNames(names.byCard.get(card)) });
    });
  }

  private withCard(printing: WholePrinting | undefined): PrintedCard | undefined {
    // The printings may be one import ahead of the catalog.
    const card = printing && cardById(this.cards, printing.cardId);
    return card && { card, printing };
  }
}

const latestOf = new WeakMap<Database, { printings: Printings; parts: Parts; position: LogPosition }>();
const byCatalog = derived((_: Catalog) => new Map<Database, () => Promise<Printings>>());

async function printingsAt({ cardSet, position }: Catalog, database: Database): Promise<Printings> {
  const latest = latestOf.get(database);
  let parts = latest && continues(position, latest.position) ? latest.parts : undefined;
  if (latest && parts && position.lastChange > latest.position.lastChange) {
    const since = latest.position.lastChange;
    const changed = await database.snapshot((tx) => keysChangedSince(tx, since, 'printings', position.lastChange), {
      patient: true,
    });
    parts = partsAfter(changed, parts, database);
  }
  parts ??= allParts(database);
  const isSame = parts === latest?.parts && cardSet === latest.printings.cards;
  const printings = isSame ? latest.printings : new Printings(parts, cardSet);
  latestOf.set(database, { printings, parts, position });
  return printings;
}

/** The same for as long as no card or printing changes, so that a saved translation forgets nothing. */
export function printingsOf(catalog: Catalog, database: Database): Promise<Printings> {
  const known = byCatalog(catalog);
  const printings = known.get(database) ?? lazy(() => printingsAt(catalog, database));
  known.set(database, printings);
  return printings();
}
