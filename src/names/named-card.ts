import { isExtraLayout } from '../records/layouts.js';
import { compareText } from '../runtime/collections.js';

export const FACE_SEPARATOR = ' // ';

export interface CardName {
  readonly text: string;
  readonly locale: string;
  readonly printed: boolean;
  /** It finds the card, and is never shown as its name. */
  readonly nickname?: boolean;
}

export interface NamedCard {
  /** Orders cards that have the same name. */
  readonly id?: string;
  /** In English. Here and in `names`, faces are joined by ` // `. */
  readonly name: string;
  readonly layout: string;
  readonly legalities?: Readonly<Record<string, string>>;
  readonly typeLine?: string;
  /** 1 for the card that most Commander decks play. */
  readonly edhrecRank?: number | null;
  readonly gameChanger?: boolean;
  /** The other names. The English one may be repeated. */
  readonly names?: readonly CardName[];
}

/** Tokens, emblems, art and theme cards: things with a card's name that go in no deck. */
export function isExtra(card: Pick<NamedCard, 'layout'>): boolean {
  return isExtraLayout(card.layout);
}

export function isInDecks(card: Pick<NamedCard, 'layout'>): boolean {
  return !isExtra(card) && card.layout !== 'vanguard';
}

/** Playtest and joke cards are in no format, and some share a name with a card that is. */
export function isInAnyFormat(card: NamedCard): boolean {
  return Object.values(card.legalities ?? {}).some((legality) => legality !== 'not_legal');
}

/** Whether `card` is Arena's rebalanced version of `original`. */
export function isRebalanceOf(card: NamedCard, original: NamedCard): boolean {
  return card.name.startsWith('A-') && card.name.slice(2).replaceAll('// A-', '// ') === original.name;
}

export function compareCards(a: NamedCard, b: NamedCard): number {
  return compareText(a.name, b.name) || compareText(a.layout, b.layout) || compareText(a.id ?? '', b.id ?? '');
}
