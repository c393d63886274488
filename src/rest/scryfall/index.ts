import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { fieldsOf } from '../../formats/printing-summary.js';
import { FOR_ANYONE } from '../../runtime/cache-control.js';
import { botRoutes } from '../bots/bots.js';
import { isOn } from '../common/http.js';
import { deckRoutes } from '../decks/decks.js';
import { feedRoutes } from '../feed/feed.js';
import type { Routes } from '../routes.js';
import { bulkDataRoutes } from './bulk-data.js';
import { cardRoutes } from './cards.js';
import { collectionRoutes } from './collection.js';
import { referenceRoutes } from './reference.js';
import { searchRoutes } from './search.js';
import { setRoutes } from './sets.js';

const GROUPS = [
  cardRoutes,
  collectionRoutes,
  searchRoutes,
  setRoutes,
  referenceRoutes,
  bulkDataRoutes,
  feedRoutes,
  botRoutes,
  deckRoutes,
];

const routes: Routes = async (app, services) => {
  app.addHook('preSerialization', (request, reply, payload, done) => {
    if (isOn(String(fieldsOf(request.query).pretty))) reply.serializer((value) => JSON.stringify(value, null, 2));
    done(null, payload);
  });
  app.addHook('onSend', (request, reply, payload, done) => {
    const isCacheable = request.method !== 'POST' && reply.statusCode < 400;
    if (!reply.hasHeader('cache-control')) reply.header('cache-control', isCacheable ? FOR_ANYONE : 'no-cache');
    done(null, payload);
  });
  for (const group of GROUPS)
    await app.register(async (scope) => group(scope.withTypeProvider<ZodTypeProvider>(), services));
};

export const scryfallRoutes: Routes[] = [routes];
