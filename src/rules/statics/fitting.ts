import { type Described, matches, parseFilter } from '../oracle/filter.js';
import type { Scene } from '../oracle/scene.js';

export type Fits = (object: Described, scene: Scene) => boolean | undefined;

/** A test for a description, as seen from the ability's source. */
export function fitting(description: string): Fits | undefined {
  const filter = parseFilter(description);
  return filter && ((object, { you, source }) => matches(filter, object, you, source));
}
