// A list's entries as the piles that a format's rules speak of.
import { frontTypeLine } from '../../catalog/card-roles.js';
import type { Card } from '../../catalog/cards.js';
import type { DeckSection } from '../../formats/decks/deck-line.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Deck } from '../deck.js';
import type { Format } from './formats.js';

export class Pile {
  readonly counts = new Map<Card, number>();
  size = 0;
  /** How many more cards it has if its unread lines are cards. */
  unread = 0;

  static of(...piles: readonly Pile[]): Pile {
    const all = new Pile();
    for (const { counts, unread } of piles) {
      for (const [card, count] of counts) all.add(card, count);
      all.unread += unread;
    }
    return all;
  }

  get cards(): Card[] {
    return [...this.counts.keys()];
  }

  add(card: Card, count: number): void {
    this.counts.set(card, (this.counts.get(card) ?? 0) + count);
    this.size += count;
  }
}

export interface Piles {
  readonly commanders: Pile;
  /** What a game starts with: the main deck and the commanders. */
  readonly starting: Pile;
  readonly main: Pile;
  /** With the companion. */
  readonly sideboard: Pile;
  readonly companions: Pile;
  /** Attractions and sticker sheets, which make decks of their own. */
  readonly apart: Pile;
}

const isApart = (card: Card): boolean => /\b(?:Attraction|Stickers)\b/.test(frontTypeLine(card));

export async function pilesOf({ entries, problems }: Deck, format: Format): Promise<Piles> {
  const [main, companions, apart] = [new Pile(), new Pile(), new Pile()];
  let [commanders, sideboard] = [new Pile(), new Pile()];
  const bySection: Partial<Record<DeckSection, Pile>> = {
    MAIN: main,
    COMMANDER: format.canLead ? commanders : main,
    SIDEBOARD: sideboard,
    COMPANION: companions,
  };
  await forEachInSlices(entries, ({ card, count, section }) => {
    const pile = bySection[section];
    if (pile) (isApart(card) ? apart : pile).add(card, count);
  });
  for (const { section = 'MAIN', count = Number.POSITIVE_INFINITY } of problems) {
    const pile = bySection[section];
    if (pile) pile.unread += count;
  }
  // MTGO has no section for commanders, and keeps them in the sideboard.
  const lacking = format.size - main.size - sideboard.size;
  const couldLead = sideboard.size + sideboard.unread <= 2 && lacking >= 0 && lacking <= main.unread + sideboard.unread;
  if (format.canLead && commanders.size + commanders.unread === 0 && couldLead)
    [commanders, sideboard] = [sideboard, commanders];
  // Arena lists a companion in the sideboard too.
  for (const [card, count] of companions.counts) if (!sideboard.counts.has(card)) sideboard.add(card, count);
  return { commanders, starting: Pile.of(commanders, main), main, sideboard, companions, apart };
}
