import type { Catalog } from '../catalog/catalog.js';
import { topicIndex } from '../judge/topics/topic-index.js';
import { prepareCardSearch } from '../search/search-cards.js';
import { prepareRulingSearch } from '../search/search-rulings.js';

/** Builds, in slices, the indexes that the first reader to need each would otherwise wait seconds for. */
export async function warmUp(catalog: Catalog, old?: Catalog): Promise<void> {
  if (catalog.cardSet !== old?.cardSet) await prepareCardSearch(catalog);
  if (catalog.rulingSet === old?.rulingSet) return;
  await topicIndex(catalog.rulingSet);
  await prepareRulingSearch(catalog, old);
}
