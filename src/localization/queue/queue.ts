import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { cardsOf, type Passage } from '../../catalog/rulings.js';
import { groupBy } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Database } from '../../store/database.js';
import { SHARED } from '../../store/translations.js';
import { type Head, readHeads } from '../../store/workload.js';
import { checkTranslation } from '../checks/index.js';
import { englishText } from '../editing/translation.js';
import { readGlossary } from '../glossary/glossary.js';
import { flaggedHeads } from './flags.js';
import { passagesInScope, type Scope, type ScopedPassage } from './scope.js';

/** What asks for somebody's attention. */
export const OPEN_STATUSES = ['UNTRANSLATED', 'NEEDS_REVIEW', 'REJECTED', 'OUTDATED', 'FLAGGED', 'UNLINKED'] as const;
export const STATUSES = [...OPEN_STATUSES, 'APPROVED', 'OWN_WORDING'] as const;
export type Status = (typeof STATUSES)[number];

/** A passage's shared wording, one card's own wording, or a sheet's unlinked paragraph. */
export interface QueueItem {
  readonly id: string;
  readonly locale: string;
  readonly passage: Passage;
  /** Undefined for the shared wording. */
  readonly card: Card | undefined;
  readonly head: Head | undefined;
  readonly paragraphId: string | undefined;
  readonly statuses: Status[];
  /** How many cards' readers it helps. */
  readonly reach: number;
  /** Of its newest ruling. */
  readonly date: string;
}

function itemsOf(catalog: Catalog, locale: string, scoped: ScopedPassage, heads: readonly Head[]): QueueItem[] {
  const { passage, rulings } = scoped;
  const date =
    rulings
      .map((ruling) => ruling.date)
      .sort()
      .at(-1) ?? '';
  const shared = heads.find(({ cardId }) => cardId === SHARED);
  const sharedStatuses: Status[] = shared ? [shared.state] : [];
  const items: QueueItem[] = [];
  // Field by field: a spread is many times slower, and this runs for every passage.
  const add = (id: string, head: Head | undefined, statuses: Status[], card?: Card, paragraphId?: string): void => {
    const reach = card ? 1 : cardsOf(passage).length;
    items.push({ id, locale, passage, card, head, paragraphId, statuses, reach, date });
  };

  const unlinked = passage.language === locale ? rulings.filter(({ source }) => source === 'sheet') : [];
  for (const { id, card } of unlinked) add(id, shared, ['UNLINKED', ...sharedStatuses], card, id);

  const lacksText = (card: Card): boolean => catalog.translations.text(passage.id, locale, card.id) === undefined;
  if (!shared && passage.language === 'en' && rulings.some(({ card }) => lacksText(card)))
    sharedStatuses.push('UNTRANSLATED');
  if (sharedStatuses.length > 0 && unlinked.length === 0) add(passage.id, shared, sharedStatuses);

  for (const head of heads) {
    const card = head === shared ? undefined : rulings.find((ruling) => ruling.card.id === head.cardId)?.card;
    if (card) add(`${passage.id}:${card.id}`, head, [head.state, 'OWN_WORDING'], card);
  }
  return items;
}

/** Everything in the scope, finished or not, in no order. */
export async function readQueue(
  database: Database,
  catalog: Catalog,
  scope: Scope,
  { withFlags = true } = {},
): Promise<QueueItem[]> {
  const { locale } = scope;
  const { passages, heads, glossary } = await database.read(async (tx) => ({
    passages: await passagesInScope(tx, catalog, scope),
    heads: groupBy(await readHeads(tx, locale), ({ passageId }) => passageId),
    glossary: await readGlossary(tx, locale),
  }));
  const items: QueueItem[] = [];
  await forEachInSlices(passages, (scoped) => {
    items.push(...itemsOf(catalog, locale, scoped, heads.get(scoped.passage.id) ?? []));
  });
  if (!withFlags) return items;
  const checked = items.flatMap(({ head, passage }) => (head ? { head, english: englishText(passage) } : []));
  const flagged = await flaggedHeads(database, { locale, glossary }, checked);
  await forEachInSlices(items, ({ head, paragraphId, passage, statuses }) => {
    const hasWarnings = head
      ? flagged.has(head)
      : paragraphId !== undefined &&
        checkTranslation({ english: null, text: passage.text, locale, glossary }).length > 0;
    if (hasWarnings) statuses.push('FLAGGED');
  });
  return items;
}
