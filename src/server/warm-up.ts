// Builds, in slices, the indexes that the first reader to need each would otherwise wait seconds for.
import type { Catalog } from '../catalog/catalog.js';
import { printingsOf } from '../catalog/printings/printings.js';
import { topicIndex } from '../judge/topics/topic-index.js';
import { prepareCardSearch } from '../search/search-cards.js';
import { prepareRulingSearch } from '../search/search-rulings.js';
import type { Database } from '../store/database.js';

async function indexTexts(catalog: Catalog, old: Catalog | undefined): Promise<void> {
  if (catalog.cardSet !== old?.cardSet) await prepareCardSearch(catalog);
  if (catalog.rulingSet === old?.rulingSet) return;
  await topicIndex(catalog.rulingSet);
  await prepareRulingSearch(catalog, old);
}

async function indexPrintings(database: Database, catalog: Catalog, old: Catalog | undefined): Promise<void> {
  const before = old && (await printingsOf(old, database));
  const printings = await printingsOf(catalog, database);
  if (printings !== before) await printings.load();
}

/** What `catalog` shares with `old` is not waited for, so a saved translation is served at once. */
export async function warmUp(database: Database, catalog: Catalog, old?: Catalog): Promise<void> {
  await Promise.all([indexTexts(catalog, old), indexPrintings(database, catalog, old)]);
}
