// The special actions that can turn a face-down permanent face up.
import type { TurnUpMethod } from '../action.js';
import type { Basis } from '../citations.js';
import { type Characteristics, isCreature } from '../oracle/characteristics.js';
import type { Cost } from '../oracle/cost.js';
import { parseManaCost } from '../oracle/mana.js';
import type { FaceDownCause } from '../table.js';

export type PaidMethod = Exclude<TurnUpMethod, 'EFFECT'>;

export interface Way {
  readonly method: PaidMethod;
  readonly isMegamorph: boolean;
  /** As the card prints it. */
  readonly printed: string;
  /** Undefined for a cost that was not read. */
  readonly cost: Cost | undefined;
  readonly basis: readonly [Basis, ...Basis[]];
}

export const allowsManaCost = (cause: FaceDownCause): boolean => cause === 'MANIFEST' || cause === 'CLOAK';

export const manaCostRules = (cause: FaceDownCause): [Basis, ...Basis[]] =>
  cause === 'CLOAK' ? ['cloak-turn-up', 'manifest-turn-up'] : ['manifest-turn-up'];

export function keywordRules(method: 'MORPH' | 'DISGUISE', cause: FaceDownCause): [Basis, ...Basis[]] {
  const isMorph = method === 'MORPH';
  const rule = isMorph ? 'morph-turn-up' : 'disguise-turn-up';
  if (cause === 'MANIFEST') return [rule, isMorph ? 'morph-besides-manifest' : 'disguise-besides-manifest'];
  if (cause === 'CLOAK') return [rule, isMorph ? 'morph-besides-cloak' : 'disguise-besides-cloak'];
  return cause === 'EFFECT' ? [rule, 'turned-down-by-effect'] : [rule];
}

/** A keyword is read from the permanent as it would be `faceUp`, and the mana cost from the physical `card`. */
export function waysUp(cause: FaceDownCause, faceUp: Characteristics, card: Characteristics | undefined): Way[] {
  const ways: Way[] = [];
  for (const { faceDown } of faceUp.abilities) {
    if (!faceDown) continue;
    const method = faceDown.keyword === 'DISGUISE' ? 'DISGUISE' : 'MORPH';
    if (ways.some((way) => way.method === method)) continue;
    const isMegamorph = faceDown.keyword === 'MEGAMORPH';
    ways.push({
      method,
      isMegamorph,
      printed: faceDown.cost,
      cost: faceDown.payable,
      basis: keywordRules(method, cause),
    });
  }
  if (allowsManaCost(cause) && card?.manaCost && isCreature(card)) {
    const mana = parseManaCost(card.manaCost);
    const basis = manaCostRules(cause);
    ways.push({ method: 'MANA_COST', isMegamorph: false, printed: card.manaCost, cost: mana && { mana }, basis });
  }
  return ways;
}
