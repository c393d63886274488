import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { rulingsToShow } from '../../decks/digest.js';
import { badInput } from '../../errors.js';
import type { NameMatch } from '../../names/name-index.js';
import { HOW_TO_GET_RULES } from '../../rulebook/rulebook.js';
import { KeptJson } from '../../runtime/kept-json.js';
import { derived } from '../../runtime/remember.js';
import type { Database } from '../../store/database.js';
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
  type NameOptions,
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
const openingJson = (isGuess: boolean): string => `${JSON.stringify(opening(isGuess)).slice(0, -1)},`;
const SURE_OPENING = openingJson(false);
const GUESS_OPENING = Buffer.from(openingJson(true));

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
    json = kept.keep(variant, card, SURE_OPENING + JSON.stringify(rest).slice(1));
  }
  reply.type('application/json; charset=utf-8');
  return isGuess ? Buffer.concat([GUESS_OPENING, json.subarray(SURE_OPENING.length)]) : json;
}

interface Asked {
  readonly name: string;
  readonly card: Card;
  readonly match: NameMatch<Card>;
  readonly locale: string;
  readonly options: NameOptions;
}

async function fullReply(
  { name, card, match, locale, options }: Asked,
  view: View,
  database: Database,
  reply: FastifyReply,
): Promise<Buffer | Readable | z.infer<typeof rulingsShape>> {
  const { catalog } = view;
  const format = textFormatOf(options);
  const found = rulingsToShow(catalog, card, locale, options.first);
  const shown = await ShownCards.read([card], { view, locale, options, database, reply });
  const lacksRules = lacksRulesFor('keywords', catalog, options);
  if (format) {
    const writer = new ChatWriter(catalog, format, locale);
    const notes = noteOn(name, match, options, writer).map((line) => ({ lines: [line] }));
    const warnings = lacksRules ? [writer.notes([writer.label('noRules')])] : [];
    return sectionsReply(
      [...(await shown.sections([found], writer)), ...notes, ...warnings],
      format,
      options.split,
      reply,
    );
  }
  return {
    ...opening(match.isGuess ?? false),
    card: shown.object(card),
    keywords: shown.keywords(card),
    omitted: found.omitted,
    data:
      options.group === 'passage' ? await passageObjects(catalog, [found], locale) : found.rulings.map(rulingObject),
    warnings: lacksRules ? [HOW_TO_GET_RULES] : undefined,
  };
}

export const rulingRoutes: Routes = (app, services) => {
  app.get('/rulings', { schema }, (request, reply) => {
    const { query: options } = request;
    if (!options.card?.trim()) throw badInput("Give a card's name in `card`.");
    const view = new View(services, request);
    const { catalog } = view;
    const format = textFormatOf(options);
    const locale = readerLocale(options.lang, reply, catalog);
    const match = matchCard(catalog, options.card, locale, options);
    const { card, isGuess = false } = match;
    if (!card) throw noSingleCard(options.card, match, { catalog, locale });
    if (!format && options.group !== 'passage' && !options.include)
      return plainReply(card, isGuess, locale, options.first, view, reply);
    return fullReply({ name: options.card, card, match, locale, options }, view, services.database, reply);
  });
};
