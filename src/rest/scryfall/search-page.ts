import type { PrintedCard } from '../../catalog/printings/printings.js';
import type { Hit } from '../../search/hits.js';
import type { View } from '../common/view.js';

/** A card that was found by a foreign name is shown in that language, where such a printing is loaded. */
export async function printedHits(hits: readonly Hit[], view: View): Promise<PrintedCard[]> {
  const printings = await view.printings();
  const printed = await printings.whole(hits);
  for (const [at, { card, printing, locale }] of hits.entries())
    if (locale && !printing) printed[at] = await printings.preferred(card, { locale });
  return printed;
}
