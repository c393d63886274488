// What a deckbuilder asks about a list besides its rulings.
import { z } from 'zod';
import { checkLegality } from '../../decks/legality/check.js';
import { formatNamed } from '../../decks/legality/formats.js';
import { PROBLEM_CODES } from '../../decks/legality/problem.js';
import { deckTokens } from '../../decks/tokens/deck-tokens.js';
import { cardJson } from '../common/card-json.js';
import { candidateObject } from '../common/card-object.js';
import { jsonItems, jsonReply, partsResponses } from '../common/json-parts.js';
import { langParameter, prettyParameter } from '../common/parameters.js';
import { readerLocale } from '../common/reader-locale.js';
import { candidateShape, cardShape, listFields } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';
import { lineProblemShape, lineProblems } from './deck-parts.js';
import { TAKES_A_DECKLIST, uploadedDeck } from './deck-upload.js';

const options = z.object({ lang: langParameter, pretty: prettyParameter });

const legality = {
  ...TAKES_A_DECKLIST,
  summary: 'Whether a decklist is legal in a format',
  querystring: options.extend({
    format: z.string().describe("Scryfall's name for it, such as `modern` or `commander`."),
  }),
  response: partsResponses(
    z.object({
      object: z.literal('deck_legality'),
      format: z.string(),
      legal: z.boolean().describe('True only if there is no problem.'),
      problems: z.array(
        z.object({
          code: z.string().describe(`${PROBLEM_CODES.join(', ')}.`),
          message: z.string(),
          card: candidateShape.optional(),
        }),
      ),
    }),
  ),
};

const tokens = {
  ...TAKES_A_DECKLIST,
  summary: 'The tokens and emblems that a decklist can make',
  querystring: options,
  response: partsResponses(z.object({ ...listFields, data: z.array(cardShape), problems: z.array(lineProblemShape) })),
};

export const deckCheckRoutes: Routes = (app, services) => {
  app.post('/decks/legality', { schema: legality }, async (request, reply) => {
    const view = new View(services, request);
    const locale = readerLocale(request.query.lang, reply, view.catalog);
    const format = formatNamed(view.catalog, request.query.format);
    const { legal, problems } = await checkLegality(view, await uploadedDeck(request, view, locale), format);
    const objects = jsonItems(problems, ({ code, message, card }) => ({
      code,
      message,
      card: card && candidateObject(view.catalog, card, locale),
    }));
    return jsonReply(reply, { object: 'deck_legality', format: format.name, legal }, { problems: objects });
  });

  app.post('/decks/tokens', { schema: tokens }, async (request, reply) => {
    const view = new View(services, request);
    const locale = readerLocale(request.query.lang, reply, view.catalog);
    const deck = await uploadedDeck(request, view, locale);
    const wanted = (await deckTokens(view, deck)).map((card) => ({ card }));
    const data = await cardJson(await (await view.printings()).whole(wanted), view);
    return jsonReply(reply, { object: 'list', has_more: false }, { data, problems: lineProblems(deck, locale, view) });
  });
};
