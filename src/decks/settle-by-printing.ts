// Lines whose name is missing, unknown, or that of several cards.
import type { Card } from '../catalog/cards.js';
import type { Printings } from '../catalog/printings/printings.js';
import type { CardRequest } from '../formats/decks/deck-line.js';
import { pause } from '../runtime/slices.js';
import type { DeckSource } from './deck.js';
import { printingsAt, printingsInSet } from './entry-printings.js';

export interface OpenLine {
  readonly request: CardRequest;
  /** Those that it could be. */
  cards: readonly Card[];
}

/** Shops number their products in several ways under one heading, so a number never overrules a name. */
async function byNumbers({ request, cards }: OpenLine, printings: Printings): Promise<Card | undefined> {
  const { name, externalIds = [], set, number } = request;
  if (name !== '' && cards.length === 0) return undefined;
  for (const key of externalIds) {
    const card = (await printings.byExternalId(key))?.card;
    if (card && (name === '' || cards.includes(card))) return card;
  }
  return name === '' && set && number ? (await printings.byNumber(set, number))[0]?.card : undefined;
}

/** Scryfall's ids settle a line. Anything else only chooses among the cards that have its name, if it has one. */
export async function settleByPrinting(lines: readonly OpenLine[], source: DeckSource): Promise<void> {
  const { catalog } = source;
  const open = lines.filter(
    ({ request, cards }) =>
      request.scryfallId ||
      request.oracleId ||
      request.name === '' ||
      (cards.length > 0 && (request.set || request.externalIds)),
  );
  if (open.length === 0) return;
  const printings = await source.printings();
  const cardIds = await printings.cardIdsOf(open.flatMap(({ request }) => request.scryfallId ?? []));
  const printed = await printings.ofCards([
    ...new Set(open.flatMap(({ request, cards }) => (request.set ? cards : []))),
  ]);
  for (const line of open) {
    const { scryfallId = '', oracleId = '', set = '' } = line.request;
    const identified = catalog.card(cardIds.get(scryfallId) ?? oracleId) ?? (await byNumbers(line, printings));
    const narrowed = [
      identified ? [identified] : [],
      line.cards.filter(({ id }) => set && printingsAt(printed.get(id) ?? [], line.request).length > 0),
      line.cards.filter(({ id }) => printingsInSet(printed.get(id) ?? [], set).length > 0),
    ];
    line.cards = narrowed.find((cards) => cards.length > 0) ?? line.cards;
    await pause();
  }
}
