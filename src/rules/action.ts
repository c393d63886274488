import type { FaceDownCause, Optional, Table, Zone } from './table.js';

/** MORPH includes megamorph. EFFECT is a spell or ability that turns it up at no cost. */
export const TURN_UP_METHODS = ['MORPH', 'DISGUISE', 'MANA_COST', 'EFFECT'] as const;
export type TurnUpMethod = (typeof TURN_UP_METHODS)[number];

/** Where `player` is left out, it is the object's controller, or else the active player. */
export interface PlayerAction {
  player?: Optional<string>;
}

export interface ObjectAction extends PlayerAction {
  object: string;
}

export interface ChoiceAction extends PlayerAction {
  /** The card to manifest, or the targets. */
  choose?: Optional<readonly string[]>;
}

export interface CastFaceDownAction extends ObjectAction {
  /** MORPH or DISGUISE, for an unknown card. */
  using?: Optional<FaceDownCause>;
}

export interface Payment {
  x?: Optional<number>;
  /** What to discard, reveal, sacrifice, return or exile. */
  payWith?: Optional<readonly string[]>;
}

export interface CastFaceUpAction extends ObjectAction, Payment {
  /** An effect casts it for free, from any zone and at any time. */
  withoutPayingManaCost?: Optional<boolean>;
  /** Without it: they are chosen as it resolves. */
  targets?: Optional<readonly string[]>;
}

export interface PutFaceDownAction extends PlayerAction {
  objects?: Optional<readonly string[]>;
  /** Without `objects`: this many cards from the top of the library, 1 by default. */
  count?: Optional<number>;
}

export interface TurnFaceUpAction extends ObjectAction, Payment {
  method?: Optional<TurnUpMethod>;
  /** The answer to an "as … is turned face up" choice: an object's id, a size such as 5/1, or NONE. */
  choice?: Optional<string>;
}

export interface Actions {
  castFaceDown: CastFaceDownAction;
  castFaceUp: CastFaceUpAction;
  resolveTop: ChoiceAction;
  manifest: PutFaceDownAction;
  cloak: PutFaceDownAction;
  manifestDread: ChoiceAction;
  turnFaceUp: TurnFaceUpAction;
  turnFaceDown: ObjectAction;
  transform: ObjectAction;
  move: { object: string; to: Zone };
  look: ObjectAction;
  target: ObjectAction;
  compareNames: { first: string; second: string };
  leaveGame: PlayerAction;
  endGame: PlayerAction;
}

export type ActionKind = keyof Actions;

/** Exactly one field is set. */
export type Action = { [Kind in ActionKind]?: Optional<Actions[Kind]> };

export interface ResolveActionInput {
  table: Table;
  action: Action;
  /** Which permanent stays if the legend rule applies: the first listed of each name. */
  keep?: Optional<readonly string[]>;
  /** Show only what this player may know. Without it, everything is shown. */
  viewer?: Optional<string>;
  /** A BCP 47 tag. A language with no message catalogue gets English. */
  locale?: Optional<string>;
}
