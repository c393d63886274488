import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { isExtra, MAX_NAME_LENGTH, type NameMatch } from '../text/name-index.js';

/** Looking for near names is the slow part, and a list with more unknown names than this is no decklist. */
const MAX_SUGGESTED_NAMES = 1000;

function cardsIn({ card, candidates }: NameMatch<Card>): Card[] {
  return card ? [card] : candidates;
}

/** The names of one list. A collection repeats them, so each is looked up once. */
export class DeckNames {
  private readonly named = new Map<string, Card[]>();
  private readonly nearest = new Map<string, Card[]>();

  constructor(
    private readonly catalog: Catalog,
    private readonly locale: string | undefined,
  ) {}

  /** By a whole name, never a near one: a wrong card in a deck is worse than a reported line. */
  cardsNamed(name: string): Card[] {
    let cards = this.named.get(name);
    if (!cards) {
      cards = this.exactly(name);
      // Dragon Shield calls a Clue "Clue Token".
      if (cards.length === 0 && / token$/i.test(name)) cards = this.exactly(name.slice(0, -6)).filter(isExtra);
      this.named.set(name, cards);
    }
    return cards;
  }

  /** For a name that `cards`, none or several, answer to. */
  explain(name: string, cards: readonly Card[]): { message: string; candidates: readonly Card[] } {
    if (cards.length > 0)
      return { message: `Several cards are named “${name}”. Add a set code and a number.`, candidates: cards };
    if (name.length > MAX_NAME_LENGTH)
      return {
        message: `A name can have ${MAX_NAME_LENGTH} characters at most; this one has ${name.length}.`,
        candidates: [],
      };
    if (!this.nearest.has(name) && this.nearest.size < MAX_SUGGESTED_NAMES)
      this.nearest.set(name, cardsIn(this.catalog.names.find(name, this.locale)));
    return { message: `No card is named “${name}”.`, candidates: this.nearest.get(name) ?? [] };
  }

  private exactly(name: string): Card[] {
    return cardsIn(this.catalog.names.exact(name, this.locale));
  }
}
