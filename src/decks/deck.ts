import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Printings } from '../catalog/printings/printings.js';
import type { DeckSection, PrintingRequest } from '../formats/decks/deck-line.js';

export interface DeckEntry {
  readonly line: number;
  readonly count: number;
  readonly section: DeckSection;
  readonly card: Card;
  readonly wanted: PrintingRequest;
}

export interface DeckProblem {
  readonly line: number;
  readonly text: string;
  readonly message: string;
  readonly candidates: readonly Card[];
  /** These three are known of a line that could be read. */
  readonly section?: DeckSection;
  readonly count?: number;
  readonly corrections?: () => Correction[];
}

/** A line as it would name one of its candidates. */
export interface Correction {
  readonly card: Card;
  readonly text: string;
}

export interface Deck {
  readonly entries: DeckEntry[];
  readonly problems: DeckProblem[];
}

export interface DeckSource {
  readonly catalog: Catalog;
  /** Called only where the cards alone leave something open. */
  printings(): Promise<Printings>;
}
