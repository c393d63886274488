// Catalogs and symbols.
import { z } from 'zod';
import { parseManaCost } from '../../search/mana.js';
import { parameter, prettyParameter } from '../common/parameters.js';
import { catalogShape, failures, listFields, wholeList } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';
import { CATALOGS } from './catalog-values.js';
import { missing, unprocessable } from './refusals.js';
import { manaCostObject, manaCostShape, SYMBOLS, symbolShape } from './symbols.js';

const common = { tags: ['reference'], querystring: z.object({ pretty: prettyParameter }) };
const catalogNames = [...CATALOGS.keys()].join(', ');

const catalog = {
  ...common,
  summary: 'The values that the imported cards have for something',
  params: z.object({ name: z.string().describe(catalogNames) }),
  response: { 200: catalogShape, ...failures },
};
const symbology = {
  ...common,
  summary: 'Every symbol of costs and rules text',
  response: { 200: z.object({ ...listFields, data: z.array(symbolShape) }), ...failures },
};
const parseMana = {
  ...common,
  summary: 'A mana cost as a card would print it',
  querystring: common.querystring.extend({ cost: parameter(z.string().max(200), 'Such as 2WW or {u/w}x.') }),
  response: { 200: manaCostShape, ...failures },
};

export const referenceRoutes: Routes = (app, services) => {
  app.get('/catalog/:name', { schema: catalog }, async (request) => {
    const { name } = request.params;
    const view = new View(services, request);
    const values = CATALOGS.get(name) ?? missing(`There is no catalog ${name}. There are: ${catalogNames}.`);
    const data = await values(view);
    return { object: 'catalog' as const, uri: view.link(`/catalog/${name}`), total_values: data.length, data };
  });

  app.get('/symbology', { schema: symbology }, () => wholeList(SYMBOLS));

  app.get('/symbology/parse-mana', { schema: parseMana }, ({ query }) => {
    const cost = parseManaCost(query.cost ?? unprocessable('Give a mana cost in `cost`.'));
    if (cost.unknown.length > 0) unprocessable(`“${cost.unknown.join('')}” is no part of a mana cost.`);
    return manaCostObject(cost);
  });
};
