// Reads what follows "Spend this mana only".
import { type Described, matches, parseFilter } from './filter.js';
import { remembering } from './remembering.js';

/** What mana is spent on: `object` is the spell, or the permanent that is still face down. */
export type Purpose =
  | { readonly kind: 'cast' | 'MORPH' | 'DISGUISE' | 'MANA_COST'; readonly object: Described }
  | { readonly kind: 'other' };

export type Allows = (purpose: Purpose) => boolean;

function parseUse(use: string): Allows | undefined {
  if (use === 'unlock a door') return () => false;
  if (use === 'pay a morph cost') return ({ kind }) => kind === 'MORPH';
  if (use === 'pay a mana cost to turn a manifested creature face up')
    return (purpose) => purpose.kind === 'MANA_COST' && purpose.object.faceDown === 'MANIFEST';
  const [, spell, turned] = /^(?:cast (.*spells?)|turn (.+) face up)$/.exec(use) ?? [];
  const filter = parseFilter(spell ?? turned ?? '');
  if (!filter) return undefined;
  return (purpose) =>
    purpose.kind !== 'other' &&
    (purpose.kind === 'cast') === (spell !== undefined) &&
    matches(filter, purpose.object, purpose.object.controller) === true;
}

export const parseManaLimit = remembering((only): Allows | undefined => {
  const uses = only
    .replace(/^to /, '')
    .split(/(?:,? or|,) (?:to )?(?=cast |turn |pay |unlock |activate )/)
    .map(parseUse);
  return uses.includes(undefined) ? undefined : (purpose) => uses.some((allows) => allows?.(purpose));
});
