import type { DeckSection, ReadDeckQuery, RulingFieldsFragment } from '../../generated/graphql.js';

export type Deck = ReadDeckQuery['deck'];
type Entry = Deck['entries'][number];

export interface DeckCard {
  card: Entry['card'];
  count: number;
  /** None where an earlier section has the card. */
  rulings: readonly RulingFieldsFragment[];
  /** Those that no card above it carries. */
  newRulings: readonly RulingFieldsFragment[];
}

export interface Section {
  name: DeckSection;
  count: number;
  cards: DeckCard[];
}

const ORDER: DeckSection[] = ['COMMANDER', 'COMPANION', 'MAIN', 'SIDEBOARD', 'MAYBE'];

export function sectionsOf({ entries }: Deck): Section[] {
  const shown = new Set<string>();
  const passages = new Set<string>();
  return ORDER.flatMap((name) => {
    const cards = new Map<string, DeckCard>();
    let total = 0;
    for (const { card, count } of entries.filter(({ section }) => section === name)) {
      total += count;
      const known = cards.get(card.id);
      if (known) known.count += count;
      else {
        const rulings = shown.has(card.id) ? [] : card.rulings;
        cards.set(card.id, {
          card,
          count,
          rulings,
          newRulings: rulings.filter(({ passage }) => !passages.has(passage.id)),
        });
        shown.add(card.id);
        for (const { passage } of rulings) passages.add(passage.id);
      }
    }
    return total > 0 ? { name, count: total, cards: [...cards.values()] } : [];
  });
}

/** Without the cards that are only thought about, and without a companion that the sideboard lists again. */
export function cardCount({ entries }: Deck): number {
  const sideboard = new Set(entries.flatMap(({ section, card }) => (section === 'SIDEBOARD' ? card.id : [])));
  const counts = ({ section, card }: Entry): boolean =>
    section !== 'MAYBE' && !(section === 'COMPANION' && sideboard.has(card.id));
  return entries.filter(counts).reduce((sum, { count }) => sum + count, 0);
}
