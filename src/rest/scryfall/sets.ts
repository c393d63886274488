import { z } from 'zod';
import { madeUpSetId, type PrintedSet } from '../../catalog/printings/sets.js';
import { setLinks } from '../common/card-object.js';
import { prettyParameter } from '../common/parameters.js';
import { failures, listFields, wholeList } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';
import { missing } from './refusals.js';

const setShape = z
  .object({
    object: z.literal('set'),
    id: z.string(),
    code: z.string(),
    mtgo_code: z.string().optional(),
    tcgplayer_id: z.int().optional(),
    name: z.string(),
    set_type: z.string().describe('`unknown` where no imported printing tells it.'),
    released_at: z.string().optional(),
    card_count: z.int().describe('Of the printings that were imported.'),
    digital: z.boolean(),
    foil_only: z.boolean(),
    nonfoil_only: z.boolean(),
    uri: z.string(),
    scryfall_uri: z.string(),
    search_uri: z.string(),
    icon_svg_uri: z.string(),
  })
  .meta({ id: 'Set' });

function setObject(set: PrintedSet, view: View): z.infer<typeof setShape> {
  return {
    object: 'set',
    id: set.id,
    code: set.code,
    mtgo_code: set.mtgoCode ?? undefined,
    tcgplayer_id: Number(set.tcgplayerId) || undefined,
    name: set.name,
    set_type: set.type ?? 'unknown',
    released_at: set.releasedAt ?? undefined,
    card_count: set.cardCount,
    digital: set.digital,
    foil_only: set.foilOnly,
    nonfoil_only: set.nonfoilOnly,
    ...setLinks(set, view),
    // Token and promo sets borrow another set's icon, and no card says which.
    icon_svg_uri: `https://svgs.scryfall.io/sets/${/^(?:core|expansion)$/.test(set.type ?? '') ? encodeURIComponent(set.code) : 'default'}.svg`,
  };
}

const common = { tags: ['sets'], querystring: z.object({ pretty: prettyParameter }) };
const all = {
  ...common,
  summary: 'Every set, newest first',
  response: { 200: z.object({ ...listFields, data: z.array(setShape) }), ...failures },
};
const one = {
  ...common,
  summary: 'A set by its code or its id',
  params: z.object({ id: z.string() }),
  response: { 200: setShape, ...failures },
};

export const setRoutes: Routes = (app, services) => {
  // In one page, since the JavaScript clients read no further.
  app.get('/sets', { schema: all }, async (request) => {
    const view = new View(services, request);
    const sets = await (await view.printings()).sets();
    return wholeList([...sets.values()].map((set) => setObject(set, view)));
  });

  app.get('/sets/:id', { schema: one }, async (request) => {
    const view = new View(services, request);
    const sets = await (await view.printings()).sets();
    const wanted = request.params.id.toLowerCase();
    const set =
      sets.get(wanted) ?? [...sets.values()].find(({ id, code }) => id === wanted || madeUpSetId(code) === wanted);
    return setObject(set ?? missing(`No set has the code or id ${wanted}.`), view);
  });

  app.get('/sets/tcgplayer/:id', { schema: { ...one, summary: "A set by TCGplayer's group id" } }, async (request) => {
    const view = new View(services, request);
    const sets = await (await view.printings()).sets();
    const set = [...sets.values()].find(({ tcgplayerId }) => tcgplayerId === request.params.id);
    return setObject(set ?? missing(`No set has the TCGplayer id ${request.params.id}.`), view);
  });
};
