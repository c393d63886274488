import type { Deed } from '../table.js';
import type { Count, Described } from './filter.js';

/** What an ability's text may ask about the table, from where its source stands. */
export interface Scene {
  readonly you: string;
  readonly source: Described | undefined;
  /** What the source is attached to. */
  readonly host: Described | undefined;
  /** What the text calls "it". */
  readonly objects: readonly Described[];
  readonly isYourTurn: boolean;
  /** Undefined where an unknown card might count too. */
  count(what: Count): number | undefined;
  youHave(deed: Deed): boolean;
  sourceHas(deed: Deed): boolean;
  /** The physical card, whichever side is up. */
  cardOf(object: Described): Described;
}

/** Undefined where it depends on an unknown card. */
export type Circumstance = (scene: Scene) => boolean | undefined;
