import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { compareText } from '../../runtime/collections.js';
import { derived, RecentResults } from '../../runtime/remember.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Database } from '../../store/database.js';
import { SHARED } from '../../store/translations.js';
import type { Head } from '../../store/workload.js';
import { checkTranslation } from '../checks/index.js';
import { englishText } from '../editing/translation.js';
import { readGlossary } from '../glossary/glossary.js';
import type { AnyPassage } from '../texts/passages.js';
import { type Checks, checksWith, isFlagged, settleWarnings } from './flags.js';
import { type Heads, withHeads } from './heads.js';
import { basisOf, passagesInScope, type Scope, type ScopedPassage } from './scope.js';

/** What asks for somebody's attention. */
export const OPEN_STATUSES = ['UNTRANSLATED', 'NEEDS_REVIEW', 'REJECTED', 'OUTDATED', 'FLAGGED', 'UNLINKED'] as const;
export const STATUSES = [...OPEN_STATUSES, 'APPROVED', 'OWN_WORDING'] as const;
export type Status = (typeof STATUSES)[number];

/** A passage's shared wording, one card's own wording, or a sheet's unlinked paragraph. */
export interface QueueItem {
  readonly id: string;
  readonly locale: string;
  readonly passage: AnyPassage;
  /** Undefined for the shared wording. */
  readonly card: Card | undefined;
  readonly head: Head | undefined;
  readonly paragraphId: string | undefined;
  readonly statuses: Status[];
  /** These two as in `ScopedPassage`. */
  readonly reach: number;
  readonly imported: string | undefined;
  /** Of its newest ruling. Empty where it has none. */
  readonly date: string;
}

const NO_HEADS: readonly Head[] = [];

/** Without `checks`, nothing is FLAGGED. */
function itemsOf(locale: string, scoped: ScopedPassage, heads: readonly Head[], checks?: Checks): QueueItem[] {
  const { passage, rulings, imported } = scoped;
  const date = rulings.reduce((newest, { date }) => (compareText(date, newest) > 0 ? date : newest), '');
  const shared = heads.find(({ cardId }) => cardId === SHARED);
  const sharedStatuses: Status[] = shared ? [shared.state] : imported === undefined ? [] : ['APPROVED'];
  const items: QueueItem[] = [];
  // Field by field: a spread is many times slower, and this runs for every passage.
  const add = (id: string, head: Head | undefined, statuses: Status[], card?: Card, paragraphId?: string): void => {
    const isChecked = checks && (head || paragraphId);
    if (isChecked && (head ? isFlagged(head) : checkTranslation({ ...checks, english: null, text: passage.text })[0]))
      statuses.push('FLAGGED');
    const reach = card ? 1 : scoped.reach;
    items.push({ id, locale, passage, card, head, paragraphId, statuses, reach, imported, date });
  };

  const unlinked = passage.language === locale ? rulings.filter(({ source }) => source === 'sheet') : [];
  for (const { id, card } of unlinked) add(id, shared, ['UNLINKED', ...sharedStatuses], card, id);

  const hasOwnText = ({ card }: { card: Card }): boolean =>
    heads.some(({ cardId, state, published }) => cardId === card.id && (state === 'APPROVED' || published));
  if (sharedStatuses.length === 0 && passage.language === 'en' && !(rulings.length > 0 && rulings.every(hasOwnText)))
    sharedStatuses.push('UNTRANSLATED');
  if (sharedStatuses.length > 0 && unlinked.length === 0) add(passage.id, shared, sharedStatuses);

  for (const head of heads) {
    const card = head === shared ? undefined : rulings.find((ruling) => ruling.card.id === head.cardId)?.card;
    if (card) add(`${passage.id}:${card.id}`, head, [head.state, 'OWN_WORDING'], card);
  }
  return items;
}

/** A passage's items, with what they were made from. */
interface Entry {
  readonly scoped: ScopedPassage;
  items: readonly QueueItem[];
  heads: readonly Head[] | undefined;
  checkedWith: string | undefined;
}

/** A scope's entries, and all their items as they were at one revision of the heads. */
interface Listing {
  readonly entries: readonly Entry[];
  last?: { readonly items: readonly QueueItem[]; readonly revision: number; readonly checkedWith: string | undefined };
}

const LOCALES_KEPT = 32;
const keptListings = derived((_basis: object) => new RecentResults<Listing>(LOCALES_KEPT));

function listingOf(database: Database, catalog: Catalog, scope: Scope): Promise<Listing> {
  const make = async (): Promise<Listing> => ({
    entries: (await passagesInScope(database, catalog, scope)).map(
      (scoped): Entry => ({ scoped, items: [], heads: undefined, checkedWith: undefined }),
    ),
  });
  const basis = basisOf(catalog, scope);
  if (!basis) return make();
  return keptListings(basis).get(scope.locale, make);
}

async function bringUpToDate(
  database: Database,
  locale: string,
  entries: readonly Entry[],
  { byPassage }: Heads,
  checks: Checks | undefined,
): Promise<void> {
  const stale: { entry: Entry; heads: readonly Head[]; english: string | null }[] = [];
  await forEachInSlices(entries, (entry) => {
    const heads = byPassage.get(entry.scoped.passage.id) ?? NO_HEADS;
    if (entry.heads !== heads || (checks && entry.checkedWith !== checks.id))
      stale.push({ entry, heads, english: englishText(entry.scoped.passage) });
  });
  if (checks) await settleWarnings(database, checks, stale);
  await forEachInSlices(stale, ({ entry, heads }) => {
    entry.items = itemsOf(locale, entry.scoped, heads, checks);
    entry.heads = heads;
    entry.checkedWith = checks?.id;
  });
}

/** Everything in the scope, finished or not, in no order. Without `withFlags`, FLAGGED may be missing. */
export async function readQueue(
  database: Database,
  catalog: Catalog,
  scope: Scope,
  { withFlags = true } = {},
): Promise<readonly QueueItem[]> {
  const { locale } = scope;
  // The passages are gathered while the database reads the heads.
  const gathering = listingOf(database, catalog, scope);
  const reading = withHeads(database, locale, async (heads) => {
    const listing = await gathering;
    const checks = withFlags ? checksWith(locale, await database.read((tx) => readGlossary(tx, locale))) : undefined;
    const { entries, last } = listing;
    if (last?.revision === heads.revision && (!checks || last.checkedWith === checks.id)) return last.items;
    listing.last = undefined;
    await bringUpToDate(database, locale, entries, heads, checks);
    const items: QueueItem[] = [];
    for (const entry of entries) for (const item of entry.items) items.push(item);
    listing.last = { items, revision: heads.revision, checkedWith: checks?.id };
    return items;
  });
  return (await Promise.all([reading, gathering]))[0];
}
