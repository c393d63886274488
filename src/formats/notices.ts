export interface Notice {
  readonly file: string;
  readonly line?: number;
  readonly message: string;
}

/** What an import has to say about its files. */
export interface Notices {
  /** By reason. */
  skipped: Record<string, number>;
  /** Edits that were not applied, because someone else's came first. */
  conflicts: Notice[];
  /** Units and terms that are unknown or fail a check. `skipped` counts them too. */
  refused: Notice[];
  /** What was stored, but deserves a look. */
  warnings: Notice[];
}

export function countSkipped({ skipped }: Notices, reason: string, count: number): void {
  if (count > 0) skipped[reason] = (skipped[reason] ?? 0) + count;
}
