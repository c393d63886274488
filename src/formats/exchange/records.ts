// What the readers of translators' files give, and the writers take. Plain data, so it can cross threads.

export interface GlossaryTerm {
  readonly english: string;
  /** Any of these is right; the first is the one to offer. */
  readonly preferred: readonly string[];
  readonly discouraged: readonly string[];
  readonly note: string | null;
}
