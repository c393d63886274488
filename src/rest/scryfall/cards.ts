// One card, or its rulings, by name or by any kind of id.

import { z } from 'zod';
import type { PrintedCard } from '../../catalog/printings/printings.js';
import { badInput } from '../../errors.js';
import { externalId } from '../../records/printing-summary.js';
import { localeOfScryfall, scryfallCode } from '../../text/locale.js';
import { anyNamesake, matchName, noSingleCard, printingNamed } from '../common/find-card.js';
import { machineDraftsParameter } from '../common/machine-drafts.js';
import { cardName, isOn, langParameter, parameter, plainText, prettyParameter } from '../common/parameters.js';
import { readerLocale } from '../common/reader-locale.js';
import { rulingObject } from '../common/ruling-object.js';
import { catalogShape, failures, listFields, rulingShape, wholeList } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';
import { cardFormat, cardResponses, sendCard } from './card-reply.js';
import { missing } from './refusals.js';

const MAX_COMPLETIONS = 20;
const MIN_PREFIX_LENGTH = 2;

interface Address {
  readonly path: string;
  readonly by: string;
  readonly find: (view: View, params: Record<string, string>) => Promise<PrintedCard>;
}

async function findByNumber(view: View, { set = '', number = '', lang }: Record<string, string>): Promise<PrintedCard> {
  const languages = await (await view.printings()).byNumber(set, number);
  const locale = localeOfScryfall(lang ?? 'en');
  const found = languages.find(({ printing }) => printing.locale === locale);
  if (found) return found;
  const others = languages.map(({ printing }) => scryfallCode(printing.locale)).join(', ');
  return missing(`Set ${set} has no card numbered ${number}${others && ` in ${lang ?? 'en'}, only in ${others}`}.`);
}

const BY_ID: Address[] = [
  {
    path: '/cards/:id',
    by: "Scryfall's id, or an oracle id",
    find: async (view, { id = '' }) =>
      (await (await view.printings()).byId(id)) ?? missing(`No card has the id ${id}.`),
  },
  ...(['multiverse', 'mtgo', 'arena', 'tcgplayer', 'cardmarket'] as const).map(
    (kind): Address => ({
      path: `/cards/${kind}/:id`,
      by: `its ${kind} id`,
      find: async (view, { id = '' }) =>
        (await (await view.printings()).byExternalId(externalId(kind, id))) ??
        missing(`No card has the ${kind} id ${id}.`),
    }),
  ),
];

const CARD_ADDRESSES: Address[] = [
  ...BY_ID,
  { path: '/cards/:set/:number', by: 'set and number, in English', find: findByNumber },
  { path: '/cards/:set/:number/:lang', by: 'set, number and language', find: findByNumber },
];

const RULINGS_ADDRESSES: Address[] = [
  ...BY_ID,
  {
    path: '/cards/:set/:number',
    by: 'set and number',
    // Every language has the same rulings.
    find: async (view, params) =>
      (await (await view.printings()).byNumber(params.set ?? '', params.number ?? ''))[0] ?? findByNumber(view, params),
  },
];

function paramsOf(path: string): z.ZodObject<Record<string, z.ZodString>> {
  return z.object(Object.fromEntries([...path.matchAll(/:(\w+)/g)].map(([, name]) => [name, plainText])));
}

const named = {
  tags: ['cards'],
  summary: 'A card by its name, in any language',
  querystring: cardFormat.extend({
    exact: parameter(cardName, "A whole name, or one face's. Case, accents and punctuation are ignored."),
    fuzzy: parameter(cardName, 'A name with typos, or a part of one.'),
    set: parameter(plainText.max(20), 'Only printings of this set.'),
  }),
  response: cardResponses,
};

const autocomplete = {
  tags: ['cards'],
  summary: `Up to ${MAX_COMPLETIONS} names that a text could become`,
  querystring: z.object({
    q: parameter(cardName, `What was typed so far: ${MIN_PREFIX_LENGTH} characters or more.`),
    include_extras: parameter(z.string(), '`true` includes tokens, emblems and art cards.'),
    lang: langParameter.describe('Offer names in this language first.'),
    pretty: prettyParameter,
  }),
  response: { 200: catalogShape, ...failures },
};

export const cardRoutes: Routes = (app, services) => {
  app.get('/cards/named', { schema: named }, async (request, reply) => {
    const { exact, fuzzy, set } = request.query;
    const name = exact ?? fuzzy;
    if (name === undefined) throw badInput('Give a name in `exact` or in `fuzzy`.');
    const view = new View(services, request);
    const match = await matchName(view, name, { fuzzy: exact === undefined, set });
    const card = anyNamesake(match);
    if (!card) throw noSingleCard(name, match, { catalog: view.catalog, set });
    return sendCard(await printingNamed(view, card, name, set), request.query, view, reply);
  });

  app.get('/cards/autocomplete', { schema: autocomplete }, ({ query }) => {
    const prefix = query.q?.trim() ?? '';
    const options = { limit: MAX_COMPLETIONS, includeExtras: isOn(query.include_extras), locale: query.lang };
    const data =
      prefix.length < MIN_PREFIX_LENGTH ? [] : services.catalog.current.names.autocomplete(query.q ?? '', options);
    return { object: 'catalog' as const, total_values: data.length, data };
  });

  for (const { path, by, find } of CARD_ADDRESSES) {
    const schema = {
      tags: ['cards'],
      summary: `A card by ${by}`,
      params: paramsOf(path),
      querystring: cardFormat,
      response: cardResponses,
    };
    app.get(path, { schema }, async (request, reply) => {
      const view = new View(services, request);
      return sendCard(await find(view, request.params), request.query, view, reply);
    });
  }

  for (const { path, by, find } of RULINGS_ADDRESSES) {
    const schema = {
      tags: ['rulings'],
      summary: `The rulings of a card by ${by}`,
      params: paramsOf(path),
      querystring: z.object({ lang: langParameter, machine_drafts: machineDraftsParameter, pretty: prettyParameter }),
      response: { 200: z.object({ ...listFields, data: z.array(rulingShape) }), ...failures },
    };
    app.get(`${path}/rulings`, { schema }, async (request, reply) => {
      const view = new View(services, request);
      const locale = readerLocale(request.query.lang, reply, view.catalog);
      const { card } = await find(view, request.params);
      return wholeList(view.catalog.rulingsOf(card, locale).map(rulingObject));
    });
  }
};
