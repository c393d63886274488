// Which rulings a mirror has to hear of.

import { compareText } from '../runtime/collections.js';
import { builtOnDemand, derived, RecentResults } from '../runtime/remember.js';
import { forEachInSlices, sortInSlices } from '../runtime/slices.js';
import type { Database } from '../store/database.js';
import { readTouchedRulings, readTouchedTranslations, type TouchedRuling } from '../store/feed.js';
import type { Catalog } from './catalog.js';
import type { RulingSet } from './ruling-set.js';
import type { Ruling } from './rulings.js';

/** A mirror has everything up to the log's number `since`, and of the round up to `until`, the ids up to `after`. */
export interface FeedPosition {
  /** Null for a mirror that has nothing yet. */
  readonly since: number | null;
  readonly until: number | null;
  readonly after: string;
}

export type FeedItem =
  | { readonly change: 'added' | 'changed'; readonly id: string; readonly cardId: string; readonly ruling: Ruling }
  | { readonly change: 'withdrawn'; readonly id: string; readonly cardId: string; readonly replacedBy?: string };

export interface FeedPage {
  readonly items: FeedItem[];
  readonly next: FeedPosition;
  readonly hasMore: boolean;
}

const byId = (a: TouchedRuling, b: TouchedRuling): number => compareText(a.id, b.id);

const everyRuling = builtOnDemand(async ({ passages }: RulingSet): Promise<TouchedRuling[]> => {
  const all: TouchedRuling[] = [];
  await forEachInSlices(passages, ({ rulings }) => {
    for (const { id, card } of rulings) all.push({ id, cardId: card.id, wasKnown: false });
  });
  return sortInSlices(all, byId);
});

const roundsOf = derived((_: Catalog) => new RecentResults<TouchedRuling[]>(4));

async function touchedBetween(
  catalog: Catalog,
  database: Database,
  since: number,
  until: number,
): Promise<TouchedRuling[]> {
  const logged = await database.read((tx) => readTouchedRulings(tx, since, until));
  const translations = await database.read((tx) => readTouchedTranslations(tx, since, until));
  // A ruling that waits for its card is nobody's yet.
  const touched = new Map(logged.flatMap((each) => (catalog.card(each.cardId) ? [[each.id, each]] : [])));
  const touch = ({ id, card }: Ruling): unknown =>
    touched.has(id) || touched.set(id, { id, cardId: card.id, wasKnown: true });
  for (const { passageId, cardId } of translations)
    for (const ruling of catalog.passage(passageId)?.rulings ?? [])
      if (!cardId || ruling.card.id === cardId) touch(ruling);
  // A sheet may word a passage differently under each of its dates, and that is logged as a paragraph only.
  for (const cardId of new Set(logged.flatMap(({ id, cardId }) => (catalog.ruling(id)?.id === id ? [] : cardId)))) {
    const card = catalog.card(cardId);
    const rulings = card ? catalog.rulingSet.ofCard(card) : [];
    for (const ruling of rulings)
      if (rulings.some((other) => other !== ruling && other.passage === ruling.passage)) touch(ruling);
  }
  return sortInSlices([...touched.values()], byId);
}

function itemFor({ id, cardId, wasKnown }: TouchedRuling, catalog: Catalog): FeedItem {
  const ruling = catalog.ruling(id);
  const standing = ruling && !ruling.withdrawn ? ruling : undefined;
  if (standing?.id === id) return { change: wasKnown ? 'changed' : 'added', id, cardId, ruling: standing };
  return { change: 'withdrawn', id, cardId, replacedBy: standing?.id };
}

/**
 * Each item tells how a ruling stands now, which may be later than the round that lists it. Whatever changes
 * while a mirror pages through one round is in the next, so following the feed always ends level with the catalog.
 */
export async function readFeed(
  catalog: Catalog,
  database: Database,
  from: FeedPosition,
  limit: number,
): Promise<FeedPage> {
  const { since, after } = from;
  const { lastChange } = catalog.position;
  const until = from.until ?? lastChange;
  if (since === until) return { items: [], next: { since, until: null, after: '' }, hasMore: until < lastChange };
  const round =
    since === null
      ? await everyRuling(catalog.rulingSet)
      : await roundsOf(catalog).get(`${since}/${until}`, () => touchedBetween(catalog, database, since, until));
  const rest = round.filter(({ id }) => id > after);
  const items = rest.slice(0, limit).map((touched) => itemFor(touched, catalog));
  const last = items.at(-1);
  if (last && rest.length > limit) return { items, next: { since, until, after: last.id }, hasMore: true };
  return { items, next: { since: until, until: null, after: '' }, hasMore: until < lastChange };
}
