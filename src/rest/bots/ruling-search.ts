import { z } from 'zod';
import { cardCountOf } from '../../decks/digest.js';
import { searchRulings } from '../../search/search-rulings.js';
import { candidateObject } from '../common/card-object.js';
import { cardName, isOn, parameter } from '../common/parameters.js';
import { readerLocale } from '../common/reader-locale.js';
import { rulingObject } from '../common/ruling-object.js';
import { rulingResponses, sectionsReply, textFormatOf } from '../common/ruling-reply.js';
import { candidateShape, listFields, rulingShape } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';
import { chatOptions } from '../rulebook/options.js';
import { ChatWriter } from './chat-writer.js';

const USUAL_PAGE = 50;
const LONGEST_PAGE = 1000;

const pageShape = z.object({
  ...listFields,
  total_rulings: z.int(),
  next_page: z.string().optional(),
  data: z.array(
    rulingShape.extend({ card: candidateShape, card_count: z.int().describe('How many cards carry this text.') }),
  ),
});

const schema = {
  tags: ['bots'],
  summary: "Rulings by their words and their card's name, the most relevant first",
  querystring: chatOptions.extend({
    q: parameter(z.string(), 'Words, "phrases" and -exclusions. Without it: every ruling, newest first.'),
    card: parameter(cardName, "Only this card's: a name as someone typed it, or an oracle id."),
    distinct: parameter(z.string(), '`true` gives each text once, on its first card.'),
    since: parameter(z.iso.date('expected a date such as 2024-09-20'), 'Only those of this day or later.'),
    first: parameter(z.coerce.number().int().min(1).max(LONGEST_PAGE), `Rulings a page; ${USUAL_PAGE} without it.`),
    page: parameter(z.coerce.number().int().min(1), 'From 1.'),
  }),
  response: rulingResponses(pageShape),
};

export const rulingSearchRoutes: Routes = (app, services) => {
  app.get('/rulings/search', { schema }, async (request, reply) => {
    const { query } = request;
    const { q: text, card, since, first = USUAL_PAGE, page = 1 } = query;
    const view = new View(services, request);
    const { catalog } = view;
    const format = textFormatOf(query);
    const locale = readerLocale(query.lang, reply, catalog);
    const all = await searchRulings(catalog, { text, locale, card, since, distinct: isOn(query.distinct) });
    const rulings = all.slice((page - 1) * first, page * first).map((ruling) => catalog.localize(ruling, locale));
    const left = all.length - page * first;
    if (format) {
      const writer = new ChatWriter(catalog, format, locale);
      const more = left > 0 ? [writer.notes([writer.label('more', left)])] : [];
      return sectionsReply(
        [...writer.answers(rulings.map((ruling) => ({ ruling }))), ...more],
        format,
        query.split,
        reply,
      );
    }
    const given = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, String(value)]],
    );
    return {
      object: 'list',
      has_more: left > 0,
      total_rulings: all.length,
      next_page:
        left > 0 ? view.link('/rulings/search', { ...Object.fromEntries(given), page: `${page + 1}` }) : undefined,
      data: rulings.map((shown) => ({
        ...rulingObject(shown),
        card: candidateObject(catalog, shown.ruling.card, locale),
        card_count: cardCountOf(shown.ruling.passage),
      })),
    } satisfies z.infer<typeof pageShape>;
  });
};
