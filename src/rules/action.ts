import {
  amount,
  type Field,
  flag,
  list,
  type Optional,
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
import { FACE_DOWN_CAUSES, TABLE, ZONES } from './table.js';

/** MORPH includes megamorph. EFFECT is a spell or ability that turns it up at no cost. */
export const TURN_UP_METHODS = ['MORPH', 'DISGUISE', 'MANA_COST', 'EFFECT'] as const;
export type TurnUpMethod = (typeof TURN_UP_METHODS)[number];

const BY_PLAYER = {
  /** Without it: the object's controller, or else the active player. */
  player: playerId,
};

const ON_OBJECT = { object: required(objectId), ...BY_PLAYER };

const CHOICE = {
  ...BY_PLAYER,
  /** The targets, and then any cards that the text has a player choose. */
  choose: list(targetId),
};

const PAYMENT = {
  x: whole,
  /** What to discard, reveal, sacrifice, return or exile. */
  payWith: list(objectId),
};

const PUT_FACE_DOWN = {
  ...BY_PLAYER,
  objects: list(objectId, { distinct: true }),
  /** Without `objects`: this many cards from the top of the library, 1 by default. */
  count: amount,
};

export const ACTIONS = {
  castFaceDown: {
    ...ON_OBJECT,
    /** MORPH or DISGUISE, for an unknown card. */
    using: oneOf(FACE_DOWN_CAUSES),
  },
  castFaceUp: {
    ...ON_OBJECT,
    /** An effect casts it for free, from any zone and at any time. */
    withoutPayingManaCost: flag,
    ...PAYMENT,
    /** Without it: the only legal choice, or NEEDS_CHOICE. */
    targets: list(targetId),
  },
  activate: {
    ...ON_OBJECT,
    /** The ability's text, or its start. Without it: the only activated ability, or NEEDS_CHOICE. */
    ability: text,
    ...PAYMENT,
    targets: list(targetId),
  },
  resolveTop: CHOICE,
  manifest: PUT_FACE_DOWN,
  cloak: PUT_FACE_DOWN,
  manifestDread: CHOICE,
  turnFaceUp: {
    ...ON_OBJECT,
    method: oneOf(TURN_UP_METHODS),
    ...PAYMENT,
    /** The answer to an "as … is turned face up" choice: an object's id, a size such as 5/1, or NONE. */
    choice: text,
  },
  turnFaceDown: ON_OBJECT,
  transform: ON_OBJECT,
  move: { object: required(objectId), to: required(oneOf(ZONES)) },
  look: ON_OBJECT,
  target: ON_OBJECT,
  compareNames: { first: required(objectId), second: required(objectId) },
  endTurn: BY_PLAYER,
  leaveGame: BY_PLAYER,
  endGame: BY_PLAYER,
};

export type ActionKind = keyof typeof ACTIONS;
export type Actions = { [Kind in ActionKind]: Shape<(typeof ACTIONS)[Kind]> };

/** Exactly one field is set. */
export type Action = { [Kind in ActionKind]?: Optional<Actions[Kind]> };

export type PlayerAction = Shape<typeof BY_PLAYER>;
export type ObjectAction = Shape<typeof ON_OBJECT>;
export type ChoiceAction = Shape<typeof CHOICE>;
export type Payment = Shape<typeof PAYMENT>;
export type PutFaceDownAction = Shape<typeof PUT_FACE_DOWN>;
export type CastFaceDownAction = Actions['castFaceDown'];
export type CastFaceUpAction = Actions['castFaceUp'];
export type ActivateAction = Actions['activate'];
export type TurnFaceUpAction = Actions['turnFaceUp'];

export const ACTION = Object.fromEntries(Object.entries(ACTIONS).map(([kind, fields]) => [kind, record(fields)])) as {
  [Kind in ActionKind]: Field<Actions[Kind]>;
};

export const INPUT = {
  table: required(record(TABLE)),
  action: required(record(ACTION)),
  /** Which permanent stays if the legend rule applies: the first listed of each name. */
  keep: list(objectId),
  /** One list of options for each question that the action has asked, in order. */
  answers: list(list(text)),
  /** Ask for every open choice. Without it, some are settled in the usual way, and `assumptions` says how. */
  askAll: flag,
  /** Show only what this player may know. Without it, everything is shown. */
  viewer: playerId,
  /** A BCP 47 tag. A language with no message catalogue gets English. */
  locale: text,
};
export type ResolveActionInput = Shape<typeof INPUT>;
