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

/** What rules text asks about the turn so far. ARRIVED lasts until its player's next turn. */
export const DEEDS = [
  'CAST_FACE_DOWN',
  'PUT_FACE_DOWN',
  'PUT_NONCREATURE_FACE_DOWN',
  'TURNED_FACE_UP',
  'ARRIVED',
  'TRIGGERED',
  'RESOLVED',
  'USED',
  'COUNTERED',
  'REACHED_END_STEP',
] as const;
export type Deed = (typeof DEEDS)[number];

/** The most that one table may hold. */
export const LIMITS = {
  players: 8,
  objects: 500,
  effects: 200,
  triggers: 500,
  deeds: 2000,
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

export const RESTRICTED_MANA = {
  mana: required(text),
  /** What follows "Spend this mana only", such as "to turn permanents face up". */
  only: required(text),
};

export const DONE = {
  deed: required(oneOf(DEEDS)),
  player: required(playerId),
  object: objectId,
};
export type TableDeed = Shape<typeof DONE>;

export const LAST_KNOWN = {
  object: required(id),
  controller: required(playerId),
  power: whole,
  counters: list(record(COUNTER), { most: LIMITS.entries }),
};
export type LastKnown = Shape<typeof LAST_KNOWN>;

const modes = list(amount, { most: LIMITS.entries });

/** For each of `targets`, which "target" of the text it is, counted from 1. Without it: by their order. */
const targetPlaces = list(amount);

export const PLAYER = {
  id: required(id),
  /** Without it: 20. */
  life: whole,
  /** The pool, such as {R}{R}{C}. Without it, mana costs are taken as paid. */
  mana: text,
  /** Mana besides the pool, which pays for some things only. */
  restrictedMana: list(record(RESTRICTED_MANA), { most: LIMITS.entries }),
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
  /** For a spell: the modes chosen, counted from 1. */
  modes,
  targetPlaces,
  /** In place of `card`: a token, such as "1/1 white Dog creature with vigilance". */
  token: text,
  /** What the effect that made it face down says it is, such as "Forest land". Without it: a 2/2 creature. */
  faceDownAs: text,
  /** Who controlled it as it entered. Without it: the owner. */
  enteredUnder: playerId,
  /** For an exiled card: the object whose ability exiled it. */
  exiledBy: objectId,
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
  untilEndOfTurn: flag,
  /** A copy of a token or of a face-down permanent, such as "2/2 creature". */
  becomes: text,
  /** Who gets the objects back when the effect ends. */
  returnsControlTo: playerId,
  /** Permanents whose static abilities are newer. Without it, the effect is newer than them all. */
  olderThan: list(objectId),
  /** A permission, a change of cost or a delayed trigger, in Oracle's words. "It" is `objects`. */
  rule: text,
  /** The "you" of `rule`. Without it: the first player. */
  controller: playerId,
  /** What `rule` came from. */
  source: objectId,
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
  /** The modes chosen, counted from 1. */
  modes,
  targetPlaces,
  /** What the text calls its source. Without it: the source's name, if that is in plain view. */
  sourceName: text,
  /** What its text calls "it", "that creature" or "that player". */
  about: list(targetId),
  /** The source has changed zone since. */
  sourceHasMoved: flag,
  /** Permanents that it speaks of, as they were when they left. */
  lastKnown: list(record(LAST_KNOWN)),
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
  /** Triggered and activated abilities on the stack, oldest first. */
  triggers: list(record(TRIGGER), { most: LIMITS.triggers }),
  /** What has happened this turn. Without it: nothing. */
  thisTurn: list(record(DONE), { most: LIMITS.deeds }),
};
export type Table = Shape<typeof TABLE>;
