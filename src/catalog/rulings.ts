import type { RulingOrigin } from '../store/rulings.js';
import { TEAM_SOURCE, type TranslationSource } from '../store/translations.js';
import type { Card } from './cards.js';

/** One text, shared by every card that carries it. */
export interface Passage {
  readonly id: string;
  /** `en`, except for a sheet's paragraph that is not linked to an English ruling. */
  readonly language: string;
  text: string;
  /** Not withdrawn. */
  rulings: Ruling[];
}

export interface Ruling {
  readonly id: string;
  readonly card: Card;
  readonly date: string;
  readonly passage: Passage;
  /** In the passage's language, with the source's own typography. */
  readonly text: string;
  readonly source: RulingOrigin | 'sheet';
  position: number;
  withdrawn: boolean;
  /** For a paragraph that the card's publisher doesn't have: the only locales whose readers get it. */
  audience: string[] | null;
}

/** A ruling as one reader gets it. */
export interface LocalizedRuling {
  readonly ruling: Ruling;
  readonly text: string;
  /** The language that `text` is really in. */
  readonly locale: string;
  readonly isFallback: boolean;
  /** Set where `text` is a published translation. */
  readonly publishedFrom?: TranslationSource | undefined;
}

/** A sheet's unlinked paragraph is the team's translation too, though we lack its English. */
export function translationSourceOf({ ruling, locale, publishedFrom }: LocalizedRuling): TranslationSource | undefined {
  return publishedFrom ?? (ruling.source === 'sheet' && locale !== 'en' ? TEAM_SOURCE : undefined);
}

export function englishOf({ passage, text }: Ruling): string | null {
  return passage.language === 'en' ? text : null;
}

export function cardsOf(passage: Passage): Card[] {
  return [...new Set(passage.rulings.map(({ card }) => card))];
}

export function isFromPublisher({ source }: Ruling): boolean {
  return source === 'wotc' || source === 'scryfall';
}

/** `chain` is the reader's `fallbackChain`. */
export function isServedTo({ audience }: Ruling, chain: readonly string[]): boolean {
  return audience === null || audience.some((locale) => chain.includes(locale));
}
