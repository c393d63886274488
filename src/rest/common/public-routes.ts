import { FOR_ANYONE } from '../../runtime/cache-control.js';
import type { Routes } from '../routes.js';
import { isOn } from './parameters.js';

/** For routes that answer everyone alike: they take `pretty`, and a good reply may be cached unless its route says no. */
export function publicRoutes(routes: Routes): Routes {
  return (app, services) => {
    app.addHook('preSerialization', (request, reply, payload, done) => {
      const { pretty } = (request.query ?? {}) as { pretty?: unknown };
      if (isOn(String(pretty))) reply.serializer((value) => JSON.stringify(value, null, 2));
      done(null, payload);
    });
    app.addHook('onSend', (request, reply, payload, done) => {
      const isCacheable = request.method !== 'POST' && reply.statusCode < 400;
      if (!reply.hasHeader('cache-control')) reply.header('cache-control', isCacheable ? FOR_ANYONE : 'no-cache');
      done(null, payload);
    });
    return routes(app, services);
  };
}
