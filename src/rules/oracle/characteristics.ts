import type { Ability } from './ability.js';

export interface Characteristics {
  /** False for a face-up object whose card the table does not give. */
  known: boolean;
  name: string | null;
  manaCost: string | null;
  manaValue: number | null;
  colors: readonly string[];
  supertypes: readonly string[];
  types: readonly string[];
  subtypes: readonly string[];
  /** Null where there is none, or where text that was not read defines it. */
  power: number | null;
  toughness: number | null;
  abilities: readonly Ability[];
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
};

export const isCreature = (now: Characteristics): boolean => now.types.includes('Creature');

export const isInstantOrSorcery = (now: Characteristics): boolean =>
  now.types.includes('Instant') || now.types.includes('Sorcery');

/** `keyword` is in lower case and without its cost: `flying`, `ward`. */
export const hasKeyword = (now: Characteristics, keyword: string): boolean =>
  now.abilities.some((ability) => ability.keyword === keyword);
