export interface Counts {
  added: number;
  changed: number;
  unchanged: number;
}

export interface Notice {
  readonly file: string;
  readonly line?: number;
  readonly message: string;
}

export interface ImportReport {
  dryRun: boolean;
  files: string[];
  cards: Counts;
  printings: Counts;
  names: Counts;
  printedTexts: Counts;
  /** Publishers' rulings. A rewording counts as changed. */
  rulings: Counts & { withdrawn: number };
  /** Sheets' paragraphs. */
  paragraphs: Counts & { removed: number };
  /** Units of PO, XLIFF, TMX and CSV files. */
  translations: Counts;
  /** Of the added and changed translations, those that a reviewer has still to approve. */
  awaitingReview: number;
  approvedTranslations: number;
  /** Those in another Unmorph's bulk file. */
  relayedTranslations: Counts & { withdrawn: number };
  glossaryTerms: Counts;
  /** Translations that a rewording left waiting for a new look. */
  outdatedTranslations: number;
  /** By reason. */
  skipped: Record<string, number>;
  /** Edits that were not applied, because someone else's came first. */
  conflicts: Notice[];
  /** Units and terms that are unknown or fail a check. `skipped` counts them too. */
  refused: Notice[];
  /** What was stored, but deserves a look. */
  warnings: Notice[];
}

export function emptyReport(files: string[], dryRun: boolean): ImportReport {
  const counts = (): Counts => ({ added: 0, changed: 0, unchanged: 0 });
  return {
    dryRun,
    files,
    cards: counts(),
    printings: counts(),
    names: counts(),
    printedTexts: counts(),
    rulings: { ...counts(), withdrawn: 0 },
    paragraphs: { ...counts(), removed: 0 },
    translations: counts(),
    awaitingReview: 0,
    approvedTranslations: 0,
    relayedTranslations: { ...counts(), withdrawn: 0 },
    glossaryTerms: counts(),
    outdatedTranslations: 0,
    skipped: {},
    conflicts: [],
    refused: [],
    warnings: [],
  };
}

export function countSkipped(report: ImportReport, reason: string, count: number): void {
  if (count > 0) report.skipped[reason] = (report.skipped[reason] ?? 0) + count;
}
