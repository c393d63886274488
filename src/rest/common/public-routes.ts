import type { FastifyReply } from 'fastify';
import { FOR_ANYONE } from '../../runtime/cache-control.js';
import type { Routes } from '../routes.js';
import { isOn } from './parameters.js';

/** A reply that is streamed is too large for a person to read. */
function wantsIndenting(reply: FastifyReply, payload: unknown): boolean {
  const { pretty } = (reply.request.query ?? {}) as { pretty?: unknown };
  if (pretty === undefined || !isOn(String(pretty))) return false;
  const isWhole = (typeof payload === 'string' || Buffer.isBuffer(payload)) && payload.length > 0;
  return isWhole && String(reply.getHeader('content-type')).startsWith('application/json');
}

/** For routes that answer everyone alike: they take `pretty`, and a good reply may be cached unless its route says no. */
export function publicRoutes(routes: Routes): Routes {
  return (app, services) => {
    app.addHook('onSend', (request, reply, payload, done) => {
      const isCacheable = request.method !== 'POST' && reply.statusCode < 400;
      if (!reply.hasHeader('cache-control')) reply.header('cache-control', isCacheable ? FOR_ANYONE : 'no-cache');
      done(null, wantsIndenting(reply, payload) ? JSON.stringify(JSON.parse(String(payload)), null, 2) : payload);
    });
    return routes(app, services);
  };
}
