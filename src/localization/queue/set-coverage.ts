import type { Catalog, Coverage } from '../../catalog/catalog.js';
import { groupBy } from '../../runtime/collections.js';
import { derived, RecentResults } from '../../runtime/remember.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Database } from '../../store/database.js';
import { readSetCards, type SetCards } from '../../store/workload.js';

export interface SetCoverage {
  readonly code: string;
  readonly name: string | null;
  readonly cardIds: readonly string[];
  readonly coverage: Coverage;
}

/** Any change makes a new catalog, a change of printings too. */
const knownSets = derived((_: Catalog) => new RecentResults<SetCards[]>(1));

/** Counts only these cards' rulings, though their passages are on other cards too. */
export function coverageOfCards(catalog: Catalog, locale: string, cardIds: Iterable<string>): Coverage {
  const rulings = [...cardIds].flatMap((id) => {
    const card = catalog.card(id);
    return card ? catalog.rulingSet.ofCard(card) : [];
  });
  const narrowed = Array.from(groupBy(rulings, ({ passage }) => passage.id).values(), (own) => ({ rulings: own }));
  return catalog.coverage(locale, narrowed);
}

/** The sets that have rulings, by code. */
export async function coverageBySet(database: Database, catalog: Catalog, locale: string): Promise<SetCoverage[]> {
  const sets = await knownSets(catalog).get('all', () => database.read((tx) => readSetCards(tx, null)));
  const found: SetCoverage[] = [];
  await forEachInSlices(sets, ({ code, name, cardIds }) => {
    const coverage = coverageOfCards(catalog, locale, cardIds);
    if (coverage.rulings > 0) found.push({ code, name, cardIds, coverage });
  });
  return found;
}
