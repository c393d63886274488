import { type Described, matches, parseFilter } from '../oracle/filter.js';
import type { Scene } from '../oracle/scene.js';

export type Fits = (object: Described, scene: Scene) => boolean | undefined;

/** A test for a description, as seen from the ability's source. */
export function fitting(description: string): Fits | undefined {
  const filter = parseFilter(description);
  return filter && ((object, { you, source }) => matches(filter, object, you, source));
}

/** For a list such as "colorless spells and artifact spells". `whose` ends each description. */
export function fittingSpells(list: string, whose = ''): Fits | undefined {
  const kinds = list.split(/(?<=spells) and /).map((kind) => fitting(kind + whose));
  return kinds.includes(undefined) ? undefined : (spell, scene) => kinds.some((fits) => fits?.(spell, scene));
}
