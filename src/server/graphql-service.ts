import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyRequest, RouteHandlerMethod } from 'fastify';
import { createApollo } from '../graphql/apollo.js';
import { CompiledQueries } from '../graphql/compiled.js';
import { Context } from '../graphql/context.js';
import { checkShape } from '../graphql/limits/shape.js';
import { createSchema } from '../graphql/schema.js';
import type { Services } from '../services.js';

export interface GraphqlService {
  readonly compiled: CompiledQueries;
  readonly handler: RouteHandlerMethod;
  stop(): Promise<void>;
}

/** Read as Apollo reads it. */
function queryOf({ method, body, url }: FastifyRequest): unknown {
  if (method === 'POST') return (body as { query?: unknown } | undefined)?.query;
  return new URL(url, 'http://localhost').searchParams.get('query');
}

export async function startGraphql(services: Services): Promise<GraphqlService> {
  const schema = createSchema();
  const compiled = new CompiledQueries(schema, services);
  const apollo = createApollo(schema, compiled);
  await apollo.start();
  const handler = fastifyApolloHandler(apollo, {
    async context(request): Promise<Context> {
      const query = queryOf(request);
      if (typeof query === 'string') checkShape(query);
      return new Context(services, request.headers, (error) => request.log.error(error));
    },
  });
  return { compiled, handler, stop: () => apollo.stop() };
}
