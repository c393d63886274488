import type { GlossaryTerm } from '../glossary/term.js';

export type FindingCode =
  | 'EMPTY'
  | 'TOO_LONG'
  | 'INVALID_CHARACTER'
  | 'SYMBOLS_DIFFER'
  | 'NUMBERS_DIFFER'
  | 'LEFT_IN_ENGLISH'
  | 'GLOSSARY_DISCOURAGED'
  | 'GLOSSARY_MISSING';

export interface Finding {
  readonly code: FindingCode;
  readonly message: string;
  /** A blocking finding refuses the save; the others are warnings. */
  readonly blocking: boolean;
}

export interface CheckInput {
  /** Null for a sheet's paragraph that is not linked to an English ruling. */
  readonly english: string | null;
  readonly text: string;
  readonly locale: string;
  readonly glossary?: readonly GlossaryTerm[];
}

export type Check = (input: CheckInput) => Finding[];
