// What the readers of translators' files give, and the writers take. Plain data, so it can cross threads.

export type UnitState = 'UNTRANSLATED' | 'NEEDS_REVIEW' | 'APPROVED' | 'REJECTED' | 'OUTDATED';

/** A passage and its translation, as we write it. */
export interface ExportedUnit {
  readonly id: string;
  /** 0 where there is no translation. */
  readonly version: number;
  readonly state: UnitState;
  /** The names of the cards that it is on, or its place in the rules. */
  readonly cards: readonly string[];
  readonly english: string;
  /** Empty where there is no translation. */
  readonly text: string;
  /** For the translator: why it was rejected, or what the English used to say. */
  readonly note: string | null;
}

/** What a translator's tool says of a text. `plural` is a PO entry with several forms, which no ruling has. */
export type UnitMark = 'done' | 'fuzzy' | 'obsolete' | 'plural';

/** A unit as it comes back, or from another tool altogether. */
export interface IncomingUnit {
  readonly line: number;
  readonly id: string | null;
  readonly version: number | null;
  /** The language of `text` as the file spells it. */
  readonly locale: string | null;
  readonly english: string;
  readonly text: string;
  readonly mark: UnitMark | null;
  /** What a person noted beside it. */
  readonly comment?: string | undefined;
}

export interface TranslationFile {
  readonly kind: 'translations';
  readonly units: readonly IncomingUnit[];
  /** Overrules the format's word, as for a table with a column for each language. */
  readonly isMultilingual?: boolean;
}

export interface GlossaryTerm {
  readonly english: string;
  /** Any of these is right; the first is the one to offer. */
  readonly preferred: readonly string[];
  readonly discouraged: readonly string[];
  readonly note: string | null;
}

export interface IncomingTerm extends GlossaryTerm {
  readonly line: number;
  readonly locale: string | null;
}

export interface GlossaryFile {
  readonly kind: 'glossary';
  readonly terms: readonly IncomingTerm[];
}

export type ExchangeFile = TranslationFile | GlossaryFile;
