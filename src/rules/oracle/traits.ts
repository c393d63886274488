/** What a description such as "red creature with flying" can ask about: characteristics, with keywords for abilities. */
export interface Traits {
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
  abilities: readonly { readonly keyword: string | undefined }[];
}

/** `keyword` is in lower case and without its cost: `flying`, `ward`. */
export const hasKeyword = (now: Traits, keyword: string): boolean =>
  now.abilities.some((ability) => ability.keyword === keyword);
