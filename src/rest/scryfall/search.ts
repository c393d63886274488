import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { UnmorphError } from '../../errors.js';
import { facesOf, fieldsOf } from '../../records/printing-summary.js';
import type { SearchOptions } from '../../search/options.js';
import { ORDERS } from '../../search/order.js';
import { ANY_CARD, anyHit, type SearchResult, searchCards } from '../../search/search-cards.js';
import { MAX_SEARCH_LENGTH } from '../../search/syntax.js';
import { cardJson } from '../common/card-json.js';
import { cardObject } from '../common/card-object.js';
import { partsResponses, wholeJsonReply } from '../common/json-parts.js';
import { isOn, parameter, prettyParameter } from '../common/parameters.js';
import { type CardObject, cardShape, listFields } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';
import { cardFormat, cardResponses, sendCard } from './card-reply.js';
import { unprocessable } from './refusals.js';
import { printedHits } from './search-page.js';

const PAGE_SIZE = 175;

const q = parameter(z.string(), `A search in Scryfall's syntax, of up to ${MAX_SEARCH_LENGTH} characters.`);

const pageShape = z.object({
  ...listFields,
  total_cards: z.int(),
  next_page: z.string().optional(),
  warnings: z
    .array(z.string())
    .readonly()
    .optional()
    .describe('Each term that was ignored and why, and what the loaded data could not tell.'),
  data: z.array(cardShape),
});

const search = {
  tags: ['cards'],
  summary: `Cards that match a search, ${PAGE_SIZE} a page`,
  querystring: z.object({
    q,
    unique: parameter(z.string(), '`cards`, `art` or `prints`.'),
    order: parameter(z.string(), `${ORDERS.join(', ')}.`),
    dir: parameter(z.string(), '`auto`, `asc` or `desc`.'),
    include_extras: parameter(z.string(), '`true` includes tokens, emblems, art cards, planes, schemes and vanguards.'),
    include_multilingual: parameter(z.string(), '`true` includes printings and names in every language.'),
    include_variations: parameter(z.string(), '`true` includes rare variants of a printing.'),
    page: parameter(z.string(), 'From 1.'),
    format: parameter(z.string(), '`json` or `csv`.'),
    pretty: prettyParameter,
  }),
  response: partsResponses({
    content: { 'application/json': { schema: pageShape }, 'text/csv': { schema: z.string() } },
  }),
};

const random = {
  tags: ['cards'],
  summary: 'A card at random',
  querystring: cardFormat.extend({ q }),
  response: cardResponses,
};

function listed(warnings: readonly string[]): readonly string[] | undefined {
  return warnings.length > 0 ? warnings : undefined;
}

/** 404 rather than an empty list: Scryfall answers this way, and bots branch on the status. */
async function searchOrFail(view: View, query: string, options: SearchOptions): Promise<SearchResult> {
  const result = await searchCards(view, query, options);
  if (result.hits.length === 0)
    throw new UnmorphError('NOT_FOUND', 'No card matches the search.', { warnings: result.warnings });
  return result;
}

/** For the formats that have no place for `warnings`. */
function warningsHeader(warnings: readonly string[]): Record<string, string> {
  const text = Buffer.from(warnings.join(' ').slice(0, 500)).toString();
  return text === '' ? {} : { 'x-search-warnings': encodeURI(text) };
}

function csvRow(card: CardObject): Record<string, unknown> {
  const front = facesOf(card)[0] ?? {};
  const prices = fieldsOf(card.prices);
  return {
    multiverse_id: [card.multiverse_ids].flat()[0],
    mtgo_id: card.mtgo_id,
    set: String(card.set).toUpperCase(),
    collector_number: card.collector_number,
    lang: card.lang,
    rarity: String(card.rarity ?? '')
      .charAt(0)
      .toUpperCase(),
    name: card.name,
    mana_cost: card.mana_cost ?? front.mana_cost,
    cmc: card.cmc ?? front.cmc,
    type_line: card.type_line ?? front.type_line,
    artist: card.artist,
    usd_price: prices.usd,
    usd_foil_price: prices.usd_foil,
    eur_price: prices.eur,
    tix_price: prices.tix,
    image_uri: fieldsOf(card.image_uris ?? front.image_uris).large,
    scryfall_uri: card.scryfall_uri,
    scryfall_id: card.id,
  };
}

export const searchRoutes: Routes = (app, services) => {
  app.get('/cards/search', { schema: search }, async (request, reply) => {
    const { query } = request;
    const view = new View(services, request);
    const { hits, warnings } = await searchOrFail(view, query.q ?? '', {
      unique: query.unique,
      order: query.order,
      direction: query.dir,
      includeExtras: isOn(query.include_extras),
      includeMultilingual: isOn(query.include_multilingual),
      includeVariations: isOn(query.include_variations),
    });
    // A page that is no number is the first, as on Scryfall.
    const page = Math.max(1, Number.parseInt(query.page ?? '', 10) || 1);
    const pages = Math.ceil(hits.length / PAGE_SIZE);
    if (page > pages) unprocessable(`The search has ${pages} ${pages === 1 ? 'page' : 'pages'}, and no page ${page}.`);

    const shown = await printedHits(hits.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), view);
    const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
    const next =
      page < pages ? view.link('/cards/search', { ...Object.fromEntries(given), page: `${page + 1}` }) : undefined;
    if (query.format !== 'csv') {
      const list = {
        object: 'list',
        total_cards: hits.length,
        has_more: page < pages,
        next_page: next,
        warnings: listed(warnings),
      };
      return wholeJsonReply(reply, list, { data: await cardJson(shown, view) });
    }
    const data = await Promise.all(shown.map((each) => cardObject(each, view)));
    reply.type('text/csv; charset=utf-8').header('x-scryfall-has-more', String(page < pages));
    reply.headers({ ...warningsHeader(warnings), ...(next && { 'x-scryfall-next-page': next }) });
    return stringify(data.map(csvRow), { header: true, escape_formulas: true });
  });

  app.get('/cards/random', { schema: random }, async (request, reply) => {
    reply.header('cache-control', 'no-cache');
    const view = new View(services, request);
    const { hits, warnings } = await searchOrFail(view, request.query.q?.trim() || ANY_CARD, {});
    const [printed] = await printedHits(anyHit(hits), view);
    if (!printed) throw new Error('A hit has no printing.');
    reply.headers(warningsHeader(warnings));
    return sendCard(printed, { ...request.query, warnings: listed(warnings) }, view, reply);
  });
};
