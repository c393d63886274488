import type { Printings } from '../../catalog/printings/printings.js';
import { derived } from '../../runtime/remember.js';
import { pause } from '../../runtime/slices.js';
import type { Hit } from '../../search/hits.js';
import { cardObject } from '../common/card-object.js';
import { jsonBytes, jsonCache } from '../common/json-parts.js';
import type { View } from '../common/view.js';

const KEPT_MEGABYTES = 48;

const keptOf = derived((_: Printings) => jsonCache(KEPT_MEGABYTES));

/** Each hit's card object as JSON. Only those that no recent page had are read from the database. */
export async function hitsAsJson(hits: readonly Hit[], view: View): Promise<Uint8Array[]> {
  const printings = await view.printings();
  const kept = keptOf(printings);
  // An object's links have the server's address in them.
  const keys = hits.map(({ card, printing }) => view.base + (printing ?? card).id);
  const parts = keys.map((key) => kept.get(key));
  const missing = [...parts.keys()].filter((at) => !parts[at]);
  const printed = missing.length > 0 ? await printings.whole(missing.map((at) => hits[at] as Hit)) : [];
  for (const [index, each] of printed.entries()) {
    const at = missing[index] as number;
    parts[at] = jsonBytes(await cardObject(each, view));
    kept.set(keys[at] as string, parts[at]);
    await pause();
  }
  return parts as Uint8Array[];
}
