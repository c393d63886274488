import { z } from 'zod';
import { type CardRulings, rulingsToShow } from '../../decks/digest.js';
import { entryPrintings } from '../../decks/entry-printings.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { jsonReply } from '../common/json-parts.js';
import { isOn, parameter } from '../common/parameters.js';
import { readerLocale } from '../common/reader-locale.js';
import {
  passageParts,
  passageShape,
  rulingOptions,
  rulingResponses,
  textFormatOf,
  textReply,
} from '../common/ruling-reply.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';
import { deckCheckRoutes } from './deck-checks.js';
import {
  cardRulingsShape,
  cardsWithRulings,
  deckEntries,
  entryShape,
  lineProblemShape,
  lineProblems,
} from './deck-parts.js';
import { TAKES_A_DECKLIST, uploadedDeck } from './deck-upload.js';

const deckShape = z.object({
  object: z.literal('deck'),
  entries: z.array(entryShape).describe('One for each line that names a card.'),
  problems: z.array(lineProblemShape),
  cards: z.array(cardRulingsShape).describe('Each card once, however many lines name it.'),
  passages: z.array(passageShape).optional().describe('With `group=passage`.'),
});

const schema = {
  ...TAKES_A_DECKLIST,
  summary: 'Every card of a decklist with its rulings',
  querystring: rulingOptions.extend({ printings: parameter(z.string(), '`true` gives each entry its printing.') }),
  response: rulingResponses(deckShape),
};

export const deckRoutes: Routes = (app, services) => {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  app.post('/decks/rulings', { schema }, async (request, reply) => {
    const { query } = request;
    const view = new View(services, request);
    const { catalog } = view;
    const format = textFormatOf(query);
    const locale = readerLocale(query.lang, reply, catalog);
    const deck = await uploadedDeck(request, view, locale);
    const cards = [...new Set(deck.entries.map(({ card }) => card))];
    const withRulings = async (): Promise<CardRulings[]> => {
      const all: CardRulings[] = [];
      await forEachInSlices(cards, (card) => all.push(rulingsToShow(catalog, card, locale, query.first)));
      return all;
    };
    if (format) {
      const problems = deck.problems.map(({ line, message, candidates }) => ({
        message: `Line ${line}: ${message}`,
        candidates,
      }));
      return textReply({ catalog, format, locale, cards: await withRulings(), problems }, query, reply);
    }
    const printings = isOn(query.printings) ? await entryPrintings(deck.entries, await view.printings()) : [];
    return jsonReply(
      reply,
      { object: 'deck' },
      {
        entries: deckEntries(deck, printings, view),
        problems: lineProblems(deck, locale, view),
        cards: cardsWithRulings(cards, locale, query, view),
        passages: query.group === 'passage' ? await passageParts(catalog, await withRulings(), locale) : undefined,
      },
    );
  });

  return deckCheckRoutes(app, services);
};
