// An ability as the judge holds it. A continuous effect may grant abilities, so the two are declared together.
import type { PowerToughness, Zone } from '../table.js';
import type { Activation } from './activation.js';
import type { Arrival } from './arrival.js';
import type { Cost } from './cost.js';
import type { Count, Filter } from './filter.js';
import type { Law } from './law.js';
import type { Circumstance } from './scene.js';
import type { Trigger } from './trigger.js';

export type FaceDownKeyword = 'MORPH' | 'MEGAMORPH' | 'DISGUISE';

export interface FaceDownAbility {
  readonly keyword: FaceDownKeyword;
  /** As the card prints it: {5}{R}, or Discard a card. */
  readonly cost: string;
}

export interface Reading {
  /** In lower case and without its cost. */
  keyword: string;
  /** `payable` is undefined for a cost that was not read. */
  faceDown: FaceDownAbility & { readonly payable: Cost | undefined };
  /** What it enchants, or has protection or hexproof from. */
  quality: Filter;
  trigger: Trigger;
  continuous: Continuous;
  law: Law;
  activation: Activation;
  /** Where it works. Without it: on the battlefield. */
  worksIn: readonly Zone[];
  /** A static ability works only as long as this is so. */
  onlyWhile: Circumstance;
  arrival: Arrival;
  additionalCost: Cost;
  /** Part of what an instant or sorcery does. */
  spellEffect: true;
  /** Text that is not applied, and how far it could reach: its own object, or anything on the table. */
  unapplied: { readonly text: string; readonly reach: 'self' | 'table' };
}

export type Ability = { readonly text: string } & { readonly [Part in keyof Reading]: Reading[Part] | undefined };

/** What a continuous effect does, layer by layer. */
export interface Change {
  /** Card types, supertypes or subtypes. */
  addsTypes?: readonly string[];
  /** The added subtypes replace the old ones. */
  replacesSubtypes?: boolean;
  /** The added card types replace the old ones. */
  replacesTypes?: boolean;
  /** A land set to a basic type loses its own abilities. */
  setsLandType?: string;
  setsColors?: readonly string[];
  losesAllAbilities?: boolean;
  gains?: readonly Ability[];
  defines?: { readonly power: boolean; readonly toughness: boolean; readonly as: Count };
  sets?: PowerToughness;
  modifies?: PowerToughness;
  /** `modifies` applies once for each of these. */
  per?: Count;
}

export interface Continuous {
  readonly affects: 'self' | 'attached' | Filter;
  readonly change: Change;
  /** The rest of the sentence, with its subject, where that was not read. */
  readonly rest: string | undefined;
}

export const worksWhereItIs = ({ worksIn }: Ability, zone: Zone): boolean =>
  worksIn ? worksIn.includes(zone) : zone === 'BATTLEFIELD';
