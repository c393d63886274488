import type { CardLine } from '../formats/decks/deck-line.js';
import { readDeck } from '../formats/decks/read-deck.js';
import { forEachInSlices } from '../runtime/slices.js';
import type { Correction, Deck, DeckProblem, DeckSource } from './deck.js';
import { DeckNames, languageOfList } from './deck-names.js';
import { type OpenLine, settleByPrinting } from './settle-by-printing.js';

/** A megabyte of short lines must not become a hundred megabytes of reply. */
const MAX_PROBLEMS = 10_000;
const MAX_PROBLEMS_WITH_CANDIDATES = 1000;

/** A line, with the reading that names something, and the cards that it could be. */
interface Reading extends OpenLine {
  readonly source: CardLine;
}

function read(source: CardLine, names: DeckNames): Reading {
  for (const request of source.readings) {
    const cards = names.cardsNamed(request.name);
    if (cards.length > 0) return { source, request, cards };
  }
  return { source, request: source.readings[0], cards: [] };
}

function problemOf({ source, request, cards }: Reading, names: DeckNames): DeckProblem {
  const { line, text, section, escape: escapeName = String } = source;
  const { name, count } = request;
  const { message, candidates } = names.explain(name, cards);
  const corrections = (): Correction[] =>
    candidates.flatMap((card) => {
      const right = text.includes(name) && names.nameOnlyOf(card);
      return right ? { card, text: text.replace(name, () => escapeName(right)) } : [];
    });
  return { line, text, section, count, message, candidates, corrections };
}

function shortened(problems: readonly DeckProblem[]): DeckProblem[] {
  const shown = problems
    .slice(0, MAX_PROBLEMS)
    .map((problem, index) =>
      index < MAX_PROBLEMS_WITH_CANDIDATES ? problem : { ...problem, candidates: [], corrections: undefined },
    );
  const next = problems[MAX_PROBLEMS];
  const message = `From this line on, ${problems.length - MAX_PROBLEMS} more lines name no single card.`;
  return next ? [...shown, { line: next.line, text: next.text, message, candidates: [] }] : shown;
}

/** Every line becomes an entry or a problem. Throws only for a list that can't be read at all. */
export async function resolveDeck(source: DeckSource, list: string, locale?: string): Promise<Deck> {
  const lines = await readDeck(list, (name) => source.catalog.names.exact(name).status !== 'NOT_FOUND');
  const typed = lines.filter((line) => 'readings' in line).map(({ readings }) => readings[0].name);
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
  await forEachInSlices(readings, (reading) => {
    const { source, request, cards } = reading;
    const card = cards.length === 1 ? cards[0] : undefined;
    if (card)
      deck.entries.push({ line: source.line, count: request.count, section: source.section, card, wanted: request });
    else deck.problems.push(problemOf(reading, names));
  });
  return { entries: deck.entries, problems: shortened(deck.problems.sort((a, b) => a.line - b.line)) };
}
