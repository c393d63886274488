import type { Basis } from '../citations.js';
import type { MessageKey } from '../messages/catalogue.js';
import type { AskedField, Question, VerdictStatus } from '../verdict.js';
import { NONE, type Piece } from './pieces.js';

/** A piece is put into words only once it is settled what the viewer may know. */
export type Values = Readonly<Record<string, string | number | Piece>>;

export interface Message {
  readonly key: MessageKey;
  readonly values: Values;
}

export const say = (key: MessageKey, values: Values = {}): Message => ({ key, values });

/** What an action came to, before it is worded for a viewer. */
export interface Outcome {
  readonly status: VerdictStatus;
  readonly reason: Message;
  /** The deciding rule first. */
  basis: readonly Basis[];
  answer: boolean | null;
  cost: string | null;
  additionalCost: string | null;
  asks: AskedField | null;
  options: readonly string[];
  question: Question | null;
}

export function outcome(status: VerdictStatus, reason: Message, basis: readonly Basis[]): Outcome {
  return {
    status,
    reason,
    basis,
    answer: null,
    cost: null,
    additionalCost: null,
    asks: null,
    options: NONE,
    question: null,
  };
}

const withStatus =
  (status: VerdictStatus) =>
  (reason: Message, ...basis: Basis[]): Outcome =>
    outcome(status, reason, basis);

export const applied = withStatus('APPLIED');
export const noEffect = withStatus('NO_EFFECT');
export const illegal = withStatus('ILLEGAL');
export const unsupported = withStatus('UNSUPPORTED');

export const needsInfo = (object: Piece, ...basis: Basis[]): Outcome =>
  outcome('NEEDS_INFO', say('cardUnknown', { object }), basis);

export function needsChoice(asks: AskedField, options: readonly string[], reason: Message, ...basis: Basis[]): Outcome {
  const asked = outcome('NEEDS_CHOICE', reason, basis);
  asked.asks = asks;
  asked.options = options;
  return asked;
}

/** Ends the action from however deep within it. `caught` gives the outcome, and the half-changed game is thrown away. */
export function halt(ending: Outcome): never {
  throw ending;
}

const isOutcome = (thrown: unknown): thrown is Outcome =>
  typeof thrown === 'object' && thrown !== null && 'status' in thrown && 'basis' in thrown;

/** What `judge` gives, or the outcome that it halted with. */
export function caught<Result>(judge: () => Result): Result | Outcome {
  try {
    return judge();
  } catch (thrown) {
    if (isOutcome(thrown)) return thrown;
    throw thrown;
  }
}
