// The Comprehensive Rules, as readers give them and the store keeps them.

/** A chapter (`7`), a section (`702`), a rule (`702.37`) or a subrule (`702.37e`). */
export interface RuleRecord {
  readonly number: string;
  /** A chapter's or section's is its title. Paragraphs are parted by a line feed. */
  readonly text: string;
  /** Without the word "Example:". */
  readonly examples: readonly string[];
}

export interface TermRecord {
  readonly term: string;
  /** Its senses are parted by a line feed. */
  readonly text: string;
}

export interface RulesDocument {
  readonly rules: readonly RuleRecord[];
  readonly glossary: readonly TermRecord[];
}

export interface TranslatedUnit {
  /** The passage id of the English. */
  readonly id: string;
  /** The rule's number, or the English term. */
  readonly place: string;
  readonly text: string;
}

export interface RulesFile extends RulesDocument {
  readonly kind: 'rules';
  /** The sentence that says when the edition took effect. Reading its date takes knowing the language. */
  readonly effective: { readonly text: string; readonly line: number };
}
