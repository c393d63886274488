import type { Basis } from '../citations.js';
import type { MessageKey } from '../messages/catalogue.js';
import type { AskedField, VerdictStatus } from '../verdict.js';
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
}

export function outcome(status: VerdictStatus, reason: Message, basis: readonly Basis[]): Outcome {
  return { status, reason, basis, answer: null, cost: null, additionalCost: null, asks: null, options: NONE };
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
