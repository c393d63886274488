import type { GlossaryTerm } from '../glossary/term.js';

export interface Finding {
  /** Such as SYMBOLS_DIFFER. Clients branch on it, so it never changes. */
  readonly code: string;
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
