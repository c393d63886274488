import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyRequest } from 'fastify';
import type { GraphQLSchema } from 'graphql';
import { z } from 'zod';
import { createApollo } from '../graphql/apollo.js';
import type { CompiledQueries } from '../graphql/compiled.js';
import { Context } from '../graphql/context.js';
import { checkShape } from '../graphql/limits/shape.js';
import type { Routes } from '../rest/routes.js';

const querystring = z.object({
  query: z.string().optional().describe('A query. Mutations need POST.'),
  variables: z.string().optional().describe('As a JSON object.'),
  operationName: z.string().optional(),
});

/** Read as Apollo reads it. */
function queryOf({ method, body, url }: FastifyRequest): unknown {
  if (method === 'POST') return (body as { query?: unknown } | undefined)?.query;
  return new URL(url, 'http://localhost').searchParams.get('query');
}

export function graphqlRoute(schema: GraphQLSchema, compiled: CompiledQueries): Routes {
  return async (app, services) => {
    const apollo = createApollo(schema, compiled);
    await apollo.start();
    app.addHook('onClose', () => apollo.stop());
    const handler = fastifyApolloHandler(apollo, {
      async context(request): Promise<Context> {
        const query = queryOf(request);
        if (typeof query === 'string') checkShape(query);
        return new Context(services, request.headers, (error) => request.log.error(error));
      },
    });
    const summary = 'GraphQL over HTTP';
    // Only described: Apollo checks them, and answers in GraphQL's own form.
    app.get('/graphql', { schema: { summary, querystring }, validatorCompiler: () => () => true }, handler);
    app.post('/graphql', { schema: { summary } }, handler);
  };
}
