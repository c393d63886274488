import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { cardsOf, type Passage } from '../../catalog/rulings.js';
import { groupBy } from '../../collections.js';
import type { Database } from '../../store/database.js';
import { SHARED } from '../../store/translations.js';
import { type Head, readHeads } from '../../store/workload.js';
import { forEachInSlices } from '../../text/slices.js';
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
  const common = { locale, passage, date, card: undefined, paragraphId: undefined, reach: 1 };
  const shared = heads.find(({ cardId }) => cardId === SHARED);
  const statuses: Status[] = shared ? [shared.state] : [];
  const items: QueueItem[] = [];

  const unlinked = passage.language === locale ? rulings.filter(({ source }) => source === 'sheet') : [];
  for (const { id, card } of unlinked)
    items.push({ ...common, id, card, paragraphId: id, head: shared, statuses: ['UNLINKED', ...statuses] });

  const lacksText = (card: Card): boolean => catalog.translations.text(passage.id, locale, card.id) === undefined;
  if (!shared && passage.language === 'en' && rulings.some(({ card }) => lacksText(card)))
    statuses.push('UNTRANSLATED');
  if (statuses.length > 0 && unlinked.length === 0)
    items.push({ ...common, id: passage.id, head: shared, statuses, reach: cardsOf(passage).length });

  for (const head of heads) {
    const card = head === shared ? undefined : rulings.find((ruling) => ruling.card.id === head.cardId)?.card;
    if (card)
      items.push({ ...common, id: `${passage.id}:${card.id}`, card, head, statuses: [head.state, 'OWN_WORDING'] });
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
