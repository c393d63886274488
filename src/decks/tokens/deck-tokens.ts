import type { Card } from '../../catalog/cards.js';
import { compareCards } from '../../names/named-card.js';
import { isExtraLayout } from '../../records/layouts.js';
import { fieldsOf } from '../../records/printing-summary.js';
import { chunks } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Deck, DeckSource } from '../deck.js';
import { tokensByNameOf, tokensInText } from './tokens-in-text.js';

const CARDS_AT_ONCE = 200;

/** Scryfall also links a double-faced card to the checklist card that may stand for it. */
const isToken = ({ layout, name }: Card): boolean =>
  isExtraLayout(layout) && layout !== 'art_series' && !/Checklist|Substitute/.test(name);

interface Part {
  readonly id: string;
  readonly isToken: boolean;
}

function partsOf(source: string): Part[] {
  const parts = source.includes('"all_parts"') ? fieldsOf(JSON.parse(source)).all_parts : [];
  return (Array.isArray(parts) ? parts : [])
    .map(fieldsOf)
    .map(({ id, component }) => ({ id: String(id), isToken: component === 'token' }));
}

/** The tokens and emblems that the deck and its sideboard can make, by name. */
export async function deckTokens(source: DeckSource, { entries }: Deck): Promise<Card[]> {
  const { catalog } = source;
  const makers = new Set(entries.flatMap(({ card, section }) => (section === 'MAYBE' || isToken(card) ? [] : card)));
  const printings = await source.printings();
  const byName = await tokensByNameOf(catalog.cardSet);
  const tokens = new Set<Card>();
  for (const cards of chunks([...makers], CARDS_AT_ONCE)) {
    const printed = await printings.whole(cards.map((card) => ({ card })));
    const linked = printed.map(({ card, printing }) => ({ card, parts: partsOf(printing.source) }));
    const cardIds = await printings.cardIdsOf(linked.flatMap(({ parts }) => parts.map(({ id }) => id)));
    await forEachInSlices(linked, ({ card, parts }) => {
      const found = parts.flatMap(({ id }) => catalog.card(cardIds.get(id) ?? '') ?? []).filter(isToken);
      const isComplete = found.length > 0 && parts.every((part) => !part.isToken || cardIds.has(part.id));
      const described = isComplete
        ? []
        : tokensInText(card, byName).filter((each) => !found.some(({ name }) => name === each.name));
      for (const token of [...found, ...described]) tokens.add(token);
    });
  }
  return [...tokens].sort(compareCards);
}
