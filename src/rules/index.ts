export type {
  Action,
  ActivateAction,
  CastFaceDownAction,
  CastFaceUpAction,
  ChoiceAction,
  ObjectAction,
  PlayerAction,
  PutFaceDownAction,
  ResolveActionInput,
  TurnFaceUpAction,
  TurnUpMethod,
} from './action.js';
export { TURN_UP_METHODS } from './action.js';
export {
  type AvailableAction,
  type AvailableActionKind,
  type AvailableActionsInput,
  availableActions,
} from './available-actions.js';
export type { Card, CardFace, CardSource, Suggestions } from './card.js';
export { cardSource, fromScryfall, type ScryfallCard, type ScryfallFace } from './card-source.js';
export { EDITION, isTopic, type RuleCitation, TOPICS, type Topic } from './citations.js';
export { describeTopic, type TopicDescription } from './describe-topic.js';
export { JudgeInputError } from './input-error.js';
export type { FaceDownAbility, FaceDownKeyword } from './oracle/ability.js';
export { faceDownAbilities } from './oracle/printed.js';
export { resolveAction } from './resolve-action.js';
export type {
  Counter,
  FaceDownCause,
  PowerToughness,
  Side,
  Table,
  TableDeed,
  TableEffect,
  TableObject,
  TablePlayer,
  TableTrigger,
  Zone,
} from './table.js';
export { FACE_DOWN_CAUSES, LIMITS, SIDES, ZONES } from './table.js';
export { type TurnUpAnswer, type TurnUpQuestion, type TurnUpWay, turnUpOptions } from './turn-up-options.js';
export type {
  AskedField,
  EventKind,
  GameEvent,
  GameObject,
  Player,
  Question,
  Verdict,
  VerdictStatus,
} from './verdict.js';
export { EVENT_KINDS, VERDICT_STATUSES } from './verdict.js';
