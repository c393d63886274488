import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Printings } from '../catalog/printings/printings.js';
import type { CardLine, CardRequest, DeckSection } from '../formats/decks/deck-line.js';
import { readDeck } from '../formats/decks/read-deck.js';
import { forEachInSlices } from '../runtime/slices.js';
import { DeckNames, languageOfList } from './deck-names.js';

/** A megabyte of short lines must not become a hundred megabytes of reply. */
const MAX_PROBLEMS = 10_000;
const MAX_PROBLEMS_WITH_CANDIDATES = 1000;

export interface DeckEntry {
  readonly line: number;
  readonly count: number;
  readonly section: DeckSection;
  readonly card: Card;
  readonly set?: string;
  readonly number?: string;
}

export interface DeckProblem {
  readonly line: number;
  readonly text: string;
  readonly message: string;
  readonly candidates: readonly Card[];
}

export interface Deck {
  readonly entries: DeckEntry[];
  readonly problems: DeckProblem[];
}

export interface DeckSource {
  readonly catalog: Catalog;
  /** Called only for a list whose names alone leave something open. */
  printings(): Promise<Printings>;
}

/** A line, with the reading that names something, and the cards that it could be. */
interface Reading {
  readonly source: CardLine;
  readonly request: CardRequest;
  cards: readonly Card[];
}

function read(source: CardLine, names: DeckNames): Reading {
  for (const request of source.readings) {
    const cards = names.cardsNamed(request.name);
    if (cards.length > 0) return { source, request, cards };
  }
  return { source, request: source.readings[0], cards: [] };
}

/** A Scryfall id settles a line. A set and number only choose among the cards that have the line's name. */
async function settleByPrinting(open: readonly Reading[], source: DeckSource): Promise<void> {
  const ids = open.flatMap(({ request }) => request.scryfallId ?? []);
  const rivals = new Set(open.flatMap(({ request, cards }) => (request.set ? cards : [])));
  if (ids.length === 0 && rivals.size === 0) return;
  const printings = await source.printings();
  const cardIds = await printings.cardIdsOf(ids);
  const printed = await printings.ofCards([...rivals]);
  await forEachInSlices(open, (reading) => {
    const { scryfallId = '', set, number } = reading.request;
    const identified = source.catalog.card(cardIds.get(scryfallId) ?? '');
    const inSet = (card: Card, isWanted: (collectorNumber: string) => boolean): boolean =>
      printed.get(card.id)?.some((each) => each.setCode === set?.toLowerCase() && isWanted(each.collectorNumber)) ??
      false;
    const narrowed = [
      identified ? [identified] : [],
      reading.cards.filter((card) => inSet(card, (each) => each.toLowerCase() === number?.toLowerCase())),
      reading.cards.filter((card) => inSet(card, () => true)),
    ];
    reading.cards = narrowed.find((cards) => cards.length > 0) ?? reading.cards;
  });
}

function shortened(problems: readonly DeckProblem[]): DeckProblem[] {
  const shown = problems
    .slice(0, MAX_PROBLEMS)
    .map((problem, index) => (index < MAX_PROBLEMS_WITH_CANDIDATES ? problem : { ...problem, candidates: [] }));
  const next = problems[MAX_PROBLEMS];
  const message = `From this line on, ${problems.length - MAX_PROBLEMS} more lines name no single card.`;
  return next ? [...shown, { ...next, message, candidates: [] }] : shown;
}

/** Every line becomes an entry or a problem. Throws only for a list that can't be read at all. */
export async function resolveDeck(source: DeckSource, list: string, locale?: string): Promise<Deck> {
  const lines = await readDeck(list, (name) => source.catalog.names.exact(name).status !== 'NOT_FOUND');
  const typed = lines.flatMap((line) => ('readings' in line ? line.readings[0].name : []));
  const names = new DeckNames(source.catalog, (await languageOfList(source.catalog, typed)) ?? locale);
  const deck: Deck = { entries: [], problems: [] };
  const readings: Reading[] = [];
  await forEachInSlices(lines, (line) => {
    if ('readings' in line) readings.push(read(line, names));
    else deck.problems.push({ ...line, candidates: [] });
  });
  await settleByPrinting(
    readings.filter(({ cards }) => cards.length !== 1),
    source,
  );
  await forEachInSlices(
    readings,
    ({ source: { line, text, section }, request: { name, count, set, number }, cards }) => {
      const [card] = cards;
      if (card && cards.length === 1) deck.entries.push({ line, count, section, card, set, number });
      else deck.problems.push({ line, text, ...names.explain(name, cards) });
    },
  );
  return { entries: deck.entries, problems: shortened(deck.problems.sort((a, b) => a.line - b.line)) };
}
