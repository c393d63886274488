import { z } from 'zod';
import type { Card } from '../../catalog/cards.js';
import { type CardRulings, rulingsToShow } from '../../decks/digest.js';
import { type Deck, resolveDeck } from '../../decks/resolve-deck.js';
import { DECK_SECTIONS, type DeckSection } from '../../formats/decks/deck-line.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { candidateObject, oracleCardObject } from '../common/card-object.js';
import { readerLocale } from '../common/reader-locale.js';
import { rulingObject } from '../common/ruling-object.js';
import {
  passageObjects,
  passageShape,
  rulingOptions,
  rulingResponses,
  textFormatOf,
  textReply,
} from '../common/ruling-reply.js';
import { candidateShape, cardShape, rulingShape } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';
import { uploadedList } from './deck-upload.js';

const lowerCase = (section: DeckSection): Lowercase<DeckSection> => section.toLowerCase() as Lowercase<DeckSection>;

const deckShape = z.object({
  object: z.literal('deck'),
  entries: z
    .array(
      z.object({
        line: z.int(),
        count: z.int(),
        section: z.enum(DECK_SECTIONS.map(lowerCase)),
        oracle_id: z.string(),
        name: z.string(),
        set: z.string().optional(),
        number: z.string().optional(),
      }),
    )
    .describe('One for each line that names a card.'),
  problems: z.array(
    z.object({ line: z.int(), text: z.string(), message: z.string(), candidates: z.array(candidateShape) }),
  ),
  cards: z
    .array(
      z.object({
        card: cardShape,
        rulings: z.array(rulingShape).optional().describe('Left out with `group=passage`.'),
        omitted: z.int().describe('How many rulings `first` left out.'),
      }),
    )
    .describe('Each card once, however many lines name it.'),
  passages: z.array(passageShape).optional().describe('With `group=passage`.'),
});

const schema = {
  tags: ['decks'],
  summary: 'Every card of a decklist with its rulings',
  description: 'Arena, MTGO, Moxfield, Archidekt, Cockatrice or CSV, in any language, up to 1 MB.',
  querystring: rulingOptions,
  consumes: ['text/plain', 'application/json', 'multipart/form-data'],
  // It arrives as bytes, since a file may be in any encoding, so this describes the body and checks nothing.
  body: z.unknown().meta({
    description: 'The list itself; or, in JSON or a form, a field `list`.',
    anyOf: [{ type: 'string' }, { type: 'object', required: ['list'], properties: { list: { type: 'string' } } }],
  }),
  response: rulingResponses(deckShape),
};

async function deckObject(
  deck: Deck,
  cards: readonly CardRulings[],
  grouped: boolean,
  locale: string,
  view: View,
): Promise<z.infer<typeof deckShape>> {
  const reply: z.infer<typeof deckShape> = { object: 'deck', entries: [], problems: [], cards: [] };
  await forEachInSlices(deck.entries, ({ line, count, section, card, set, number }) =>
    reply.entries.push({ line, count, section: lowerCase(section), oracle_id: card.id, name: card.name, set, number }),
  );
  await forEachInSlices(deck.problems, (problem) =>
    reply.problems.push({
      ...problem,
      candidates: problem.candidates.map((card) => candidateObject(view.catalog, card, locale)),
    }),
  );
  await forEachInSlices(cards, ({ card, rulings, omitted }) =>
    reply.cards.push({
      card: oracleCardObject(card, locale, view),
      rulings: grouped ? undefined : rulings.map(rulingObject),
      omitted,
    }),
  );
  return grouped ? { ...reply, passages: await passageObjects(view.catalog, cards, locale) } : reply;
}

export const deckRoutes: Routes = (app, services) => {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  app.post('/decks/rulings', { schema }, async (request, reply) => {
    const { query } = request;
    const view = new View(services, request);
    const format = textFormatOf(query);
    const locale = readerLocale(query.lang, reply, view.catalog);
    const deck = await resolveDeck(
      view,
      await uploadedList(request.body, request.headers['content-type'] ?? '', locale),
      locale,
    );
    const cards: CardRulings[] = [];
    await forEachInSlices(new Set<Card>(deck.entries.map(({ card }) => card)), (card) =>
      cards.push(rulingsToShow(view.catalog, card, locale, query.first)),
    );
    if (!format) return deckObject(deck, cards, query.group === 'passage', locale, view);
    const problems = deck.problems.map(({ line, message, candidates }) => ({
      message: `Line ${line}: ${message}`,
      candidates,
    }));
    return textReply({ catalog: view.catalog, format, locale, cards, problems }, query, reply);
  });
};
