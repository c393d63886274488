import type { GlossaryTerm } from '../../checks/index.js';
import type { NamedCard } from '../../suggestions/card-names.js';
import type { Suggestion } from '../../suggestions/suggest.js';
import type { Connection } from './service.js';

/** One English text, with what we know that bears on it. */
export interface Job {
  readonly english: string;
  /** The cards that it names. */
  readonly names: readonly NamedCard[];
  /** The glossary's terms that it has. */
  readonly terms: readonly GlossaryTerm[];
  /** The nearest approved translations, best first. They are searched for only when asked. */
  examples(): Promise<readonly Suggestion[]>;
}

export interface EngineOptions extends Connection {
  /** A stored tag. */
  readonly locale: string;
  readonly model?: string | undefined;
  readonly glossary: readonly GlossaryTerm[];
}

export interface Engine {
  /** For one request. */
  readonly limits: { readonly texts: number; readonly characters: number };
  /** A text for each job, in their order, if the service keeps its word. */
  translate(jobs: readonly Job[]): Promise<string[]>;
}
