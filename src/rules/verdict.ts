import type { Card } from './card.js';
import type { RuleCitation, Topic } from './citations.js';
import type { Counter, FaceDownCause, Table, Zone } from './table.js';

export const VERDICT_STATUSES = [
  'APPLIED',
  'NO_EFFECT',
  'ILLEGAL',
  'NEEDS_CHOICE',
  'NEEDS_INFO',
  'UNSUPPORTED',
] as const;
export type VerdictStatus = (typeof VERDICT_STATUSES)[number];

export const EVENT_KINDS = [
  'CAST',
  'ENTERED',
  'MOVED',
  'REVEALED',
  'LOOKED',
  'TURNED_FACE_UP',
  'TURNED_FACE_DOWN',
  'TRANSFORMED',
  'TRIGGERED',
  'COUNTER_ADDED',
  'UNATTACHED',
  'MANIFESTED_DREAD',
  'ACTIVATED',
  'ATTACHED',
  'CHANGED',
  'CONTROL_CHANGED',
  'COUNTERED',
  'DAMAGED',
  'DREW',
  'LIFE_CHANGED',
  'LOST',
  'MANA_ADDED',
  'TAPPED',
  'UNTAPPED',
  'TURN_ENDED',
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export type AskedField = 'method' | 'x' | 'payWith' | 'choose' | 'targets' | 'ability' | 'answers';

/** Who must choose, and how many of the options. */
export interface Question {
  player: string;
  least: number;
  most: number;
}

export interface GameEvent {
  kind: EventKind;
  object: string | null;
  player: string | null;
  text: string;
}

export interface Player {
  id: string;
  life: number;
  lost: boolean;
  /** What is left in the pool. Null where the table gives none. */
  mana: string | null;
}

/** A card on the table, with its characteristics as they are now. */
export interface GameObject<C extends Card = Card> {
  id: string;
  /** The physical card. Null where it is unknown, or hidden from the viewer. */
  card: C | null;
  zone: Zone;
  owner: string;
  controller: string;
  faceDown: FaceDownCause | null;
  tapped: boolean;
  damage: number;
  counters: readonly Counter[];
  attachedTo: string | null;
  name: string | null;
  manaCost: string | null;
  manaValue: number | null;
  colors: readonly string[];
  supertypes: readonly string[];
  types: readonly string[];
  subtypes: readonly string[];
  power: number | null;
  toughness: number | null;
  abilities: readonly string[];
}

export interface Verdict<C extends Card = Card> {
  status: VerdictStatus;
  reason: string;
  /** The answer to compareNames. */
  answer: boolean | null;
  /** What was paid, or is to pay. */
  cost: string | null;
  /** What a spell demands on top of its mana. */
  additionalCost: string | null;
  /** For NEEDS_CHOICE: the field of the action to fill in. */
  asks: AskedField | null;
  /** For NEEDS_CHOICE: methods or ids. */
  options: readonly string[];
  /** For NEEDS_CHOICE, where the answer is a list. */
  question: Question | null;
  events: GameEvent[];
  objects: GameObject<C>[];
  players: Player[];
  /** The table afterwards, to send with the next action. */
  table: Table;
  rules: RuleCitation[];
  /** The topics of those rules, the deciding one first. */
  topics: Topic[];
  /** The cards that the verdict is about, as far as the viewer knows them. */
  cards: C[];
  assumptions: string[];
}
