// What the linker is given and what it gives. Plain data, so it can cross threads.
import type { NoteCard, NoteParagraph } from '../../../records/notes.js';

export interface KnownFace {
  readonly name: string;
  readonly cost: string | null;
  readonly size: string | null;
  /** The type line and the rules text. */
  readonly text: string;
}

export interface KnownCard {
  readonly id: string;
  readonly faces: readonly KnownFace[];
  /** In the notes' language, from publishers and people. */
  readonly names: readonly string[];
  /** Its faces as printed in the notes' language, where a publisher gives them. */
  readonly printed: readonly { readonly name: string; readonly text: string }[];
  readonly sets: readonly string[];
}

export interface KnownPassage {
  readonly id: string;
  readonly text: string;
  readonly cardIds: readonly string[];
}

export interface NotesToLink {
  readonly id: string;
  readonly blocks: readonly (readonly NoteCard[])[];
  readonly paragraphs: readonly (NoteParagraph & { readonly id: string })[];
}

/** Every list is in a fixed order, so that the result follows from the content alone. */
export interface LinkerInput {
  readonly locale: string;
  readonly documents: readonly NotesToLink[];
  readonly cards: readonly KnownCard[];
  readonly passages: readonly KnownPassage[];
}

export interface Match {
  readonly paragraphId: string;
  readonly passageId: string;
  readonly kind: 'SURE' | 'STALE' | 'LIKELY';
  /** In hundredths. */
  readonly score: number;
}

export interface LinkedDocument {
  readonly id: string;
  readonly setCode: string | null;
  /** For each block. */
  readonly cardIds: string[][];
}

export interface LinkerResult {
  readonly documents: LinkedDocument[];
  readonly matches: Match[];
  readonly names: { cardId: string; text: string }[];
}
