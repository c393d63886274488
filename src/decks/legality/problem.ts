import type { Card } from '../../catalog/cards.js';

export const PROBLEM_CODES = [
  'UNKNOWN_CARD',
  'UNKNOWN_LEGALITY',
  'DECK_SIZE',
  'SIDEBOARD_SIZE',
  'NOT_LEGAL',
  'BANNED',
  'RESTRICTED',
  'TOO_MANY_COPIES',
  'NO_COMMANDER',
  'INVALID_COMMANDER',
  'INVALID_PARTNERS',
  'COLOR_IDENTITY',
  'COMPANION',
] as const;

export interface LegalityProblem {
  readonly code: (typeof PROBLEM_CODES)[number];
  readonly message: string;
  readonly card?: Card;
}

export function fault(code: LegalityProblem['code'], card: Card, predicate: string): LegalityProblem {
  return { code, card, message: `${card.name} ${predicate}.` };
}
