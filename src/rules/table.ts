// The table that the judge is given.
import {
  amount,
  flag,
  id,
  list,
  objectId,
  oneOf,
  playerId,
  record,
  required,
  type Shape,
  targetId,
  text,
  whole,
} from './field.js';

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

const words = list(text, { most: LIMITS.entries });

export const COUNTER = {
  kind: required(text),
  count: required(amount),
};
export type Counter = Shape<typeof COUNTER>;

export const POWER_TOUGHNESS = {
  power: required(whole),
  toughness: required(whole),
};
export type PowerToughness = Shape<typeof POWER_TOUGHNESS>;

export const PLAYER = {
  id: required(id),
  /** Without it: 20. */
  life: whole,
  /** The pool, such as {R}{R}{C}. Without it, mana costs are taken as paid. */
  mana: text,
  /** Has lost or left the game. */
  lost: flag,
};
export type TablePlayer = Shape<typeof PLAYER>;

export const OBJECT = {
  id: required(id),
  /** Whatever the card source finds a card by. Without it: an unknown card. */
  card: text,
  /** Without it: BATTLEFIELD. */
  zone: oneOf(ZONES),
  /** Without it: the first player. */
  owner: playerId,
  /** Without it: the owner. */
  controller: playerId,
  faceDown: oneOf(FACE_DOWN_CAUSES),
  tapped: flag,
  damage: amount,
  counters: list(record(COUNTER), { most: LIMITS.entries }),
  /** A permanent or a player. */
  attachedTo: targetId,
  /** For a spell: objects or players. */
  targets: list(targetId),
  /** For a spell: targets that have since changed zone or left the game. */
  lostTargets: list(id),
  /** For a spell: the value of X. */
  x: whole,
  /** Back face up. Without it: whether `card` is the English name of the back face. */
  transformed: flag,
};
export type TableObject = Shape<typeof OBJECT>;

export const EFFECT = {
  objects: required(list(objectId)),
  /** Without it: both sides. */
  onlyWhile: oneOf(SIDES),
  cantBeTurnedFaceUp: flag,
  losesAllAbilities: flag,
  gainsAbilities: words,
  /** Card types, supertypes or subtypes. */
  addsTypes: words,
  /** Letters from WUBRG. */
  setsColors: words,
  setsPowerToughness: record(POWER_TOUGHNESS),
  modifiesPowerToughness: record(POWER_TOUGHNESS),
  /** A card's name. */
  becomesCopyOf: text,
  /** The effect ends for a permanent when that permanent is turned face down. */
  untilTurnedFaceDown: flag,
};
export type TableEffect = Shape<typeof EFFECT>;

export const TRIGGER = {
  source: required(objectId),
  /** Its text. Without it: the source's only triggered ability. */
  ability: text,
  controller: playerId,
  targets: list(targetId),
  /** Targets that have since changed zone or left the game. */
  lostTargets: list(id),
  /** The value of X in the cost that was paid. */
  x: whole,
  /** The first spell cast after it. Without it, the ability is above every spell. */
  beneath: objectId,
};
export type TableTrigger = Shape<typeof TRIGGER>;

export const TABLE = {
  /** In turn order. Without it: A and B. */
  players: list(record(PLAYER), { least: 2, most: LIMITS.players }),
  /** Without it: the first player. */
  activePlayer: playerId,
  /** Without it: whoever acts is taken to have priority. */
  priority: playerId,
  /** Without it: true. */
  mainPhase: flag,
  /** A library lists its top card first. The stack and the battlefield list the oldest first. */
  objects: required(list(record(OBJECT), { most: LIMITS.objects })),
  /** Continuous effects, oldest first. */
  effects: list(record(EFFECT), { most: LIMITS.effects }),
  /** Triggered abilities on the stack, oldest first. */
  triggers: list(record(TRIGGER), { most: LIMITS.triggers }),
};
export type Table = Shape<typeof TABLE>;
