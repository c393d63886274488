import { z } from 'zod';
import type { PrintedCard } from '../../catalog/printings/printings.js';
import { externalId } from '../../records/printing-summary.js';
import { UUID } from '../../text/uuid.js';
import { jsonParser } from '../common/body-size.js';
import { cardJson } from '../common/card-json.js';
import { anyNamesake, matchName } from '../common/find-card.js';
import { cardName, plainText, prettyParameter } from '../common/parameters.js';
import { cardShape, failures } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';

/** The limit and the kinds of identifier are Scryfall's: https://scryfall.com/docs/api/cards/collection */
const MAX_IDENTIFIERS = 75;

const uuid = z.string().regex(UUID, 'expected a UUID');
const wholeNumber = z.union([z.int(), z.string().regex(/^\d{1,15}$/)], 'expected a whole number');

/** Loose, since a miss is echoed as it came. */
const identifier = z
  .looseObject({
    id: uuid.nullish(),
    mtgo_id: wholeNumber.nullish(),
    multiverse_id: wholeNumber.nullish(),
    oracle_id: uuid.nullish(),
    illustration_id: uuid.nullish(),
    name: cardName.nullish(),
    set: plainText.max(20).nullish(),
    collector_number: z.union([plainText.max(20), z.int()]).nullish(),
  })
  .refine(
    (given) =>
      (given.id ?? given.mtgo_id ?? given.multiverse_id ?? given.oracle_id ?? given.illustration_id) != null ||
      Boolean(given.name || (given.set && given.collector_number != null)),
    'expected id, mtgo_id, multiverse_id, oracle_id, illustration_id, name, or set with collector_number',
  );

type Identifier = z.infer<typeof identifier>;

const count = `expected 1 to ${MAX_IDENTIFIERS} identifiers`;
const schema = {
  tags: ['cards'],
  summary: `Up to ${MAX_IDENTIFIERS} cards, in the order asked`,
  querystring: z.object({ pretty: prettyParameter }),
  body: z.object({
    // Counted first, so that a huge list is refused unread.
    identifiers: z.preprocess(
      (list) => (Array.isArray(list) ? list.slice(0, MAX_IDENTIFIERS + 1) : list),
      z.array(identifier).min(1, count).max(MAX_IDENTIFIERS, count),
    ),
  }),
  response: {
    200: z.object({ object: z.literal('list'), not_found: z.array(identifier), data: z.array(cardShape) }),
    ...failures,
  },
};

async function find(given: Identifier, view: View): Promise<PrintedCard | undefined> {
  const printings = await view.printings();
  if (given.id) return printings.byId(given.id);
  if (given.mtgo_id != null) return printings.byExternalId(externalId('mtgo', given.mtgo_id));
  if (given.multiverse_id != null) return printings.byExternalId(externalId('multiverse', given.multiverse_id));
  if (given.oracle_id) {
    const card = view.catalog.card(given.oracle_id);
    return card && printings.preferred(card);
  }
  if (given.illustration_id) return printings.byExternalId(externalId('illustration', given.illustration_id));
  const set = given.set || undefined;
  if (set && given.collector_number != null) return (await printings.byNumber(set, String(given.collector_number)))[0];
  const card = anyNamesake(await matchName(view, given.name ?? '', { set }));
  return card && printings.preferred(card, { setCode: set });
}

export const collectionRoutes: Routes = (app, services) => {
  // `fetch` calls a body of JSON plain text, and curl calls it a form.
  app.removeContentTypeParser('text/plain');
  app.addContentTypeParser('*', { parseAs: 'string' }, jsonParser(app));

  app.post('/cards/collection', { schema }, async (request, reply) => {
    const view = new View(services, request);
    const hits: PrintedCard[] = [];
    const misses: Identifier[] = [];
    for (const given of request.body.identifiers) {
      const found = await find(given, view);
      if (found) hits.push(found);
      else misses.push(given);
    }
    const data = (await cardJson(hits, view)).join(',');
    const list = `{"object":"list","not_found":${JSON.stringify(misses)},"data":[${data}]}`;
    return reply.type('application/json; charset=utf-8').send(list as never);
  });
};
