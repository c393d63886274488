import type { Card } from '../../catalog/cards.js';
import { compareCards } from '../../names/named-card.js';
import { isExtraLayout } from '../../records/layouts.js';
import { pause } from '../../runtime/slices.js';
import type { Deck, DeckSource } from '../deck.js';
import { tokensByNameOf, tokensInText } from './tokens-in-text.js';

/** Scryfall also links a double-faced card to the checklist card that may stand for it. */
const isToken = ({ layout, name }: Card): boolean =>
  isExtraLayout(layout) && layout !== 'art_series' && !/Checklist|Substitute/.test(name);

/** The tokens and emblems that the deck and its sideboard can make, by name. */
export async function deckTokens(source: DeckSource, { entries }: Deck): Promise<Card[]> {
  const { catalog } = source;
  const makers = new Set(entries.flatMap(({ card, section }) => (section === 'MAYBE' || isToken(card) ? [] : card)));
  const printings = await source.printings();
  const byName = await tokensByNameOf(catalog.cardSet);
  const tokens = new Set<Card>();
  for (const card of makers) {
    const related = await printings.related((await printings.preferred(card)).printing);
    const linked = related.flatMap((each) => each.card ?? []).filter(isToken);
    const isComplete = linked.length > 0 && related.every((each) => each.card || each.component !== 'token');
    const described = isComplete ? [] : tokensInText(card, byName);
    for (const token of linked) tokens.add(token);
    for (const token of described) if (!linked.some(({ name }) => name === token.name)) tokens.add(token);
    await pause();
  }
  return [...tokens].sort(compareCards);
}
