import type { Ability } from './ability.js';
import type { Traits } from './traits.js';

export interface Characteristics extends Traits {
  abilities: readonly Ability[];
  /** Its printed loyalty or defense, which a copy has too. */
  startingCounters: string | null;
}

export const UNKNOWN: Characteristics = {
  known: false,
  name: null,
  manaCost: null,
  manaValue: null,
  colors: [],
  supertypes: [],
  types: [],
  subtypes: [],
  power: null,
  toughness: null,
  abilities: [],
  startingCounters: null,
};

export const isCreature = (now: Characteristics): boolean => now.types.includes('Creature');

export const isInstantOrSorcery = (now: Characteristics): boolean =>
  now.types.includes('Instant') || now.types.includes('Sorcery');
