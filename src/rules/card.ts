import type { Optional } from './field.js';

export interface CardFace {
  readonly name: string;
  readonly manaCost?: Optional<string>;
  readonly typeLine?: Optional<string>;
  readonly oracleText?: Optional<string>;
  readonly power?: Optional<string>;
  readonly toughness?: Optional<string>;
  readonly loyalty?: Optional<string>;
  readonly defense?: Optional<string>;
  /** Without it: those of the mana cost. */
  readonly colors?: Optional<readonly string[]>;
}

/** What the judge needs of a card, in English. It is read once and remembered, so don't change it afterwards. */
export interface Card {
  readonly id?: string;
  readonly name: string;
  /** Scryfall's word, such as normal, split or transform. */
  readonly layout: string;
  /** The front face first. */
  readonly faces: readonly CardFace[];
}

export interface Suggestions {
  /** The name belongs to several cards, rather than to none. */
  ambiguous: boolean;
  candidates: readonly string[];
}

/** Where the judge gets the cards that a table names. */
export interface CardSource<C extends Card = Card> {
  find(reference: string): C | undefined;
  /** For the error, when `find` gave nothing. */
  suggest?(reference: string): Suggestions;
  /** What reasons call the card. Without it: the English name. */
  nameOf?(card: C, locale: string): string;
}

const DOUBLE_FACED = new Set(['transform', 'modal_dfc', 'meld', 'battle', 'double_faced_token']);

/** Split, flip and adventure cards list two faces too, but have an ordinary back. */
export const isDoubleFaced = (card: Card): boolean => DOUBLE_FACED.has(card.layout);

export const isToken = (card: Card): boolean => card.layout.endsWith('token');
