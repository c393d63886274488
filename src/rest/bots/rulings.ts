import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { rulingsToShow } from '../../decks/digest.js';
import { badInput } from '../../errors.js';
import { HOW_TO_GET_RULES } from '../../rulebook/rulebook.js';
import { KeptJson } from '../../runtime/kept-json.js';
import { derived } from '../../runtime/remember.js';
import { oracleCardObject } from '../common/card-object.js';
import { noSingleCard } from '../common/find-card.js';
import { cardName, parameter } from '../common/parameters.js';
import { readerLocale } from '../common/reader-locale.js';
import { rulingObject } from '../common/ruling-object.js';
import { passageObjects, passageShape, rulingResponses, sectionsReply, textFormatOf } from '../common/ruling-reply.js';
import { cardShape, listFields, rulingShape } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';
import {
  isGuessField,
  keywordsField,
  lacksRulesFor,
  matchCard,
  nameOptions,
  noteOn,
  omittedField,
  ShownCards,
  warningsField,
} from './card-reply.js';
import { ChatWriter } from './chat-writer.js';

const rulingsShape = z.object({
  ...listFields,
  is_guess: isGuessField,
  card: cardShape,
  keywords: keywordsField,
  omitted: omittedField,
  data: z.array(z.union([rulingShape, passageShape])),
  warnings: warningsField,
});

const schema = {
  tags: ['bots'],
  summary: "A card's rulings by its name as someone typed it, in any language",
  querystring: nameOptions.extend({ card: parameter(cardName, 'A name, or an oracle id. Required.') }),
  response: rulingResponses(rulingsShape),
};

const opening = (isGuess: boolean) => ({ object: 'list', has_more: false, is_guess: isGuess }) as const;
const [SURE_OPENING, GUESS_OPENING] = [false, true].map((isGuess) =>
  Buffer.from(`${JSON.stringify(opening(isGuess)).slice(0, -1)},`),
) as [Buffer, Buffer];

const keptOf = derived((_: Catalog) => new KeptJson<Card>());

/** All that follows the opening is the same however the name was typed, so it is written once. */
function plainReply(
  card: Card,
  isGuess: boolean,
  locale: string,
  first: number | undefined,
  view: View,
  reply: FastifyReply,
): Buffer {
  const kept = keptOf(view.catalog);
  const variant = `${view.base} ${locale} ${first}`;
  let json = kept.get(variant, card);
  if (!json) {
    const { rulings, omitted } = rulingsToShow(view.catalog, card, locale, first);
    const rest = { card: oracleCardObject(card, locale, view), omitted, data: rulings.map(rulingObject) };
    json = kept.keep(variant, card, JSON.stringify(rest).slice(1));
  }
  reply.type('application/json; charset=utf-8');
  return Buffer.concat([isGuess ? GUESS_OPENING : SURE_OPENING, json]);
}

export const rulingRoutes: Routes = (app, services) => {
  app.get('/rulings', { schema }, async (request, reply) => {
    const { query: options } = request;
    if (!options.card?.trim()) throw badInput("Give a card's name in `card`.");
    const view = new View(services, request);
    const { catalog } = view;
    const format = textFormatOf(options);
    const locale = readerLocale(options.lang, reply, catalog);
    const match = matchCard(catalog, options.card, locale, options);
    const { card, isGuess = false } = match;
    if (!card) throw noSingleCard(options.card, match, { catalog, locale });
    const isGrouped = options.group === 'passage';
    if (!format && !isGrouped && !options.include) return plainReply(card, isGuess, locale, options.first, view, reply);

    const found = rulingsToShow(catalog, card, locale, options.first);
    const shown = await ShownCards.read([card], { view, locale, options, database: services.database, reply });
    const lacksRules = lacksRulesFor('keywords', catalog, options);
    if (format) {
      const writer = new ChatWriter(catalog, format, locale);
      const notes = noteOn(options.card, match, options, writer).map((line) => ({ lines: [line] }));
      const warnings = lacksRules ? [writer.notes([writer.label('noRules')])] : [];
      return sectionsReply(
        [...(await shown.sections([found], writer)), ...notes, ...warnings],
        format,
        options.split,
        reply,
      );
    }
    return {
      ...opening(isGuess),
      card: shown.object(card),
      keywords: shown.keywords(card),
      omitted: found.omitted,
      data: isGrouped ? await passageObjects(catalog, [found], locale) : found.rulings.map(rulingObject),
      warnings: lacksRules ? [HOW_TO_GET_RULES] : undefined,
    } satisfies z.infer<typeof rulingsShape>;
  });
};
