// The table that the judge is given. `null` is accepted wherever a field may be left out.

export const ZONES = ['LIBRARY', 'HAND', 'STACK', 'BATTLEFIELD', 'GRAVEYARD', 'EXILE', 'COMMAND'] as const;
export type Zone = (typeof ZONES)[number];
export type RestingZone = Exclude<Zone, 'STACK' | 'BATTLEFIELD'>;

/** Megamorph counts as MORPH. EFFECT is any other effect that turned it face down. */
export const FACE_DOWN_CAUSES = ['MORPH', 'DISGUISE', 'MANIFEST', 'CLOAK', 'EFFECT'] as const;
export type FaceDownCause = (typeof FACE_DOWN_CAUSES)[number];

export const SIDES = ['FACE_UP', 'FACE_DOWN'] as const;
export type Side = (typeof SIDES)[number];

/** The most that one table may hold. */
export const LIMITS = {
  players: 8,
  objects: 500,
  effects: 200,
  triggers: 500,
  /** Any other list of ids. */
  ids: 500,
  /** An object's kinds of counter, and an effect's abilities, types or colors. */
  entries: 20,
  /** Abilities and types that effects give, counted once for each object that gets them. */
  grants: 20_000,
  /** Rounds of state-based actions after one action. */
  rounds: 20,
  /** Characters in an id, a name, a type or a granted ability. */
  name: 300,
  /** Characters in a trigger's text or a pool. */
  text: 2000,
} as const;

export type Optional<T> = T | null | undefined;

export interface Table {
  /** In turn order. Without it: A and B. */
  players?: Optional<readonly TablePlayer[]>;
  /** Without it: the first player. */
  activePlayer?: Optional<string>;
  /** Without it: whoever acts is taken to have priority. */
  priority?: Optional<string>;
  /** Without it: true. */
  mainPhase?: Optional<boolean>;
  /** A library lists its top card first. The stack and the battlefield list the oldest first. */
  objects: readonly TableObject[];
  /** Continuous effects, oldest first. */
  effects?: Optional<readonly TableEffect[]>;
  /** Triggered abilities on the stack, oldest first. */
  triggers?: Optional<readonly TableTrigger[]>;
}

export interface TablePlayer {
  id: string;
  /** Without it: 20. */
  life?: Optional<number>;
  /** The pool, such as {R}{R}{C}. Without it, mana costs are taken as paid. */
  mana?: Optional<string>;
  /** Has lost or left the game. */
  lost?: Optional<boolean>;
}

export interface Counter {
  kind: string;
  count: number;
}

export interface TableObject {
  id: string;
  /** Whatever the card source finds a card by. Without it: an unknown card. */
  card?: Optional<string>;
  /** Without it: BATTLEFIELD. */
  zone?: Optional<Zone>;
  /** Without it: the first player. */
  owner?: Optional<string>;
  /** Without it: the owner. */
  controller?: Optional<string>;
  faceDown?: Optional<FaceDownCause>;
  tapped?: Optional<boolean>;
  damage?: Optional<number>;
  counters?: Optional<readonly Counter[]>;
  /** A permanent or a player. */
  attachedTo?: Optional<string>;
  /** For a spell: objects or players. */
  targets?: Optional<readonly string[]>;
  /** For a spell: targets that have since changed zone or left the game. */
  lostTargets?: Optional<readonly string[]>;
  /** For a spell: the value of X. */
  x?: Optional<number>;
  /** Back face up. Without it: whether `card` is the English name of the back face. */
  transformed?: Optional<boolean>;
}

export interface PowerToughness {
  power: number;
  toughness: number;
}

export interface TableEffect {
  objects: readonly string[];
  /** Without it: both sides. */
  onlyWhile?: Optional<Side>;
  cantBeTurnedFaceUp?: Optional<boolean>;
  losesAllAbilities?: Optional<boolean>;
  gainsAbilities?: Optional<readonly string[]>;
  /** Card types, supertypes or subtypes. */
  addsTypes?: Optional<readonly string[]>;
  /** Letters from WUBRG. */
  setsColors?: Optional<readonly string[]>;
  setsPowerToughness?: Optional<PowerToughness>;
  modifiesPowerToughness?: Optional<PowerToughness>;
  /** A card's name. */
  becomesCopyOf?: Optional<string>;
  /** The effect ends for a permanent when that permanent is turned face down. */
  untilTurnedFaceDown?: Optional<boolean>;
}

export interface TableTrigger {
  source: string;
  /** Its text. Without it: the source's only triggered ability. */
  ability?: Optional<string>;
  controller?: Optional<string>;
  targets?: Optional<readonly string[]>;
  /** Targets that have since changed zone or left the game. */
  lostTargets?: Optional<readonly string[]>;
  /** The value of X in the cost that was paid. */
  x?: Optional<number>;
  /** The first spell cast after it. Without it, the ability is above every spell. */
  beneath?: Optional<string>;
}
