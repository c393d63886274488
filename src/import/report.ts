import type { NotesOutcome } from '../documents/notes/store.js';
import type { Notices } from '../formats/notices.js';

const OUTCOMES = ['added', 'changed', 'unchanged'] as const;

/** What a report counts: its title in the command's output, then any outcome beside the usual three. */
export const COUNTED = {
  cards: ['Cards'],
  printings: ['Printings'],
  foreignPrintings: ['Foreign printings'],
  tags: ['Tags', 'removed'],
  names: ['Names'],
  printedTexts: ['Printed texts'],
  /** Publishers' rulings. A rewording counts as changed. */
  rulings: ['Rulings', 'withdrawn'],
  /** With their examples and glossary entries. */
  rules: ['Comprehensive Rules', 'removed'],
  translatedRules: ['Translated rules', 'removed'],
  paragraphs: ['Sheet paragraphs', 'removed'],
  translations: ['Translations'],
  relayedTranslations: ['Translations from another Unmorph', 'withdrawn'],
  glossaryTerms: ['Glossary terms'],
} as const;

export type Counts = Record<(typeof OUTCOMES)[number], number>;

type AllCounts = {
  -readonly [Kind in keyof typeof COUNTED]: (typeof COUNTED)[Kind] extends readonly [string, ...infer More]
    ? Counts & Record<More[number] & string, number>
    : never;
};

export interface ImportReport extends AllCounts, Notices {
  dryRun: boolean;
  files: string[];
  /** What a sync's source no longer has. A moved card lives on under a new oracle id. */
  retired: { cards: number; printings: number; movedCards: number };
  /** Of the added and changed translations, those that a reviewer has still to approve. */
  awaitingReview: number;
  approvedTranslations: number;
  /** Notes in translators' files that became comments. */
  comments: number;
  /** Of a dry run: the first translations that would be added or changed. */
  changes: { file: string; line: number; english: string; before: string | null; after: string }[];
  /** Translations that a rewording left waiting for a new look. */
  outdatedTranslations: number;
  /** One for each file of release notes. */
  releaseNotes: NotesOutcome[];
}

export function emptyReport(files: string[], dryRun: boolean): ImportReport {
  const counts = Object.entries(COUNTED).map(([kind, [, ...more]]) => [
    kind,
    Object.fromEntries([...OUTCOMES, ...more].map((outcome) => [outcome, 0])),
  ]);
  return {
    dryRun,
    files,
    ...(Object.fromEntries(counts) as AllCounts),
    retired: { cards: 0, printings: 0, movedCards: 0 },
    awaitingReview: 0,
    approvedTranslations: 0,
    comments: 0,
    changes: [],
    outdatedTranslations: 0,
    releaseNotes: [],
    skipped: {},
    conflicts: [],
    refused: [],
    warnings: [],
  };
}
