// The lists in a deck's reply, as JSON that is written when it is read.
import { z } from 'zod';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { Printing } from '../../catalog/printings/printing.js';
import type { Deck } from '../../decks/deck.js';
import { rulingsToShow } from '../../decks/digest.js';
import { DECK_SECTIONS, type DeckSection } from '../../formats/decks/deck-line.js';
import { KeptJson } from '../../runtime/kept-json.js';
import { derived } from '../../runtime/remember.js';
import { scryfallCode } from '../../text/locale.js';
import { candidateObject, oracleCardObject } from '../common/card-object.js';
import { type JsonPart, jsonItems } from '../common/json-parts.js';
import { rulingObject } from '../common/ruling-object.js';
import type { RulingOptions } from '../common/ruling-reply.js';
import { candidateShape, cardShape, rulingShape } from '../common/shapes.js';
import type { View } from '../common/view.js';

/** A whole collection would push out what every other deck needs. */
const MAX_CARDS_TO_KEEP = 1000;

const lowerCase = (section: DeckSection): Lowercase<DeckSection> => section.toLowerCase() as Lowercase<DeckSection>;

export const entryShape = z.object({
  line: z.int(),
  count: z.int(),
  section: z.enum(DECK_SECTIONS.map(lowerCase)),
  oracle_id: z.string(),
  name: z.string(),
  set: z.string().optional(),
  number: z.string().optional(),
  printing: z
    .object({ id: z.string(), set: z.string(), collector_number: z.string(), lang: z.string(), uri: z.string() })
    .optional()
    .describe('With `printings=true`, unless the line names a printing that is not loaded.'),
});

export const lineProblemShape = z.object({
  line: z.int(),
  text: z.string(),
  message: z.string(),
  candidates: z.array(candidateShape),
});

export const cardRulingsShape = z.object({
  card: cardShape,
  rulings: z.array(rulingShape).optional().describe('Left out with `group=passage`.'),
  omitted: z.int().describe('How many rulings `first` left out.'),
});

/** `printings` are in the order of the entries. */
export function deckEntries(
  { entries }: Deck,
  printings: readonly (Printing | undefined)[],
  view: View,
): Iterable<JsonPart> {
  return jsonItems(entries, ({ line, count, section, card, wanted }, at): z.infer<typeof entryShape> => {
    const printing = printings[at];
    return {
      line,
      count,
      section: lowerCase(section),
      oracle_id: card.id,
      name: card.name,
      set: wanted.set,
      number: wanted.number,
      printing: printing && {
        id: printing.id,
        set: printing.setCode,
        collector_number: printing.collectorNumber,
        lang: scryfallCode(printing.locale),
        uri: view.link(`/cards/${printing.id}`),
      },
    };
  });
}

export function lineProblems({ problems }: Deck, locale: string, { catalog }: View): Iterable<JsonPart> {
  return jsonItems(
    problems,
    ({ line, text, message, candidates }): z.infer<typeof lineProblemShape> => ({
      line,
      text,
      message,
      candidates: candidates.map((card) => candidateObject(catalog, card, locale)),
    }),
  );
}

const keptOf = derived((_: Catalog) => new KeptJson<Card>());

export function* cardsWithRulings(
  cards: readonly Card[],
  locale: string,
  { first, group }: RulingOptions,
  view: View,
): Generator<JsonPart> {
  const kept = keptOf(view.catalog);
  const variant = `${view.base} ${locale} ${first} ${group}`;
  const write = (card: Card): JsonPart => {
    const { rulings, omitted } = rulingsToShow(view.catalog, card, locale, first);
    const json = JSON.stringify({
      card: oracleCardObject(card, locale, view),
      rulings: group === 'passage' ? undefined : rulings.map(rulingObject),
      omitted,
    } satisfies z.infer<typeof cardRulingsShape>);
    return cards.length > MAX_CARDS_TO_KEEP ? json : kept.keep(variant, card, json);
  };
  for (const card of cards) yield kept.get(variant, card) ?? write(card);
}
